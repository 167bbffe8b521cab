//! Reads bindgen's structs and unions, and names what has no name in C after its member.

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use regex::Regex;

use super::types::{convert, is_bindgens, result};
use crate::api::{ANONYMOUS, Api, Field, Item, Record, Type, add};

/// Adds the record that bindgen calls `own` as `name`. One inside it that has no name is called `PREFIX__FIELD`.
pub fn read(api: &mut Api, file: &syn::File, own: &str, name: &str, prefix: &str) -> Result<()> {
    let found = file.items.iter().find_map(|item| match item {
        syn::Item::Struct(it) if it.ident == own => Some((false, &it.attrs, Vec::from_iter(&it.fields))),
        syn::Item::Union(it) if it.ident == own => Some((true, &it.attrs, Vec::from_iter(&it.fields.named))),
        _ => None,
    });
    let (is_union, attributes, members) = found.with_context(|| format!("bindgen has no record for {own}"))?;
    let mut record = Record { is_union, alignment: alignment(attributes)?, fields: Vec::new() };
    for member in members {
        let field = member.ident.to_token_stream().to_string();
        let anonymous = field.strip_prefix("__bindgen_anon_");
        match field.as_str() {
            "_unused" => {
                add(api, name, Item::Opaque);
                return Ok(());
            }
            // These two only make the bit-fields' bytes as aligned and as large as the value that they share.
            "_bindgen_align" => record.alignment = None,
            _ if field.starts_with("__bindgen_padding") && record.fields.last().is_some_and(|f| f.bits.is_some()) => {}
            _ if field.starts_with("_bitfield_") => record.fields.extend(bit_fields(file, own, &field)?),
            "_address" | "_base" | "vtable_" => bail!("it has no members, a base class or a virtual function"),
            _ => {
                let field =
                    anonymous.map_or(field.clone(), |n| format!("{ANONYMOUS}{}", if n == "1" { "" } else { n }));
                ensure!(!is_bindgens(&field), "a member is aligned apart");
                let mut ty = convert(&member.ty).with_context(|| format!("in its member {field}"))?;
                if let Some(inner) = element(&mut ty).filter(is_bindgens) {
                    let renamed = format!("{prefix}__{field}");
                    // In C, the members of an anonymous record are its parent's.
                    read(api, file, inner, &renamed, if anonymous.is_some() { prefix } else { &renamed })?;
                    *inner = renamed;
                }
                record.fields.push(Field { name: field, ty, bits: None });
            }
        }
    }
    add(api, name, Item::Record(record));
    Ok(())
}

fn element(ty: &mut Type) -> Option<&mut String> {
    match ty {
        Type::Named(name) => Some(name),
        Type::Array(inner, _) => element(inner),
        _ => None,
    }
}

fn alignment(attributes: &[syn::Attribute]) -> Result<Option<u64>> {
    let hints = attributes.iter().filter(|attribute| attribute.path().is_ident("repr"));
    let hints: String = hints.map(|hint| hint.meta.to_token_stream().to_string().replace(' ', "")).collect();
    ensure!(!hints.contains("packed"), "it is packed");
    Ok(hints.split_once("align(").and_then(|(_, rest)| rest.split(')').next()?.parse().ok()))
}

/// Only the getters that bindgen writes tell the widths.
fn bit_fields(file: &syn::File, record: &str, storage: &str) -> Result<Vec<Field>> {
    let getter = Regex::new(&format!(r"self\.{storage}\.get_const::<(\d+)usize,(\d+)u8>"))?;
    let (mut fields, mut end) = (Vec::<Field>::new(), 0);
    let blocks = file.items.iter().filter_map(|item| if let syn::Item::Impl(it) = item { Some(it) } else { None });
    for item in blocks.filter(|it| it.self_ty.to_token_stream().to_string() == record).flat_map(|it| &it.items) {
        let syn::ImplItem::Fn(method) = item else { continue };
        let body = method.block.to_token_stream().to_string().replace(' ', "");
        let Some(found) = getter.captures(&body) else { continue };
        let (ty, bits) = (result(&method.sig.output)?.context("it has no type")?, found[2].parse()?);
        let is_in_one_value = ty == Type::named("c_uint") && found[1].parse::<u32>()? == end && end + bits <= 32;
        ensure!(is_in_one_value, "its bit-fields are not one unsigned value");
        end += bits;
        fields.push(Field { name: method.sig.ident.to_string(), ty, bits: Some(bits) });
    }
    ensure!(!fields.is_empty(), "bindgen has changed how it writes bit-fields");
    Ok(fields)
}
