//! Lists the declarations and macros that belong to a unit.

use clang::{Entity, EntityKind, EntityVisitResult, TranslationUnit};

use crate::config::{Config, Unit, matches};

/// Each of them with its name, without those that the unit omits.
pub fn take<'tu>(config: &Config, unit: &Unit, parsed: &'tu TranslationUnit<'tu>) -> Vec<(String, Entity<'tu>)> {
    let mut entities = Vec::new();
    parsed.get_entity().visit_children(|entity, _| {
        match entity.get_kind() {
            EntityKind::LinkageSpec | EntityKind::UnexposedDecl => {
                return EntityVisitResult::Recurse;
            }
            EntityKind::MacroExpansion | EntityKind::InclusionDirective | EntityKind::StaticAssert => {}
            _ => {
                let name = name(&entity);
                if (matches(&unit.names, &name) || is_in_files(unit, &entity))
                    && !config.used(unit).any(|used| matches(&used.names, &name))
                    && unit.omit.get(&name).is_none()
                {
                    entities.push((name, entity));
                }
            }
        }
        EntityVisitResult::Continue
    });
    entities
}

/// The entity's name. An unnamed enum or struct goes by its typedef's.
fn name(entity: &Entity<'_>) -> String {
    let own = entity.get_name().filter(|name| !name.is_empty());
    own.or_else(|| Some(entity.get_type()?.get_display_name())).unwrap_or_default()
}

fn is_in_files(unit: &Unit, entity: &Entity<'_>) -> bool {
    let Some(file) = entity.get_location().and_then(|at| at.get_expansion_location().file) else {
        return false;
    };
    let path = file.get_path().to_string_lossy().replace('\\', "/");
    path.rmatch_indices('/').take(2).any(|(slash, _)| matches(&unit.files, &path[slash + 1..]))
}

/// The entity's source text, without comments.
pub fn tokens(entity: &Entity<'_>) -> Vec<String> {
    let tokens = entity.get_range().map(|range| range.tokenize()).unwrap_or_default();
    let code = tokens.iter().filter(|token| token.get_kind() != clang::token::TokenKind::Comment);
    code.map(|token| token.get_spelling()).collect()
}
