//! Has the compiler evaluate macros and `const` variables, so that casts keep their type.

use anyhow::{Context, Result, bail};
use clang::{Entity, EntityKind, EvaluationResult, TypeKind};

use super::{Source, errors};
use crate::api::{Api, Kind};

pub fn evaluate(source: &Source<'_>, names: &[&str]) -> Result<Api> {
    if names.is_empty() {
        return Ok(Api::new());
    }
    let probes = names
        .iter()
        .map(|name| format!("const auto typed_{name} = {name}; const long long value_{name} = (long long)({name});\n"));
    let parsed = source.parse(&format!("namespace probes {{ {}}}", probes.collect::<String>()))?;
    let fail = |name: &str| format!("cannot bind {name}: handle it or list it under [omit]");
    if let Some(error) = errors(&parsed).next() {
        let line = error.get_location().get_expansion_location().line as usize;
        let name = names[line.saturating_sub(2).min(names.len() - 1)];
        bail!("{}: it is not a constant: {}", fail(name), error.get_text());
    }
    let namespace = parsed.get_entity().get_children().pop().context("the probes are missing")?;
    (names.iter().zip(namespace.get_children().chunks(2)))
        .map(|(&name, probes)| {
            let detail = detail(&probes[0], &probes[1]).with_context(|| fail(name))?;
            Ok(((Kind::Const, name.to_owned()), detail))
        })
        .collect()
}

fn detail(typed: &Entity<'_>, number: &Entity<'_>) -> Result<String> {
    let ty = typed.get_type().context("it has no type")?;
    let spelling = ty.get_display_name().replace("const ", "").replace(" const", "");
    let Some(EvaluationResult::SignedInteger(value)) = number.evaluate() else {
        bail!("this {spelling} is not a number");
    };
    let is_variable = names_a_variable(typed);
    Ok(match ty.get_canonical_type().get_kind() {
        // A bare number in a macro is unsigned where it can be, as in other Rust bindings.
        TypeKind::Int if value < 0 || is_variable => format!("i32 = {value}"),
        TypeKind::Int | TypeKind::UInt => format!("u32 = {value}"),
        TypeKind::Long | TypeKind::LongLong => format!("i64 = {value}"),
        TypeKind::ULong | TypeKind::ULongLong => format!("u64 = {}", value.cast_unsigned()),
        TypeKind::Enum | TypeKind::Pointer if !spelling.contains([' ', '*']) => {
            format!("{spelling} = {value}")
        }
        _ => bail!("constants of type {spelling} are not supported"),
    })
}

fn names_a_variable(expression: &Entity<'_>) -> bool {
    match (expression.get_kind(), &expression.get_children()[..]) {
        (EntityKind::DeclRefExpr, _) => true,
        (EntityKind::VarDecl | EntityKind::UnexposedExpr, [only]) => names_a_variable(only),
        _ => false,
    }
}
