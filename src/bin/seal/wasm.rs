//! Takes out of a wasm module the text that no player needs, and that compresses worst.

use std::collections::HashMap;

use regex_lite::{Captures, Regex};

use crate::sections::{self, CUSTOM, EXPORTS, IMPORTS, Section, with_length};
use crate::{Result, panics};

/// Gives `module` and its `glue` with short names for what they share, and with nothing that
/// serves only to debug them.
pub fn trim(module: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let mut sections = sections::split(module)?;
    // One describes a value for a panic, and the others are ways to start that nothing here uses.
    let unused = Regex::new(r"(?ms)^(function (debugString|initSync)\(\w+\) \{).*?^\}")?;
    let deprecated = Regex::new(r"console\.warn\('using deprecated.*")?;
    let glue = deprecated.replace_all(&unused.replace_all(glue, "$1}"), "").into_owned();
    let lecture = Regex::new(r#""`WebAssembly.instantiateStreaming` failed[^"]*""#)?;
    let glue = lecture.replace(&glue, r#""Serve .wasm as application/wasm""#);
    let glue = shorten_names(&mut sections, &glue)?;
    panics::silence(&mut sections)?;
    sections.retain(|section| section.0 != CUSTOM);
    Ok((sections::join(&sections), shorten_helpers(&glue)?))
}

/// wasm-bindgen ends most names in a hash, which the module and the glue both pay for in full.
fn shorten_names(sections: &mut [Section], glue: &str) -> Result<String> {
    let generated = Regex::new(r"\b(__wbg|__wbindgen|wasm_bindgen)_\w+")?;
    let mut short_names = HashMap::new();
    for name in generated.find_iter(glue).map(|found| found.as_str()) {
        let (stored, short) = (with_length(name.as_bytes()), format!("${}", short_names.len()));
        for (_, content) in sections.iter_mut().filter(|(id, _)| [IMPORTS, EXPORTS].contains(id)) {
            if let Some(at) = content.windows(stored.len()).position(|bytes| bytes == stored) {
                content.splice(at..at + stored.len(), with_length(short.as_bytes()));
                short_names.insert(name, short.clone());
            }
        }
    }
    let rename = |name: &Captures| short_names.get(&name[0]).cloned().unwrap_or(name[0].into());
    Ok(generated.replace_all(glue, rename).into_owned())
}

/// The glue's own helpers have long names too, and every import calls some of them. The imports
/// become methods.
fn shorten_helpers(glue: &str) -> Result<String> {
    let helper = Regex::new(
        r"\b(\w+(Wasm0|Memory0)|(get|take|drop|add\w+)Object|make\w*Closure|cachedText\w+|isLikeNone|handleError|debugString|arg\d|retptr|(m|re)alloc|\w+_(LEN|DTORS|BYTES)|numBytesDecoded|decodeText|heap_next|stack_pointer|deferred\d_\d|wasm(Module|Instance)|expectedResponseType|validResponse|__wbg_(load|get_imports|finalize_init))\b",
    )?;
    let mut short_names = HashMap::new();
    let rename = |name: &Captures| {
        let short = format!("_{}", short_names.len());
        short_names.entry(name[0].to_owned()).or_insert(short).clone()
    };
    let import = Regex::new(r"(\$\d+): function")?;
    Ok(import.replace_all(&helper.replace_all(glue, rename), "$1").into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: u8 = 8;

    fn module(sections: &[(u8, &[u8])]) -> Vec<u8> {
        sections::join(&sections.iter().map(|&(id, it)| (id, it.to_vec())).collect::<Vec<_>>())
    }

    #[test]
    fn only_names_that_the_module_shares_with_its_glue_are_shortened() {
        let long = module(&[
            (IMPORTS, b"\x0b__wbg_id_12\x0a__wbg_id_1"),
            (EXPORTS, b"\x0f__wbindgen_free\x05serve"),
            (START, b"\x0a__wbg_id_1"),
        ]);
        let glue = "__wbg_id_1 __wbg_id_12 __wbg_init w.__wbindgen_free w.serve __wbg_id_1";
        let short = module(&[
            (IMPORTS, b"\x02$1\x02$0"),
            (EXPORTS, b"\x02$2\x05serve"),
            (START, b"\x0a__wbg_id_1"),
        ]);
        assert_eq!(trim(&long, glue).unwrap(), (short, "$0 $1 __wbg_init w.$2 w.serve $0".into()));
    }

    #[test]
    fn the_glues_helpers_are_shortened_and_the_browsers_names_are_not() {
        let glue = "$0: function(arg0) { isLikeNone(getObject(arg0).createObjectURL(arguments)) }";
        let short = "$0(_0) { _1(_2(_0).createObjectURL(arguments)) }";
        assert_eq!(shorten_helpers(glue).unwrap(), short);
    }

    #[test]
    fn a_module_that_is_cut_short_is_refused() {
        let whole = module(&[(START, b"text")]);
        let error = trim(&whole[..whole.len() - 1], "").unwrap_err();
        assert_eq!(error.to_string(), "a module is cut short");
    }
}
