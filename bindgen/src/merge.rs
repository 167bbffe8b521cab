//! Corrects each release's API and lays the releases side by side, item by item.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use crate::api::{Api, Key, Kind};
use crate::config::{Config, Unit};
use crate::releases::Axis;
use crate::{history, syntax};

/// An item as the crate offers it in one release.
#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub detail: String,
    pub deprecated: bool,
    /// The release that dropped it, when it is only kept for its ABI family's sake.
    pub removed_in: Option<usize>,
}

/// An item in every release of its axis.
pub type Timeline = Vec<Option<Definition>>;

/// One unit in every release of its axis.
#[derive(Debug)]
pub struct Merged<'a> {
    pub unit: &'a Unit,
    pub axis: &'a Axis,
    /// What the vendor declares, corrected.
    pub apis: Vec<Api>,
    /// What the crate offers.
    pub items: BTreeMap<Key, Timeline>,
}

/// Every unit, by name.
#[derive(Debug)]
pub struct Model<'a>(pub BTreeMap<&'a str, Merged<'a>>);

impl<'a> Model<'a> {
    pub fn load(config: &'a Config) -> Result<Self> {
        let mut model = Self(BTreeMap::new());
        for (name, unit) in &config.units {
            let merged = Merged::load(config, unit).with_context(|| format!("in {name}"))?;
            model.0.insert(name, merged);
        }
        for merged in model.0.values() {
            model.check_references(merged)?;
        }
        Ok(model)
    }

    /// The kind and detail of a type, as `from` sees it in the release at `index`. A type from
    /// another axis must be in that axis's oldest release, since a user may pair any two.
    pub fn find_type<'s>(&'s self, from: &'s Merged<'_>, index: usize, name: &str) -> Option<(Kind, &'s str)> {
        let used = from.unit.uses.iter().map(|used| &self.0[used.as_str()]);
        [from].into_iter().chain(used).find_map(|merged| {
            let index = if merged.axis.name == from.axis.name { index } else { 0 };
            [Kind::Type, Kind::Enum, Kind::Struct, Kind::Opaque, Kind::Union].into_iter().find_map(|kind| {
                let definition = merged.items.get(&(kind, name.to_owned()))?[index].as_ref()?;
                Some((kind, definition.detail.as_str()))
            })
        })
    }

    /// A detail with every alias resolved, and without names of parameters and fields.
    pub fn resolve(&self, from: &Merged<'_>, index: usize, detail: &str) -> String {
        syntax::resolve(detail, &|name| match self.find_type(from, index, name)? {
            (Kind::Type, target) => Some(target.to_owned()),
            _ => None,
        })
    }

    fn check_references(&self, merged: &Merged<'_>) -> Result<()> {
        for ((kind, name), timeline) in &merged.items {
            for (index, definition) in timeline.iter().enumerate() {
                let Some(Definition { detail, .. }) = definition else { continue };
                let types = match kind {
                    Kind::Alias => continue,
                    Kind::Inline => syntax::signature(detail),
                    _ => detail,
                };
                let attribute = merged.unit.attributes.get(name).map_or("", String::as_str);
                for used in syntax::type_names(types).chain(syntax::type_names(attribute)) {
                    ensure!(
                        self.find_type(merged, index, used).is_some(),
                        "{name} in {} {} needs the type {used}, which {} does not bind",
                        merged.axis.title,
                        merged.axis.releases[index].label,
                        merged.unit.name
                    );
                }
            }
        }
        Ok(())
    }
}

impl<'a> Merged<'a> {
    fn load(config: &'a Config, unit: &'a Unit) -> Result<Self> {
        let axis = config.axis(unit);
        let mut apis = history::complete(config, unit)?;
        for api in &mut apis {
            *api = corrected(unit, api)?;
        }
        for (name, since) in &unit.deprecated {
            for api in &mut apis[axis.index(since)?..] {
                api.insert((Kind::Deprecated, name.clone()), String::new());
            }
        }
        let mut items = BTreeMap::<Key, Timeline>::new();
        for (index, api) in apis.iter().enumerate() {
            for (key, detail) in api.iter().filter(|(key, _)| key.0 != Kind::Deprecated) {
                let deprecated = api.contains_key(&(Kind::Deprecated, key.1.clone()));
                items.entry(key.clone()).or_insert_with(|| vec![None; apis.len()])[index] =
                    Some(Definition { detail: detail.clone(), deprecated, removed_in: None });
            }
        }
        let named = unit.flags.iter().chain(unit.deprecated.keys()).chain(unit.enum_aliases.keys());
        for name in named.chain(unit.status.iter().flat_map(|status| [&status.r#type, &status.success])) {
            ensure!(items.keys().any(|key| key.1 == *name), "{}.toml names {name}, which no release has", unit.name);
        }
        let mut merged = Self { unit, axis, apis, items };
        merged.keep_removed_items();
        Ok(merged)
    }

    pub fn same_family(&self, a: usize, b: usize) -> bool {
        self.axis.family(&self.unit.library, a) == self.axis.family(&self.unit.library, b)
    }

    /// Inside a family nothing disappears, so that a newer feature cannot break a dependent.
    fn keep_removed_items(&mut self) {
        for index in 1..self.apis.len() {
            if !self.same_family(index - 1, index) {
                continue;
            }
            for ((_, name), timeline) in &mut self.items {
                let declared = |kind| self.apis[index].contains_key(&(kind, name.clone()));
                if let (Some(last), None) = (&timeline[index - 1], &timeline[index])
                    // A name that only changed its kind, from enumerator to macro say, is still there.
                    && !crate::api::KINDS.iter().any(|&(kind, _)| kind != Kind::Deprecated && declared(kind))
                {
                    let removed_in = last.removed_in.or(Some(index));
                    timeline[index] = Some(Definition { removed_in, ..last.clone() });
                }
            }
        }
    }

    /// Attribute constants whose type is not recorded. End markers have none.
    pub fn untyped_attributes(&self) -> Vec<&str> {
        let unit = self.unit;
        let is_attribute = |definition: &Definition| {
            let owner = syntax::typed_value(&definition.detail);
            owner.is_ok_and(|(owner, _)| crate::config::matches(&unit.attribute_enums, owner))
        };
        (self.items.iter())
            .filter(|(key, timeline)| key.0 == Kind::Enumerator && timeline.iter().flatten().any(is_attribute))
            .map(|(key, _)| key.1.as_str())
            .filter(|&name| !unit.attributes.contains_key(name) && !crate::config::matches(&unit.volatile, name))
            .collect()
    }
}

fn corrected(unit: &Unit, api: &Api) -> Result<Api> {
    let mut result = Api::new();
    for ((kind, name), detail) in api {
        let (kind, detail) = match kind {
            Kind::Enum if unit.enum_aliases.contains_key(name) => (Kind::Type, unit.enum_aliases[name].clone()),
            Kind::Enumerator if unit.enum_aliases.contains_key(syntax::typed_value(detail)?.0) => {
                (Kind::Const, detail.clone())
            }
            Kind::Const => {
                let (ty, value) = syntax::typed_value(detail)?;
                (Kind::Const, format!("{} = {value}", unit.constant_types.get(name).unwrap_or(ty)))
            }
            _ => (*kind, detail.clone()),
        };
        result.insert((kind, name.clone()), detail);
    }
    result.extend(unit.opaque.iter().map(|name| ((Kind::Opaque, name.clone()), String::new())));
    Ok(result)
}
