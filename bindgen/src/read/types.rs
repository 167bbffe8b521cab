//! Turns the types and numbers that bindgen writes into the generator's.

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;

use crate::api::{Field, Signature, Type};

pub fn convert(ty: &syn::Type) -> Result<Type> {
    let unsupported = || format!("the type `{}` is not supported", ty.to_token_stream());
    Ok(match ty {
        syn::Type::Never(_) => Type::Never,
        syn::Type::Array(array) => Type::Array(convert(&array.elem)?.into(), number(&array.len)?.try_into()?),
        syn::Type::Ptr(pointer) => {
            let is_const = pointer.mutability.to_token_stream().to_string() == "const";
            Type::Pointer { is_const, to: convert(&pointer.elem)?.into() }
        }
        syn::Type::FnPtr(callback) if callback.variadic.is_none() => {
            let parameters = callback.inputs.iter().map(|it| field(it.name.as_ref().map(|name| &name.0), &it.ty));
            let (parameters, result) = (parameters.collect::<Result<_>>()?, result(&callback.output)?);
            Type::Callback(Signature { parameters, is_variadic: false, result }.into())
        }
        syn::Type::Path(path) => {
            let last = path.path.segments.last().with_context(unsupported)?;
            match &last.arguments {
                syn::PathArguments::AngleBracketed(inner) if last.ident == "Option" || last.ident == "ManuallyDrop" => {
                    convert(&syn::parse2(inner.args.to_token_stream())?)?
                }
                syn::PathArguments::None => Type::Named(last.ident.to_string()),
                _ => bail!(unsupported()),
            }
        }
        _ => bail!(unsupported()),
    })
}

pub fn signature(function: &syn::Signature) -> Result<Signature> {
    let parameter = |input: &syn::FnArg| match input {
        syn::FnArg::Typed(input) => field(&input.pat, &input.ty),
        syn::FnArg::Receiver(_) => bail!("it is a method"),
    };
    let parameters: Vec<_> = function.inputs.iter().map(parameter).collect::<Result<_>>()?;
    Ok(Signature { parameters, is_variadic: function.variadic.is_some(), result: result(&function.output)? })
}

fn field(name: impl ToTokens, ty: &syn::Type) -> Result<Field> {
    Ok(Field { name: name.to_token_stream().to_string(), ty: convert(ty)?, bits: None })
}

pub fn result(output: &syn::ReturnType) -> Result<Option<Type>> {
    match output {
        syn::ReturnType::Default => Ok(None),
        syn::ReturnType::Type(_, ty) => convert(ty).map(Some),
    }
}

/// Whether bindgen has made this name up.
pub fn is_bindgens(name: &impl ToString) -> bool {
    let name = name.to_string();
    name.to_lowercase().contains("_bindgen") || name == "__IncompleteArrayField"
}

pub fn number(expression: &syn::Expr) -> Result<i128> {
    match expression {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => Ok(number.base10_parse()?),
        syn::Expr::Unary(negative) => Ok(-number(&negative.expr)?),
        syn::Expr::Call(call) => {
            ensure!(call.args.len() == 1, "it is not one number");
            number(&call.args[0])
        }
        _ => bail!("`{}` is not a number", expression.to_token_stream()),
    }
}
