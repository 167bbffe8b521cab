//! Reads one release's headers into API data.
//!
//! bindgen gives the types and signatures. It passes over macros, inline functions and attributes
//! without a word, so libclang lists what the headers declare, and each name must be accounted for.

mod census;
mod constants;
mod declarations;
mod inline;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clang::diagnostic::Severity;
use clang::{Clang, Entity, EntityKind, Index, TranslationUnit, Unsaved};

use crate::api::{Api, Kind};
use crate::config::{Config, Unit};

/// The loaded libclang. A process can have one at a time.
pub struct Reader(Clang);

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
    pub fn read(&self, config: &Config, unit: &Unit, includes: &[PathBuf]) -> Result<Api> {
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
        let entities = census::take(config, unit, &parsed);
        ensure!(!entities.is_empty(), "the headers declare nothing that {}.toml selects", unit.name);
        let mut api = declarations::read(&source, &entities)?;
        let mut constants = Vec::new();
        for (name, entity) in &entities {
            if entity.get_availability() == clang::Availability::Deprecated {
                api.insert((Kind::Deprecated, name.clone()), String::new());
            }
            account_for(name, entity, &mut api, &mut constants)
                .with_context(|| format!("cannot bind {name}: handle it or list it under [omit]"))?;
        }
        api.extend(constants::evaluate(&source, &constants)?);
        Ok(api)
    }
}

/// Adds what bindgen left out to `api`, or to `constants` if the compiler must evaluate it.
fn account_for<'a>(name: &'a str, entity: &Entity<'_>, api: &mut Api, constants: &mut Vec<&'a str>) -> Result<()> {
    let has = |kind, name: &str| api.contains_key(&(kind, name.to_owned()));
    match entity.get_kind() {
        // A macro that wraps the function of its name, to accept obsolete arguments.
        EntityKind::MacroDefinition if has(Kind::Function, name) => {}
        EntityKind::MacroDefinition => {
            ensure!(!entity.is_function_like_macro(), "it is a macro with parameters");
            match &census::tokens(entity)[1..] {
                // An include guard, or an attribute that is empty on this platform.
                [] => {}
                [target] if has(Kind::Function, target) => {
                    api.insert((Kind::Alias, name.to_owned()), target.clone());
                }
                _ => constants.push(name),
            }
        }
        EntityKind::VarDecl if !has(Kind::Data, name) => constants.push(name),
        // A C++ overload has no name of its own to be bound under.
        EntityKind::FunctionDecl | EntityKind::FunctionTemplate if has(Kind::Function, name) => {}
        EntityKind::FunctionDecl if entity.is_inline_function() => {
            let detail = inline::read(entity, api)?;
            api.insert((Kind::Inline, name.to_owned()), detail);
        }
        kind => {
            let bound = api.keys().any(|key| key.1 == name && (key.0.is_type() || key.0 == Kind::Data));
            ensure!(bound, "bindgen gave nothing for this {kind:?}");
        }
    }
    Ok(())
}

impl Source<'_> {
    /// Parses the header followed by `code`, which starts on line 2.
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
