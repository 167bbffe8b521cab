//! Writes the C++ that holds each member of a struct or a union to the header.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::assertions::{has_layout, has_type};
use super::census::Census;
use super::items::{Item, Items, Shape};
use super::modules::Module;
use super::probe::{Fact, Facts};

pub struct Records<'a> {
    pub module: &'a Module,
    /// Where the crate has the items.
    pub path: &'a str,
    pub items: &'a Items,
    pub facts: &'a Facts,
    pub census: &'a Census,
}

/// A member as C sees it, which may be from inside an anonymous record.
struct Member<'a> {
    name: &'a str,
    offset: i128,
    fact: &'a Fact,
}

impl<'a> Records<'a> {
    /// One line for each record that C can name. One that is declared inside another is named by its member there, so
    /// it comes after that one.
    pub fn lines(&self) -> Result<Vec<(&'a str, String)>> {
        let records: Vec<_> =
            self.items.keys().map(String::as_str).filter(|name| self.record(name).is_some()).collect();
        let mut inner = BTreeSet::new();
        for name in records.iter().filter(|&&name| !self.items[name].is_absent) {
            for field in self.fields(name) {
                inner.extend(self.record_in(self.fact(name, field)?));
            }
        }
        let is_outermost = |name: &&str| !inner.contains(name) && !self.items[*name].is_absent;
        let (mut lines, mut waiting) = (Vec::new(), Vec::from_iter(records.into_iter().filter(is_outermost)));
        while let Some(name) = waiting.pop() {
            let members = self.members(name, 0)?;
            let mut text = String::new();
            for member in &members {
                if let Some(record) = self.record_in(member.fact).filter(|record| inner.remove(record)) {
                    // If the header has this name already, it must be for the same type.
                    text += &format!("using {record} = oracle::Element<decltype({name}::{})>;", member.name);
                    waiting.push(record);
                }
            }
            lines.push((name, text + &self.assertions(name, &members).with_context(|| format!("for {name}"))?));
        }
        Ok(lines)
    }

    fn assertions(&self, name: &str, members: &[Member<'_>]) -> Result<String> {
        let item = &self.items[name];
        let mut text = has_layout(name, self.facts.get(&format!("{} {name}", self.path)).context("no layout")?);
        let typed = |member: &str, fact| {
            has_type(self.module, &format!("type_of_{name}_{member}"), &format!("decltype({name}::{member})"), fact)
        };
        for Member { name: member, offset, fact } in members {
            text += &format!("static_assert(offsetof({name}, {member}) == {offset});{}", typed(member, fact)?);
        }
        for member in &item.bit_fields {
            let fact = self.fact(name, member)?;
            let (value, bytes) = fact.numbers.split_last().context("a bit-field has no value")?;
            // The bits that Rust sets make it full, and all the others leave it empty.
            for (flip, value) in [(0, *value), (255, 0)] {
                let bytes = Vec::from_iter(bytes.iter().map(|byte| (byte ^ flip).to_string())).join(", ");
                text += &format!("static_assert(oracle::from_bytes<{name}, {bytes}>.{member} == {value});");
            }
            text += &typed(member, fact)?;
        }
        // A field could hide in what looks like padding, so this counts them. C++ cannot with an anonymous one.
        if matches!(item.shape, Shape::Struct(_)) && !self.fields(name).any(is_anonymous) {
            let sizes: String = members.iter().map(|member| format!(" + sizeof(T::{})", member.name)).collect();
            let all = members.iter().map(|member| member.name).chain(item.bit_fields.iter().map(String::as_str));
            let bindings = format!("auto& [{}] = oracle_whole;", Vec::from_iter(all).join(", "));
            let count = format!("if constexpr (sizeof(T) != 0{sizes}) {{ {bindings} }}");
            text += &format!("template <class T> void fields_of_{name}(T& oracle_whole) {{ {count} }}");
            text += &format!("template void fields_of_{name}({name}&);");
        }
        Ok(text)
    }

    fn members(&self, record: &str, start: i128) -> Result<Vec<Member<'a>>> {
        let mut members = Vec::new();
        for field in self.fields(record) {
            let fact = self.fact(record, field)?;
            let offset = start + fact.numbers[0];
            match self.record_in(fact) {
                Some(inner) if is_anonymous(field) => members.extend(self.members(inner, offset)?),
                _ => members.push(Member { name: self.name_in_c(field), offset, fact }),
            }
        }
        Ok(members)
    }

    /// Its fields, without those that only store bit-fields.
    fn fields(&self, record: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let (item, fields) = self.record(record).expect("it is a record");
        fields.iter().map(String::as_str).filter(|field| item.bit_fields.is_empty() || !field.starts_with("bits"))
    }

    /// A keyword of Rust has an underscore after it.
    fn name_in_c(&self, field: &'a str) -> &'a str {
        field.strip_suffix('_').filter(|_| !self.census.words.contains_key(field)).unwrap_or(field)
    }

    fn record(&self, name: &str) -> Option<(&'a Item, &'a [String])> {
        let item = self.items.get(name)?;
        if let Shape::Struct(fields) | Shape::Union(fields) = &item.shape { Some((item, fields)) } else { None }
    }

    /// The record that a field is, or is an array of.
    fn record_in(&self, field: &'a Fact) -> Option<&'a str> {
        let element = field.ty.trim_start_matches('[').split(';').next()?;
        let name = element.strip_prefix("gpu_linalg_sys::")?.rsplit("::").next()?;
        self.record(name).map(|_| name)
    }

    fn fact(&self, record: &str, field: &str) -> Result<&'a Fact> {
        self.facts.get(&format!("{} {record}.{field}", self.path)).context("the probe missed a field")
    }
}

fn is_anonymous(field: &str) -> bool {
    field.starts_with("anonymous")
}
