//! Translates inline functions that only forward to an exported one.

use anyhow::{Context, Result, bail, ensure};
use clang::{Entity, EntityKind};

use super::census::tokens;
use crate::api::{Api, Kind};

/// The detail of `function`, whose body must be `return f(...)` over its own parameters, in order,
/// and `sizeof(*parameter)`. The types are those of `f`, which the ABI check holds to the header's.
pub fn read(function: &Entity<'_>, api: &Api) -> Result<String> {
    let body = function.get_children().into_iter().find(|child| child.get_kind() == EntityKind::CompoundStmt);
    let body = tokens(&body.context("it has no body")?).join(" ");
    let call = body.strip_prefix("{ return ").and_then(|rest| rest.strip_suffix(" ) ; }"));
    let (callee, arguments) =
        call.and_then(|call| call.split_once(" ( ")).context("it does more than forward a call")?;
    let signature = api.get(&(Kind::Function, callee.to_owned())).with_context(|| format!("{callee} is not bound"))?;
    let (parameters, result) = signature[1..].split_once(')').context("a signature has parentheses")?;
    ensure!(!parameters.contains('('), "{callee} takes a callback");

    let mut own = function.get_arguments().unwrap_or_default().into_iter().filter_map(|p| p.get_name());
    let mut declared: Vec<(String, &str)> = Vec::new();
    let mut passed = Vec::new();
    for (argument, parameter) in arguments.split(" , ").zip(parameters.split(", ")) {
        let sized = argument.strip_prefix("sizeof ( * ").and_then(|rest| rest.strip_suffix(" )"));
        if let Some(pointer) = sized.and_then(|name| declared.iter().position(|(own, _)| own == name)) {
            passed.push(format!("pointee_size({})", parameter_name(declared[pointer].1)));
        } else if own.next().is_some_and(|name| name == argument) {
            declared.push((argument.to_owned(), parameter));
            passed.push(parameter_name(parameter).to_owned());
        } else {
            bail!("it passes `{argument}`, which is not its next parameter");
        }
    }
    ensure!(own.next().is_none(), "it does not pass on all its parameters");
    let parameters: Vec<_> = declared.iter().map(|(_, parameter)| *parameter).collect();
    Ok(format!("({}){result} {{ {callee}({}) }}", parameters.join(", "), passed.join(", ")))
}

fn parameter_name(parameter: &str) -> &str {
    parameter.split(':').next().unwrap_or(parameter)
}
