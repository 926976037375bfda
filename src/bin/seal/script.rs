//! Minifies a script.

use crate::Result;

/// Drops comments and spaces, and rewrites nothing.
///
/// Trunk's minifier does more, but it cannot read wasm-bindgen's modules, and it turns a `\n` in
/// a string into a backslash and a letter.
pub fn minify(source: &str) -> Result<String> {
    // A browser hashes an inline script after it has made every line end in a plain `\n`.
    let source = source.replace("\r\n", "\n");
    Ok(minifier::js::minify(&source)?.to_string())
}
