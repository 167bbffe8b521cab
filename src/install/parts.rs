//! Lists that are kept as one text, which costs a program no allocation or relocation for each entry.

/// The entries of a text that are not empty, by their separator. `str::split` would be compiled anew
/// into each caller.
pub struct Parts<'a>(pub &'a str, pub u8);

/// The entries of a list with colons between them.
pub fn parts(list: &str) -> Parts<'_> {
    Parts(list, b':')
}

/// The text before and after the first `separator`, or all of it and nothing.
#[inline(never)]
pub fn cut(text: &str, separator: u8) -> (&str, &str) {
    let end = text.bytes().position(|byte| byte == separator).unwrap_or(text.len());
    (text.get(..end).unwrap_or(text), text.get(end + 1..).unwrap_or(""))
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        while !self.0.is_empty() {
            let first;
            (first, self.0) = cut(self.0, self.1);
            if !first.is_empty() {
                return Some(first);
            }
        }
        None
    }
}
