//! Reads what is deprecated, and the name of its replacement.

use std::sync::LazyLock;

use clang::{Availability, Entity, EntityKind};
use regex::Regex;

use crate::api::{Api, Item, add};

/// The attribute only holds a sentence. One name follows "use" in it, and then "instead" or its end.
static REPLACEMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"deprecated\("[^"]*\b[Uu]se (\w+)(?: instead|\.?")"#).expect("the pattern is valid"));

/// Adds the deprecation of an entity, or else those of its enumerators, which would inherit their enum's.
pub fn read(api: &mut Api, name: &str, entity: &Entity<'_>) {
    if entity.get_availability() == Availability::Deprecated {
        // A later declaration inherits the attribute, but does not print it.
        let replacement = [*entity, entity.get_canonical_entity()].iter().find_map(replacement);
        add(api, name, Item::Deprecated { replacement });
    } else if entity.get_kind() == EntityKind::EnumDecl {
        for member in entity.get_children() {
            read(api, &member.get_name().unwrap_or_default(), &member);
        }
    }
}

fn replacement(entity: &Entity<'_>) -> Option<String> {
    // Printing expands the macro that spells the attribute. A terse enum or record has no members.
    let text = entity.get_pretty_printer().set_flag(clang::PrintingPolicyFlag::UseTerseOutput, true).print();
    Some(REPLACEMENT.captures(&text)?[1].to_owned())
}
