//! Lists what a module offers, from the linked crate after rustc has applied its cfgs and macros.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use quote::ToTokens;
use syn::{ForeignItem, UseTree};

#[derive(Clone, PartialEq)]
pub enum Shape {
    Constant,
    /// An exported function, with its number of parameters.
    Function(usize),
    Inline(usize),
    Variadic,
    Data,
    /// Another name for this function.
    Alias(String),
    Enum,
    Opaque,
    Struct(Vec<String>),
    Union(Vec<String>),
    Typedef,
}

#[derive(Clone)]
pub struct Item {
    pub shape: Shape,
    /// Whether the crate says that the release lacks it.
    pub is_absent: bool,
    /// What it is linked to, if that is not its own name.
    pub symbol: Option<String>,
    /// A struct's bit-fields, which are known by their setters.
    pub bit_fields: Vec<String>,
}

pub const OTHER_MAJOR: &str = "__other_major";

pub type Items = BTreeMap<String, Item>;

impl Shape {
    pub fn is_exported(&self) -> bool {
        matches!(self, Self::Function(_) | Self::Variadic | Self::Data)
    }
}

/// The items of `generated::MODULE`, with those that it re-exports.
pub fn of_module(expanded: &syn::File, module: &str, absent: &BTreeSet<&str>) -> Result<Items> {
    let generated = content(&expanded.items, "generated")?;
    let mut items = Items::new();
    add_module(generated, content(generated, module)?, &mut items)?;
    items.iter_mut().for_each(|(name, item)| item.is_absent = absent.contains(name.as_str()));
    Ok(items)
}

/// The structs that a module's bridged functions have the library of the other major fill.
pub fn of_other_major(expanded: &syn::File, module: &str) -> Result<Items> {
    let (module, mut items) = (content(content(&expanded.items, "generated")?, module)?, Items::new());
    add_module(module, content(module, OTHER_MAJOR).unwrap_or_default(), &mut items)?;
    Ok(items)
}

fn content<'a>(items: &'a [syn::Item], name: &str) -> Result<&'a [syn::Item]> {
    let found = items.iter().find_map(|item| match item {
        syn::Item::Mod(module) if module.ident == name => module.content.as_ref(),
        _ => None,
    });
    Ok(&found.with_context(|| format!("the crate has no module {name}"))?.1)
}

fn add_module(parent: &[syn::Item], module: &[syn::Item], items: &mut Items) -> Result<()> {
    let is_public = |visibility: &syn::Visibility| matches!(visibility, syn::Visibility::Public(_));
    for item in module {
        let (name, shape) = match item {
            syn::Item::Use(import) if is_public(&import.vis) => {
                let UseTree::Path(path) = &import.tree else { bail!("cannot follow a re-export") };
                match &*path.tree {
                    UseTree::Rename(alias) => (&alias.rename, Shape::Alias(alias.ident.to_string())),
                    UseTree::Path(sibling) => {
                        add_module(parent, content(parent, &sibling.ident.to_string())?, items)?;
                        continue;
                    }
                    _ => {
                        add_module(module, content(module, &path.ident.to_string())?, items)?;
                        continue;
                    }
                }
            }
            syn::Item::Const(constant) if is_public(&constant.vis) => (&constant.ident, Shape::Constant),
            // The aliases of the crate's own error type have no counterpart in C.
            syn::Item::Type(alias) if is_crates_own(&alias.ty) => continue,
            syn::Item::Type(alias) => (&alias.ident, Shape::Typedef),
            syn::Item::Static(function) => (&function.ident, Shape::Variadic),
            syn::Item::Struct(record) => (&record.ident, struct_shape(record)),
            syn::Item::Union(record) => (&record.ident, Shape::Union(names(&record.fields.named))),
            syn::Item::Fn(function) => {
                let shape = match function.block.to_token_stream().to_string() {
                    body if body.contains(" static ") => Shape::Data,
                    // A bridged function declares the library's inside itself.
                    body if link_name(&body).is_some() => Shape::Function(function.sig.inputs.len()),
                    _ => Shape::Inline(function.sig.inputs.len()),
                };
                (&function.sig.ident, shape)
            }
            syn::Item::ForeignMod(block) => match &block.items[..] {
                [ForeignItem::Fn(function)] => (&function.sig.ident, Shape::Function(function.sig.inputs.len())),
                _ => continue,
            },
            syn::Item::Impl(block) => {
                if let Some(record) = items.get_mut(&block.self_ty.to_token_stream().to_string()) {
                    record.bit_fields.extend(block.items.iter().filter_map(bit_field));
                }
                continue;
            }
            // What is skipped here by mistake is reported as missing.
            _ => continue,
        };
        let symbol = link_name(&item.to_token_stream().to_string()).filter(|symbol| name != symbol);
        items.insert(name.to_string(), Item { shape, is_absent: false, symbol, bit_fields: Vec::new() });
    }
    Ok(())
}

fn is_crates_own(ty: &syn::Type) -> bool {
    matches!(ty, syn::Type::Path(ty) if ty.path.segments.first().is_some_and(|first| first.ident == "crate"))
}

fn link_name(code: &str) -> Option<String> {
    Some(code.split_once("link_name")?.1.split('"').nth(1)?.to_owned())
}

fn bit_field(member: &syn::ImplItem) -> Option<String> {
    let syn::ImplItem::Fn(method) = member else { return None };
    method.sig.ident.to_string().strip_prefix("set_").map(str::to_owned)
}

fn struct_shape(record: &syn::ItemStruct) -> Shape {
    match &record.fields {
        syn::Fields::Unnamed(_) => Shape::Enum,
        fields if fields.iter().all(|field| matches!(field.vis, syn::Visibility::Inherited)) => Shape::Opaque,
        fields => Shape::Struct(names(fields)),
    }
}

fn names<'a>(fields: impl IntoIterator<Item = &'a syn::Field>) -> Vec<String> {
    fields.into_iter().map(|field| field.ident.to_token_stream().to_string()).collect()
}
