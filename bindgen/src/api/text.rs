//! The text of an item in the API data, which is Rust's syntax as far as Rust has one.
//!
//! | Kind | Text |
//! |---|---|
//! | `const`, `enumerator` | `TYPE = VALUE` |
//! | `enum` | its integer type |
//! | `struct`, `union` | `align(N) { FIELD: TYPE, BIT_FIELD: TYPE : WIDTH }`, with the alignment only where it is raised |
//! | `type`, `data` | the type |
//! | `fn` | `(NAME: TYPE, ...) -> TYPE` |
//! | `inline` | a signature, and then `{ CALL }` |
//! | `alias` | the function that the macro stands for |
//! | `deprecated` | the name of the replacement, or nothing |
//! | `opaque` | nothing |

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};

use super::{Argument, Field, Item, Kind, Record, Signature, Type};

pub const KINDS: [(Kind, &str); 12] = [
    (Kind::Const, "const"),
    (Kind::Enum, "enum"),
    (Kind::Enumerator, "enumerator"),
    (Kind::Opaque, "opaque"),
    (Kind::Struct, "struct"),
    (Kind::Union, "union"),
    (Kind::Type, "type"),
    (Kind::Data, "data"),
    (Kind::Function, "fn"),
    (Kind::Inline, "inline"),
    (Kind::Alias, "alias"),
    (Kind::Deprecated, "deprecated"),
];

const CALLBACK: &str = "Option<unsafe extern \"C\" fn";

fn with_commas(values: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(", ")
}

impl Display for Kind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(KINDS[*self as usize].1)
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Pointer { is_const, to } => write!(f, "*{} {to}", if *is_const { "const" } else { "mut" }),
            Self::Array(element, length) => write!(f, "[{element}; {length}]"),
            Self::Callback(signature) => write!(f, "{CALLBACK}{signature}>"),
            Self::Never => f.write_str("!"),
        }
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.ty)?;
        self.bits.iter().try_for_each(|bits| write!(f, " : {bits}"))
    }
}

impl Display for Signature {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}{})", with_commas(&self.parameters), if self.is_variadic { ", ..." } else { "" })?;
        self.result.iter().try_for_each(|result| write!(f, " -> {result}"))
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parameter(name) => f.write_str(name),
            Self::PointeeSize(name) => write!(f, "pointee_size({name})"),
        }
    }
}

impl Display for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Const { ty, value } => write!(f, "{ty} = {value}"),
            Self::Enumerator { owner, value } => write!(f, "{owner} = {value}"),
            Self::Enum { integer: name } | Self::Alias(name) => f.write_str(name),
            Self::Record(Record { alignment, fields, .. }) => {
                alignment.iter().try_for_each(|bytes| write!(f, "align({bytes}) "))?;
                write!(f, "{{ {} }}", with_commas(fields))
            }
            Self::Type(ty) | Self::Data(ty) => ty.fmt(f),
            Self::Function(signature) => signature.fmt(f),
            Self::Inline { signature, callee, arguments } => {
                write!(f, "{signature} {{ {callee}({}) }}", with_commas(arguments))
            }
            Self::Deprecated { replacement } => f.write_str(replacement.as_deref().unwrap_or_default()),
            Self::Opaque => Ok(()),
        }
    }
}

impl Item {
    pub fn parse(kind: Kind, text: &str) -> Result<Self> {
        let mut parser = Parser(text);
        let item = parser.item(kind).and_then(|item| parser.end().map(|()| item));
        item.with_context(|| format!("in `{text}`"))
    }
}

impl FromStr for Type {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parser = Parser(text);
        parser.ty().and_then(|ty| parser.end().map(|()| ty)).with_context(|| format!("in `{text}`"))
    }
}

