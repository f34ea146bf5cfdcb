//! Edits a wasm module's imports, exports and names.

use super::order;
use crate::Result;

const HEADER_LENGTH: usize = 8;
const CUSTOM_SECTION: u8 = 0;
const IMPORT_SECTION: u8 = 2;
const EXPORT_SECTION: u8 = 7;
const CODE_SECTION: u8 = 10;
const FUNCTION: u8 = 0;
const FUNCTION_NAMES: u8 = 1;

/// The module with only the exports that `is_used` accepts. wasm-opt can then drop their code.
pub fn keep_exports(wasm: &[u8], is_used: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
    edit_list(wasm, EXPORT_SECTION, |export| {
        let (name, kind, index) = (export.sized()?, export.take(1)?[0], export.number()?);
        Ok(is_used(str::from_utf8(name)?).then(|| entry(&[name], kind, index)))
    })
}

/// The module with its imports named `_0`, `_1` and so on from the module `_`, and their old
/// names in that order. Each old name ends in a hash, which gzip cannot shrink.
pub fn number_imports(wasm: &[u8]) -> Result<(Vec<u8>, Vec<String>)> {
    let mut names = Vec::new();
    let wasm = edit_list(wasm, IMPORT_SECTION, |import| {
        let (_module, name) = (import.sized()?, str::from_utf8(import.sized()?)?);
        if import.take(1)? != [FUNCTION] {
            return Err(format!("the wasm imports {name}, which is not a function").into());
        }
        let short = format!("_{}", names.len());
        names.push(name.to_owned());
        Ok(Some(entry(
            &[b"_", short.as_bytes()],
            FUNCTION,
            import.number()?,
        )))
    })?;
    Ok((wasm, names))
}

/// The module with each function named for its place in [`order::by_likeness`]. Moving functions
/// means renumbering every call, which wasm-opt does when it sorts them by name.
pub fn name_in_order(wasm: &[u8], imports: usize) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    edit_list(wasm, CODE_SECTION, |code| {
        bodies.push(code.sized()?);
        Ok(None)
    })?;
    let mut places = vec![0; bodies.len()];
    for (place, function) in order::by_likeness(&bodies).into_iter().enumerate() {
        places[function] = place;
    }
    let (mut names, mut section) = (Vec::new(), Vec::new());
    push_number(&mut names, places.len());
    for (function, place) in places.into_iter().enumerate() {
        push_number(&mut names, imports + function);
        push_sized(&mut names, format!("f{place:06}").as_bytes());
    }
    push_sized(&mut section, b"name");
    section.push(FUNCTION_NAMES);
    push_sized(&mut section, &names);
    let mut named = [wasm, &[CUSTOM_SECTION]].concat();
    push_sized(&mut named, &section);
    Ok(named)
}

/// The module with its section of names emptied. wasm-opt warns of those that the splitter writes.
pub fn without_names(wasm: &[u8]) -> Result<Vec<u8>> {
    replace_custom_section(wasm, b"name", b"\x04name")
}

/// The module with new contents for the custom section of this name.
pub fn replace_custom_section(wasm: &[u8], name: &[u8], contents: &[u8]) -> Result<Vec<u8>> {
    edit_sections(wasm, |id, section| {
        let is_named = id == CUSTOM_SECTION && Reader(section).sized()? == name;
        Ok(if is_named { contents } else { section }.to_vec())
    })
}

fn edit_sections<'a>(
    wasm: &'a [u8],
    mut edit: impl FnMut(u8, &'a [u8]) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let mut module = Reader(wasm);
    let mut edited = module.take(HEADER_LENGTH)?.to_vec();
    while !module.0.is_empty() {
        let id = module.take(1)?[0];
        edited.push(id);
        push_sized(&mut edited, &edit(id, module.sized()?)?);
    }
    Ok(edited)
}

/// Rewrites a section. `edit` reads one entry, and gives its replacement or drops it.
fn edit_list<'a>(
    wasm: &'a [u8],
    section_id: u8,
    mut edit: impl FnMut(&mut Reader<'a>) -> Result<Option<Vec<u8>>>,
) -> Result<Vec<u8>> {
    edit_sections(wasm, |id, section| {
        if id != section_id {
            return Ok(section.to_vec());
        }
        let mut list = Reader(section);
        let entries = (0..list.number()?).filter_map(|_| edit(&mut list).transpose());
        let entries = entries.collect::<Result<Vec<_>>>()?;
        let mut edited = Vec::new();
        push_number(&mut edited, entries.len());
        edited.extend(entries.concat());
        Ok(edited)
    })
}

fn entry(names: &[&[u8]], kind: u8, index: usize) -> Vec<u8> {
    let mut entry = Vec::new();
    names.iter().for_each(|name| push_sized(&mut entry, name));
    entry.push(kind);
    push_number(&mut entry, index);
    entry
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        Ok(self.0.split_off(..length).ok_or("the wasm is cut short")?)
    }

    /// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
    fn number(&mut self) -> Result<usize> {
        let byte = usize::from(self.take(1)?[0]);
        Ok(if byte < 0x80 {
            byte
        } else {
            (byte & 0x7f) | (self.number()? << 7)
        })
    }

    fn sized(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.take(length)
    }
}

pub fn push_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub fn push_sized(bytes: &mut Vec<u8>, contents: &[u8]) {
    push_number(bytes, contents.len());
    bytes.extend(contents);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(sections: &[u8]) -> Vec<u8> {
        [b"\0asm\x01\0\0\0", sections].concat()
    }

    #[test]
    fn imports_are_numbered_and_other_sections_untouched() {
        let wasm = module(b"\x02\x0e\x01\x04glue\x04long\0\x81\x01\x0a\x01\0");
        let numbered = module(b"\x02\x09\x01\x01_\x02_0\0\x81\x01\x0a\x01\0");
        assert_eq!(
            number_imports(&wasm).unwrap(),
            (numbered, vec!["long".into()])
        );
    }

    #[test]
    fn unused_exports_are_dropped() {
        let wasm = module(b"\x07\x09\x02\x01a\0\x05\x01b\x02\0");
        let kept = keep_exports(&wasm, |name| name == "b").unwrap();
        assert_eq!(kept, module(b"\x07\x05\x01\x01b\x02\0"));
    }
}
