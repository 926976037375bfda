//! As much of wasm's binary format as it takes to cut a module up and put it together again.

use crate::Result;

const HEADER: &[u8] = b"\0asm\x01\0\0\0";

pub const CUSTOM: u8 = 0;
pub const IMPORTS: u8 = 2;
pub const EXPORTS: u8 = 7;
pub const CODE: u8 = 10;
pub const DATA: u8 = 11;

/// A section's id and its content.
pub type Section = (u8, Vec<u8>);

pub fn split(module: &[u8]) -> Result<Vec<Section>> {
    split_bare(module.strip_prefix(HEADER).ok_or("a module is not wasm")?)
}

/// Sections with no header before them, as inside the section of names.
pub fn split_bare(mut rest: &[u8]) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    while let Some(&id) = rest.split_off_first() {
        sections.push((id, take_bytes(&mut rest)?.to_vec()));
    }
    Ok(sections)
}

pub fn join(sections: &[Section]) -> Vec<u8> {
    let mut module = HEADER.to_vec();
    for (id, content) in sections {
        module.push(*id);
        module.extend(with_length(content));
    }
    module
}

pub fn take_number(rest: &mut &[u8]) -> Result<usize> {
    Ok(leb128::read::unsigned(rest)?.try_into()?)
}

/// The reverse of [`with_length`].
pub fn take_bytes<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
    let length = take_number(rest)?;
    Ok(rest.split_off(..length).ok_or("a module is cut short")?)
}

pub fn number(number: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    leb128::write::unsigned(&mut bytes, number as u64).expect("a Vec takes any bytes");
    bytes
}

/// How wasm stores a name, a function or a section.
pub fn with_length(content: &[u8]) -> Vec<u8> {
    [&number(content.len()), content].concat()
}
