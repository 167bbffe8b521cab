//! Writes the structs that the bridged functions of the other major fill, and the copying of their members.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};

use super::{Module, gates};
use crate::api::{Field, Item, Kind, Record, Type};
use crate::config::Filler;
use crate::conflicts;
use crate::merge::Scope;
use crate::splits::stem;

pub fn rust(Module { model, merged, splits, .. }: &Module<'_>) -> Result<String> {
    let mut pieces = BTreeMap::<String, BTreeSet<usize>>::new();
    for (function, forms) in &splits.functions {
        for (form, bridge) in forms.iter().filter_map(|form| Some((form, form.bridge.as_ref()?))) {
            let theirs = model.scope(merged, *bridge.serves.last().context("a bridge serves a release")?);
            for &chosen in &form.chosen {
                let written = write(function, &model.scope(merged, chosen), &theirs);
                for piece in written.with_context(|| format!("in the bridge of {function}"))? {
                    pieces.entry(piece).or_default().insert(chosen);
                }
            }
        }
    }
    let gated = pieces.iter().map(|(piece, releases)| {
        format!("\n{}{piece}", gates::attribute(merged.axis, |index| releases.contains(&index)))
    });
    Ok(format!(
        "\n#![allow(unused_imports, unused_variables, clippy::field_reassign_with_default)]\n\nuse super::*;\n{}",
        String::from_iter(gated)
    ))
}

/// The items that one function needs in one release.
fn write(function: &str, ours: &Scope<'_>, theirs: &Scope<'_>) -> Result<Vec<String>> {
    let definition = ours.merged.items[&(Kind::Function, function.to_owned())][ours.index].as_ref();
    let Some(Item::Function(signature)) = definition.map(|definition| &definition.item) else {
        bail!("it is no function")
    };
    let [Field { ty: Type::Pointer { to, .. }, .. }, subject] = &signature.parameters[..] else {
        bail!("it must take a struct to fill, and what to describe");
    };
    let name = to.name().context("its first argument must point to a struct")?;
    let fillers = &ours.merged.unit.bridges[stem(function)];

    let mut body = format!("let mut ours = super::{name}::default();\n");
    for field in record(ours, name)?.fields.iter().filter(|field| !field.is_reserved()) {
        let member = &field.name;
        if let Some(other) = record(theirs, name)?.fields.iter().find(|other| other.name == *member) {
            ensure!(ours.shape(&field.ty).agrees_with(&theirs.shape(&other.ty)), "{member} has changed its type");
            writeln!(body, "ours.{member} = self.{member};")?;
            continue;
        }
        let filler = fillers.iter().find(|(path, _)| path.split('.').next() == Some(member));
        match filler.with_context(|| format!("the other major lacks {member}: say under [bridges] what fills it"))? {
            (path, Filler::Number(number)) => writeln!(body, "ours.{path} = {number};")?,
            (path, Filler::Attribute(attribute)) => {
                let number = ours.merged.apis.iter().find_map(|api| conflicts::constant(api, attribute)?.value());
                let number = number.with_context(|| format!("no release has {attribute}"))?;
                let value = format!("crate::cudart::device_attribute({number}, {})", subject.name);
                writeln!(body, "ours.{path} = {value} as _; // {attribute}")?;
            }
        }
    }
    let convert = format!(
        "#[inline]\npub(crate) fn convert(&self, {subject}) -> super::{name} {{\n{}}}",
        gates::indent(&(body + "ours"))
    );
    let mut pieces = vec![format!("impl {name} {{\n{}}}\n", gates::indent(&convert))];
    add_layouts(theirs, name, &mut pieces)?;
    Ok(pieces)
}

fn record<'a>(scope: &Scope<'a>, name: &str) -> Result<&'a Record> {
    match scope.find_type(name) {
        Some(Item::Record(record)) => Ok(record),
        _ => bail!("{name} is no struct"),
    }
}

/// A record, and the anonymous ones inside it.
fn add_layouts(scope: &Scope<'_>, name: &str, pieces: &mut Vec<String>) -> Result<()> {
    let Record { is_union, fields, .. } = record(scope, name)?;
    let members = gates::indent(&String::from_iter(fields.iter().map(|field| format!("pub {field},\n"))));
    let keyword = if *is_union { "union" } else { "struct" };
    pieces.push(format!("#[repr(C)]\n#[derive(Clone, Copy)]\npub {keyword} {name} {{\n{members}}}\n"));
    let mut inner = fields.iter().filter(|field| field.is_anonymous()).filter_map(|field| field.ty.name());
    inner.try_for_each(|name| add_layouts(scope, name, pieces))
}
