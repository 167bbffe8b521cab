//! Runs bindgen, and turns its Rust into API data.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use clang::{Entity, EntityKind};
use quote::ToTokens;
use syn::{Field, ForeignItem, Item, ReturnType, Type};

use super::Source;
use crate::api::{Api, Kind};

/// The types, functions and exported variables among `entities`.
pub fn read(source: &Source<'_>, entities: &[(String, Entity<'_>)]) -> Result<Api> {
    for (name, entity) in entities {
        // bindgen's own output for them does not say whose they are.
        ensure!(!entity.get_children().iter().any(Entity::is_bit_field), "cannot bind {name}: it has bit fields");
    }
    let is_declaration = |entity: &Entity<'_>| match entity.get_kind() {
        EntityKind::MacroDefinition => false,
        // bindgen would take a constant of an enum type for an exported variable.
        EntityKind::VarDecl => !entity.is_definition(),
        _ => true,
    };
    let names: BTreeSet<_> =
        entities.iter().filter(|(_, entity)| is_declaration(entity)).map(|(name, _)| regex::escape(name)).collect();
    let builder = bindgen::builder()
        .header(source.header.to_string_lossy())
        .clang_args(&source.arguments)
        .allowlist_item(Vec::from_iter(names).join("|"))
        .allowlist_recursively(false)
        .default_enum_style(bindgen::EnumVariation::NewType { is_bitfield: false, is_global: false })
        .enable_function_attribute_detection()
        .formatter(bindgen::Formatter::None)
        .generate_comments(false)
        .layout_tests(false)
        .use_core();
    let mut api = Api::new();
    for item in syn::parse_file(&builder.generate()?.to_string())?.items {
        add(&item, &mut api).with_context(|| format!("cannot understand `{}`", item.to_token_stream()))?;
    }
    Ok(api)
}

fn add(item: &Item, api: &mut Api) -> Result<()> {
    let mut put = |kind, name: &syn::Ident, detail| {
        api.insert((kind, name.to_string()), detail);
    };
    match item {
        Item::Type(alias) => put(Kind::Type, &alias.ident, spell(&alias.ty)?),
        Item::Use(syn::ItemUse { tree: syn::UseTree::Path(path), .. }) => match &*path.tree {
            syn::UseTree::Rename(alias) => put(Kind::Type, &alias.rename, alias.ident.to_string()),
            _ => bail!("not an alias"),
        },
        Item::Struct(record) => {
            let first = record.fields.iter().next().context("it is empty")?;
            match &first.ident {
                None => {
                    let integer = spell(&first.ty)?;
                    ensure!(integer == "c_int" || integer == "c_uint", "the enum is stored as {integer}");
                    put(Kind::Enum, &record.ident, String::new());
                }
                Some(field) if field == "_unused" => put(Kind::Opaque, &record.ident, String::new()),
                Some(_) => put(Kind::Struct, &record.ident, fields(&record.attrs, record.fields.iter())?),
            }
        }
        Item::Union(record) => put(Kind::Union, &record.ident, fields(&record.attrs, record.fields.named.iter())?),
        Item::Impl(block) => {
            for item in &block.items {
                let syn::ImplItem::Const(syn::ImplItemConst { ident, expr: syn::Expr::Call(call), .. }) = item else {
                    bail!("methods are not supported");
                };
                let value = call.args.to_token_stream().to_string().replace(' ', "");
                put(Kind::Enumerator, ident, format!("{} = {value}", spell(&block.self_ty)?));
            }
        }
        Item::ForeignMod(block) => {
            ensure!(block.abi.name.as_ref().is_some_and(|abi| abi.value() == "C"), "not the C calling convention");
            for item in &block.items {
                let text = item.to_token_stream().to_string();
                ensure!(!text.contains("link_name"), "its symbol has another name");
                match item {
                    ForeignItem::Fn(function) => put(Kind::Function, &function.sig.ident, signature(&function.sig)?),
                    ForeignItem::Static(data) => put(Kind::Data, &data.ident, spell(&data.ty)?),
                    _ => bail!("neither a function nor a variable"),
                }
            }
        }
        _ => bail!("this kind of item is not supported"),
    }
    Ok(())
}

fn fields<'a>(attributes: &[syn::Attribute], fields: impl Iterator<Item = &'a Field>) -> Result<String> {
    let mut detail = String::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("repr")) {
        for hint in attribute.meta.require_list()?.tokens.to_string().replace(' ', "").split(',') {
            match hint {
                "C" => {}
                _ if hint.starts_with("align") => detail = format!("{hint} "),
                _ => bail!("repr({hint}) is not supported"),
            }
        }
    }
    let fields = fields.map(|field| {
        let name = field.ident.to_token_stream().to_string();
        ensure!(!name.contains("bindgen") && !name.starts_with("_bitfield"), "{name} is not a plain field");
        Ok(format!("{name}: {}", spell(&field.ty)?))
    });
    Ok(format!("{detail}{{ {} }}", fields.collect::<Result<Vec<_>>>()?.join(", ")))
}

fn signature(signature: &syn::Signature) -> Result<String> {
    let mut parameters = Vec::new();
    for input in &signature.inputs {
        let syn::FnArg::Typed(input) = input else { bail!("it is a method") };
        parameters.push(format!("{}: {}", input.pat.to_token_stream(), spell(&input.ty)?));
    }
    parameters.extend(signature.variadic.iter().map(|_| "...".to_owned()));
    Ok(format!("({}){}", parameters.join(", "), result(&signature.output)?))
}

fn result(output: &ReturnType) -> Result<String> {
    match output {
        ReturnType::Default => Ok(String::new()),
        ReturnType::Type(_, ty) => Ok(format!(" -> {}", spell(ty)?)),
    }
}

/// A type as rustfmt would write it, without paths.
fn spell(ty: &Type) -> Result<String> {
    Ok(match ty {
        Type::Never(_) => "!".to_owned(),
        Type::Array(array) => {
            let length = array.len.to_token_stream().to_string();
            format!("[{}; {}]", spell(&array.elem)?, length.trim_end_matches("usize"))
        }
        Type::Ptr(pointer) => {
            format!("*{} {}", pointer.mutability.to_token_stream(), spell(&pointer.elem)?)
        }
        Type::FnPtr(callback) if callback.variadic.is_none() => {
            let parameters = callback.inputs.iter().map(|input| {
                let name = input.name.as_ref().map_or(String::new(), |(name, _)| format!("{name}: "));
                Ok(name + &spell(&input.ty)?)
            });
            let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
            format!("unsafe extern \"C\" fn({parameters}){}", result(&callback.output)?)
        }
        Type::Path(path) => {
            let last = path.path.segments.last().context("a path is not empty")?;
            match &last.arguments {
                syn::PathArguments::None => last.ident.to_string(),
                syn::PathArguments::AngleBracketed(inner) if last.ident == "Option" => {
                    format!("Option<{}>", spell(&syn::parse2(inner.args.to_token_stream())?)?)
                }
                _ => bail!("the generic type {} is not supported", last.ident),
            }
        }
        _ => bail!("the type `{}` is not supported", ty.to_token_stream()),
    })
}