/// The text that is still to be read.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        ensure!(self.eat(token), "`{token}` is missing before `{}`", self.0.trim());
        Ok(())
    }

    fn end(&self) -> Result<()> {
        ensure!(self.0.trim().is_empty(), "`{}` is left over", self.0.trim());
        Ok(())
    }

    fn word(&mut self) -> Result<String> {
        let text = self.0.trim_start();
        let word;
        (word, self.0) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        ensure!(!word.is_empty(), "a name or a number is missing before `{}`", self.0);
        Ok(word.to_owned())
    }

    fn number<T: FromStr>(&mut self) -> Result<T> {
        let text = if self.eat("-") { format!("-{}", self.word()?) } else { self.word()? };
        text.parse().map_err(|_| anyhow!("`{text}` is not a number that fits here"))
    }

    /// Values with commas between them, up to and with `close`.
    fn list<T>(&mut self, close: &str, value: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut values = Vec::new();
        while !self.eat(close) {
            if !values.is_empty() {
                self.expect(",")?;
            }
            values.push(value(self)?);
        }
        Ok(values)
    }

    fn ty(&mut self) -> Result<Type> {
        Ok(if self.eat("*") {
            let is_const = self.eat("const ");
            if !is_const {
                self.expect("mut ")?;
            }
            Type::Pointer { is_const, to: self.ty()?.into() }
        } else if self.eat("[") {
            let element = self.ty()?;
            self.expect(";")?;
            let length = self.number()?;
            self.expect("]")?;
            Type::Array(element.into(), length)
        } else if self.eat(CALLBACK) {
            let signature = self.signature()?;
            self.expect(">")?;
            Type::Callback(signature.into())
        } else if self.eat("!") {
            Type::Never
        } else {
            Type::Named(self.word()?)
        })
    }

    fn field(&mut self) -> Result<Field> {
        let name = self.word()?;
        self.expect(":")?;
        Ok(Field { name, ty: self.ty()?, bits: self.eat(":").then(|| self.number()).transpose()? })
    }

    fn signature(&mut self) -> Result<Signature> {
        self.expect("(")?;
        let entries = self.list(")", |parser| (!parser.eat("...")).then(|| parser.field()).transpose())?;
        Ok(Signature {
            is_variadic: entries.contains(&None),
            parameters: entries.into_iter().flatten().collect(),
            result: self.eat("->").then(|| self.ty()).transpose()?,
        })
    }

    fn argument(&mut self) -> Result<Argument> {
        if !self.eat("pointee_size(") {
            return self.word().map(Argument::Parameter);
        }
        let name = self.word()?;
        self.expect(")").map(|()| Argument::PointeeSize(name))
    }

    fn value(&mut self) -> Result<i128> {
        self.expect("=")?;
        self.number()
    }

    fn item(&mut self, kind: Kind) -> Result<Item> {
        Ok(match kind {
            Kind::Const => Item::Const { ty: self.ty()?, value: self.value()? },
            Kind::Enum => Item::Enum { integer: self.word()? },
            Kind::Enumerator => Item::Enumerator { owner: self.word()?, value: self.value()? },
            Kind::Opaque => Item::Opaque,
            Kind::Struct | Kind::Union => {
                let alignment = self.eat("align(").then(|| self.number()).transpose()?;
                alignment.iter().try_for_each(|_| self.expect(")"))?;
                self.expect("{")?;
                Item::Record(Record { is_union: kind == Kind::Union, alignment, fields: self.list("}", Self::field)? })
            }
            Kind::Type => Item::Type(self.ty()?),
            Kind::Data => Item::Data(self.ty()?),
            Kind::Function => Item::Function(self.signature()?),
            Kind::Inline => {
                let signature = self.signature()?;
                self.expect("{")?;
                let callee = self.word()?;
                self.expect("(")?;
                let arguments = self.list(")", Self::argument)?;
                self.expect("}")?;
                Item::Inline { signature, callee, arguments }
            }
            Kind::Alias => Item::Alias(self.word()?),
            Kind::Deprecated => Item::Deprecated { replacement: self.end().is_err().then(|| self.word()).transpose()? },
        })
    }
}
