//! Reads one release's headers into API data.
//!
//! bindgen reads the declarations. libclang is asked directly for what bindgen cannot tell: macros, inline functions,
//! deprecations, and the census of names, each of which must be bound or be left out on purpose.

mod census;
mod constants;
mod declarations;
mod deprecations;
mod inline;
mod records;
mod types;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clang::diagnostic::Severity;
use clang::{Clang, Entity, EntityKind, Index, TranslationUnit, Unsaved};

use crate::api::{Api, Item, Kind, Type, add};
use crate::config::{Config, Unit};

/// The loaded libclang. A process can have one at a time.
pub struct Reader(Clang);

pub struct Parsed {
    pub api: Api,
    /// Every file that it was read from.
    pub headers: Vec<PathBuf>,
}

/// A wrapper header and the arguments that it is parsed with.
struct Source<'a> {
    index: &'a Index<'a>,
    header: PathBuf,
    arguments: Vec<String>,
}

impl Reader {
    pub fn new() -> Result<Self> {
        let advice = "reading headers needs libclang (Debian: libclang-dev; or set LIBCLANG_PATH)";
        Clang::new().map(Self).map_err(|error| anyhow!("{advice}: {error}"))
    }

    /// The API of `unit` in the headers under `includes`.
    pub fn read(&self, config: &Config, unit: &Unit, includes: &[PathBuf]) -> Result<Parsed> {
        let wrappers = config.root.join("wrapper-headers");
        let includes = [&[wrappers.join("shims")], includes].concat();
        // As C, the headers leave out every function that takes a half or a bfloat16.
        let mut arguments = ["-xc++", "-std=c++17", "-w"].map(String::from).to_vec();
        arguments.extend(includes.iter().map(|directory| format!("-I{}", directory.display())));
        let index = Index::new(&self.0, false, false);
        let source = Source { index: &index, header: wrappers.join(format!("{}.h", unit.name)), arguments };

        let parsed = source.parse("")?;
        if let Some(error) = errors(&parsed).next() {
            bail!("{error}");
        }
        let headers = census::headers(&parsed);
        // The compiler's own search would fill a gap with a header of another release.
        let is_given = |header: &&PathBuf| includes.iter().chain([&wrappers]).any(|given| header.starts_with(given));
        if let Some(stray) = headers.iter().find(|header| !is_given(header) && census::is_of_unit(unit, header)) {
            bail!("the directories lack a header, for which the compiler has taken {}", stray.display());
        }
        let entities = census::take(config, unit, &parsed);
        // Older releases may not have had the types that libraries share now.
        if entities.is_empty() && unit.shared {
            return Ok(Parsed { api: Api::new(), headers });
        }
        ensure!(!entities.is_empty(), "the headers declare nothing that {}.toml selects", unit.name);
        let (mut api, mut rest) = (declarations::read(&source, &entities)?, Vec::new());
        for (name, entity) in &entities {
            if census::is_read(&api, name, entity) {
                census::refuse_foreign_types(entity).with_context(|| cannot_bind(name))?;
            } else {
                rest.push((name.as_str(), entity));
            }
            deprecations::read(&mut api, name, entity);
        }
        read_rest(&source, &mut api, &rest, |name| census::is_shared(config, unit, name))?;
        Ok(Parsed { api, headers })
    }
}

fn cannot_bind(name: &str) -> String {
    format!("cannot bind {name}: handle it or list it under [omit]")
}

/// Adds the macros, constants and inline functions, which build on the declarations in `api`.
fn read_rest(
    source: &Source<'_>,
    api: &mut Api,
    entities: &[(&str, &Entity<'_>)],
    is_shared_type: impl Fn(&str) -> bool,
) -> Result<()> {
    let is_function = |api: &Api, name: &str| api.contains_key(&(Kind::Function, name.to_owned()));
    let (mut macros, mut constants) = (Vec::new(), Vec::new());
    for &(name, entity) in entities {
        match entity.get_kind() {
            EntityKind::MacroDefinition if !entity.is_function_like_macro() => macros.push(name),
            // A C++ overload, or a macro that wraps the function to accept obsolete arguments.
            _ if is_function(api, name) => {}
            EntityKind::MacroDefinition => bail!("{}: it is a macro with parameters", cannot_bind(name)),
            EntityKind::VarDecl => constants.push(name),
            EntityKind::FunctionDecl if entity.is_inline_function() => {
                let item = inline::read(entity, api).with_context(|| cannot_bind(name))?;
                add(api, name, item);
            }
            kind => bail!("{}: bindgen gave nothing for this {kind:?}", cannot_bind(name)),
        }
    }
    macros.sort_unstable();
    macros.dedup();
    for (&name, text) in macros.iter().zip(constants::expand(source, &macros)?) {
        if text.is_empty() || text == name {
            // An include guard, an empty attribute, or a macro that has been undefined again.
        } else if is_function(api, &text) {
            // It hides any function of its own name.
            api.remove(&(Kind::Function, name.to_owned()));
            add(api, name, Item::Alias(text));
        } else if api.keys().any(|key| key.0.is_type() && key.1 == text) || is_shared_type(&text) {
            add(api, name, Item::Type(Type::Named(text)));
        } else {
            constants.push(name);
        }
    }
    constants::evaluate(source, api, &constants)
}

impl Source<'_> {
    /// Parses the header followed by `code`.
    fn parse(&self, code: &str) -> Result<TranslationUnit<'_>> {
        let main = self.header.with_extension("cpp");
        let text = format!("#include \"{}\"\n{code}", self.header.display());
        let mut parser = self.index.parser(&main);
        parser.arguments(&self.arguments).unsaved(&[Unsaved::new(&main, text)]);
        Ok(parser.detailed_preprocessing_record(code.is_empty()).parse()?)
    }
}

fn errors<'a>(parsed: &'a TranslationUnit<'a>) -> impl Iterator<Item = clang::diagnostic::Diagnostic<'a>> {
    parsed.get_diagnostics().into_iter().filter(|diagnostic| diagnostic.get_severity() >= Severity::Error)
}
