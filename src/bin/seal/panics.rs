//! Takes out what a module needs only to word a panic. A release prints none: it just traps.
//!
//! Stable Rust has no switch for this. If a later one renames a function, that is left in.

use std::collections::HashSet;

use regex_lite::Regex;

use crate::Result;
use crate::sections::{self, CODE, CUSTOM, DATA, IMPORTS, Section, take_bytes, take_number};

/// The functions that run only once a panic has begun. The page escapes no text for debugging.
const WORDING: &str = "slice_error_fail|slice_index_fail|(assert|unwrap|expect)_failed|escape_debug|\
    grapheme_extend|as core.*fmt::Debug|PanicPayload|panic_(with_hook|handler|already|fmt|bounds)|\
    console_error_panic_hook::hook";
/// A shorter function only passes a call on. The optimiser merges it with any other that does
/// the same, and keeps one of their names, so its name proves nothing.
const SHORTEST: usize = 40;
/// A function with no locals, that traps.
const TRAP: &[u8] = &[0x00, 0x00, 0x0b];
/// The part of the section of names that has those of functions.
const FUNCTIONS: u8 = 1;

pub fn silence(sections: &mut [Section]) -> Result<()> {
    let functions = wording_functions(sections)?;
    for (id, content) in sections {
        match *id {
            CODE => *content = trap_early(content, &functions)?,
            DATA => blank_locations(content)?,
            _ => {}
        }
    }
    Ok(())
}

/// The places in the code section of the functions that word a panic. wasm-opt keeps the names
/// only if it is asked to.
fn wording_functions(sections: &[Section]) -> Result<HashSet<usize>> {
    let of_kind = |id: u8| sections.iter().filter(move |it| it.0 == id).map(|it| it.1.as_slice());
    // The imports are numbered first, and wasm-bindgen imports nothing but functions.
    let imports = of_kind(IMPORTS).next().map_or(Ok(0), |mut list| take_number(&mut list))?;
    let (wording, mut found) = (Regex::new(WORDING)?, HashSet::new());
    for parts in of_kind(CUSTOM).filter_map(|custom| custom.strip_prefix(b"\x04name")) {
        for (_, list) in sections::split_bare(parts)?.iter().filter(|part| part.0 == FUNCTIONS) {
            let rest = &mut list.as_slice();
            for _ in 0..take_number(rest)? {
                let (number, name) = (take_number(rest)?, str::from_utf8(take_bytes(rest)?)?);
                found.extend(number.checked_sub(imports).filter(|_| wording.is_match(name)));
            }
        }
    }
    Ok(found)
}

fn trap_early(mut code: &[u8], functions: &HashSet<usize>) -> Result<Vec<u8>> {
    let count = take_number(&mut code)?;
    let mut trimmed = sections::number(count);
    for place in 0..count {
        let body = take_bytes(&mut code)?;
        let is_wording = functions.contains(&place) && body.len() >= SHORTEST;
        trimmed.extend(sections::with_length(if is_wording { TRAP } else { body }));
    }
    Ok(trimmed)
}

/// Each place that can panic has four words of data: the address and length of its file's path, a
/// line and a column. The paths also tell of the machine that built the module.
fn blank_locations(section: &mut [u8]) -> Result<()> {
    let mut paths = HashSet::new();
    for (address, start, end) in segments(section)? {
        let mut at = address;
        for text in section[start..end].split_mut(|&byte| byte == 0) {
            if is_source_path(text) {
                paths.insert([at, text.len()].map(|word| (word as u32).to_le_bytes()).concat());
                text.fill(0);
            }
            at += text.len() + 1;
        }
    }
    for (_, start, end) in segments(section)? {
        for at in start..end.saturating_sub(15) {
            if paths.contains(&section[at..at + 8]) {
                section[at..at + 16].fill(0);
            }
        }
    }
    Ok(())
}

fn is_source_path(text: &[u8]) -> bool {
    let roots = [&b"/"[..], b"library/", b"src/", b"src\\"];
    roots.iter().any(|root| text.starts_with(root))
        && text.ends_with(b".rs")
        && text.iter().all(u8::is_ascii_graphic)
}

/// Each segment's address in memory, and where in the section its bytes start and end.
fn segments(section: &[u8]) -> Result<Vec<(usize, usize, usize)>> {
    let (mut rest, mut found) = (section, Vec::new());
    for _ in 0..take_number(&mut rest)? {
        rest = rest.strip_prefix(b"\x00\x41").ok_or("a segment has no fixed address")?;
        let address = take_number(&mut rest)?;
        rest.split_off_first();
        let length = take_bytes(&mut rest)?.len();
        let end = section.len() - rest.len();
        found.push((address, end - length, end));
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sections::with_length;

    #[test]
    fn a_function_that_words_a_panic_traps_unless_another_may_share_its_body() {
        let names = b"\x03\x00\x06import\x01\x0dunwrap_failed\x03\x0dexpect_failed";
        let code = |first: &[u8]| {
            let bodies = [first, &[1; SHORTEST], &[1; SHORTEST - 1]].map(with_length);
            [vec![3], bodies.concat()].concat()
        };
        let mut sections = [
            (CODE, code(&[1; SHORTEST])),
            (IMPORTS, b"\x01".to_vec()),
            (CUSTOM, [&b"\x04name\x01"[..], &with_length(names)].concat()),
        ];
        silence(&mut sections).unwrap();
        assert_eq!(sections[0].1, code(TRAP));
    }

    #[test]
    fn paths_and_their_locations_are_blanked_and_other_data_stays_in_place() {
        let data = |path: &[u8], location: &[u8]| {
            let other = b"\x20\0\0\0\x03\0\0\0\x09\0\0\0\x09\0\0\0";
            let segment = [path, b"\0/see e.rs\0/f.txt\0", location, other].concat();
            [(DATA, [&b"\x01\x00\x41\x20\x0b"[..], &with_length(&segment)].concat())]
        };
        let mut sections = data(b"src/c.rs", b"\x20\0\0\0\x08\0\0\0\x2a\0\0\0\x05\0\0\0");
        silence(&mut sections).unwrap();
        assert_eq!(sections, data(&[0; 8], &[0; 16]));
    }
}
