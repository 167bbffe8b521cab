//! Has the compiler expand macros and evaluate constants, so that casts keep their type.

use anyhow::{Context, Result, bail};
use clang::{Entity, EntityKind, EvaluationResult, TranslationUnit, TypeKind};

use super::{Source, cannot_bind, census, errors};
use crate::api::{Api, Item, Type, add};

/// Parses one line of C++ for each name, after the header.
fn probe<'a>(source: &'a Source<'_>, names: &[&str], line: fn(&str) -> String) -> Result<TranslationUnit<'a>> {
    let lines: String = names.iter().map(|name| line(name) + "\n").collect();
    let macros = "#define PROBE_QUOTE(...) #__VA_ARGS__\n#define PROBE_TEXT(...) PROBE_QUOTE(__VA_ARGS__)";
    let parsed = source.parse(&format!("{macros}\nnamespace probes {{\n#line 1\n{lines}}}"))?;
    if let Some(error) = errors(&parsed).next() {
        let (_, line, _) = error.get_location().get_presumed_location();
        let name = names.get(line as usize - 1).or(names.last()).copied().unwrap_or_default();
        bail!("{}: it is not a constant: {}", cannot_bind(name), error.get_text());
    }
    Ok(parsed)
}

fn probes<'a>(parsed: &'a TranslationUnit<'a>) -> Result<Vec<Entity<'a>>> {
    Ok(parsed.get_entity().get_children().pop().context("the probes are missing")?.get_children())
}

/// The text that each macro expands to in the end.
pub fn expand(source: &Source<'_>, names: &[&str]) -> Result<Vec<String>> {
    let parsed = probe(source, names, |name| format!("const char *const text_{name} = PROBE_TEXT({name});"))?;
    let text = |(name, probe): (&&str, Entity<'_>)| match probe.evaluate() {
        Some(EvaluationResult::String(text)) => Ok(text.to_string_lossy().into_owned()),
        _ => bail!("{}: it cannot be expanded", cannot_bind(name)),
    };
    names.iter().zip(probes(&parsed)?).map(text).collect()
}

pub fn evaluate(source: &Source<'_>, api: &mut Api, names: &[&str]) -> Result<()> {
    let line =
        |name: &str| format!("const auto typed_{name} = {name}; const long long value_{name} = (long long)({name});");
    let parsed = probe(source, names, line)?;
    for (name, pair) in names.iter().zip(probes(&parsed)?.chunks(2)) {
        add(api, name, constant(&pair[0], &pair[1]).with_context(|| cannot_bind(name))?);
    }
    Ok(())
}

fn constant(typed: &Entity<'_>, number: &Entity<'_>) -> Result<Item> {
    let expression = typed.get_children().pop().context("it has no value")?;
    let ty = expression.get_type().context("it has no type")?;
    let Some(EvaluationResult::SignedInteger(signed)) = number.evaluate() else {
        bail!("this {} is not a number", ty.get_display_name());
    };
    let (ty, value) = match ty.get_canonical_type().get_kind() {
        // A bare number in a macro is unsigned where it can be, as in other Rust bindings.
        TypeKind::Int if signed < 0 || names_a_variable(typed) => (Type::named("i32"), signed.into()),
        TypeKind::Int | TypeKind::UInt => (Type::named("u32"), signed.into()),
        TypeKind::Long | TypeKind::LongLong => (Type::named("i64"), signed.into()),
        TypeKind::ULong | TypeKind::ULongLong => (Type::named("u64"), signed.cast_unsigned().into()),
        TypeKind::Enum | TypeKind::Pointer => (cast_type(ty)?, signed.into()),
        _ => bail!("constants of type {} are not supported", ty.get_display_name()),
    };
    Ok(Item::Const { ty, value })
}

fn names_a_variable(expression: &Entity<'_>) -> bool {
    match (expression.get_kind(), &expression.get_children()[..]) {
        (EntityKind::DeclRefExpr, _) => true,
        (EntityKind::VarDecl | EntityKind::UnexposedExpr, [only]) => names_a_variable(only),
        _ => false,
    }
}

/// The type that a constant is cast to.
fn cast_type(ty: clang::Type<'_>) -> Result<Type> {
    if let Some(pointee) = ty.get_pointee_type().filter(|_| ty.get_kind() == TypeKind::Pointer) {
        return Ok(Type::Pointer { is_const: pointee.is_const_qualified(), to: cast_type(pointee)?.into() });
    }
    let name = match ty.get_kind() {
        TypeKind::Void => Some("c_void".to_owned()),
        _ => ty.get_declaration().map(|declaration| census::name(&declaration)),
    };
    name.map(Type::Named).with_context(|| format!("a cast to {} is not supported", ty.get_display_name()))
}
