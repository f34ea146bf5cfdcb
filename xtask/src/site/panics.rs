//! Turns each panic into a bare trap, as `panic = "immediate-abort"` would if it were stable.
//!
//! The messages, file names and formatting behind panics are a tenth of the download. The page
//! still reports the trap, and `trunk serve` keeps the messages.
//!
//! This edits the linker's output in place and removes relocations. The splitter, which runs next,
//! then finds all that only panics used to be unreachable.

use std::ops::Range;

use wasmparser::{DataKind, KnownCustom, Name, Operator, Parser, Payload, RelocationType, TypeRef};

use super::wasm::{push_number, push_sized};
use crate::Result;

/// Parts of the mangled names of functions that do nothing but panic.
const PANICKING: &[&str] = &[
    "11begin_panic",
    "4core9panicking",
    "13unwrap_failed",
    "13expect_failed",
    "16slice_index_fail",
    "16slice_error_fail",
    "17len_mismatch_fail",
    "17capacity_overflow",
    "18handle_alloc_error",
    "panic_already_",
    // Two `Debug` implementations that serve only messages such as `unwrap`'s.
    "JsValue$u20$as$u20$core..fmt..Debug",
    "QuickInitGuard$u20$as$u20$core..fmt..Debug",
];

const UNREACHABLE: u8 = 0x00;
/// Four, padded to the five bytes that the linker leaves. Not zero, which would read as `None`.
const NOWHERE: [u8; 5] = [0x84, 0x80, 0x80, 0x80, 0];

pub fn strip(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut code_start) = (0, 0);
    let (mut bodies, mut memory, mut panicking) = (Vec::new(), Vec::new(), Vec::new());
    let mut relocations = None;
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                let kinds = section.into_imports().flatten().map(|import| import.ty);
                imports = kinds
                    .filter(|kind| matches!(kind, TypeRef::Func(_)))
                    .count();
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start as usize,
            Payload::CodeSectionEntry(body) => bodies.push(span(body.range())),
            Payload::DataSection(section) => {
                for segment in section {
                    load(&segment?, &mut memory)?;
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Name(names) => panicking = panicking_functions(names)?,
                KnownCustom::Reloc(list) if section.name() == "reloc.CODE" => {
                    relocations = Some(list)
                }
                _ => {}
            },
            _ => {}
        }
    }
    let relocations = relocations.ok_or("the wasm has no relocations")?;
    let trapped: Vec<_> = panicking
        .iter()
        .map(|function| bodies[function - imports].clone())
        .collect();

    let mut edited = wasm.to_vec();
    for body in &trapped {
        // The first zero says that there are no locals, and the last byte is the body's `end`.
        edited[body.start..body.end - 1].fill(UNREACHABLE);
    }
    let mut entries = relocations.entries().into_iter_with_offsets().peekable();
    let (mut kept, mut count) = (Vec::<u8>::new(), 0);
    while let Some(entry) = entries.next() {
        let (start, entry) = entry?;
        let end = entries.peek().and_then(|next| next.as_ref().ok());
        let end = end.map_or(relocations.entries().range().end, |(start, _)| *start);
        let at = code_start + entry.offset as usize;
        if trapped.iter().any(|body| body.contains(&at)) {
            continue;
        }
        // With an addend, the address may be the end of whatever lies before a location.
        let is_symbol = entry.ty == RelocationType::MemoryAddrSleb && entry.addend == 0;
        if is_symbol && is_location(&memory, address(&wasm[at..at + 5])) {
            edited[at..at + 5].copy_from_slice(&NOWHERE);
            continue;
        }
        kept.extend(&wasm[span(start..end)]);
        count += 1;
    }
    let mut section = Vec::new();
    push_sized(&mut section, b"reloc.CODE");
    push_number(&mut section, relocations.section_index() as usize);
    push_number(&mut section, count);
    section.extend(kept);
    super::wasm::replace_custom_section(&edited, b"reloc.CODE", &section)
}

fn span(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

fn panicking_functions(names: wasmparser::NameSectionReader) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for subsection in names {
        if let Name::Function(functions) = subsection? {
            let panics = |name: &str| PANICKING.iter().any(|part| name.contains(part));
            let functions = functions.into_iter().flatten();
            found.extend(
                functions
                    .filter(|f| panics(f.name))
                    .map(|f| f.index as usize),
            );
        }
    }
    Ok(found)
}

/// Copies a segment to where it will lie in memory.
fn load(segment: &wasmparser::Data, memory: &mut Vec<u8>) -> Result {
    if let DataKind::Active { offset_expr, .. } = &segment.kind
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        let (start, end) = (value as usize, value as usize + segment.data.len());
        memory.resize(memory.len().max(end), 0);
        memory[start..end].copy_from_slice(segment.data);
    }
    Ok(())
}

fn address(padded: &[u8]) -> usize {
    padded
        .iter()
        .rev()
        .fold(0, |address, byte| address << 7 | usize::from(byte & 0x7f))
}

/// Whether a `core::panic::Location` lies here. It begins with the name of a source file, which,
/// unlike any other `&str`, is followed by a zero. Only the message of a panic ever reads one.
fn is_location(memory: &[u8], at: usize) -> bool {
    let word = |at: usize| Some(u32::from_le_bytes(*memory.get(at..)?.first_chunk()?) as usize);
    let file = || memory.get(word(at)?..=word(at)? + word(at + 4)?);
    file().is_some_and(|file| file.ends_with(b".rs\0") && file.is_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_location_is_told_from_other_strings() {
        let memory = |text: &[u8]| [b"\x08\0\0\0\x04\0\0\0", text].concat();
        assert!(is_location(&memory(b"a.rs\0"), 0));
        assert!(!is_location(&memory(b"a.rs."), 0));
        assert!(!is_location(&memory(b"card\0"), 0));
        assert!(!is_location(&memory(b"a.rs\0"), 12));
    }

    #[test]
    fn padded_addresses_are_read() {
        assert_eq!(address(&NOWHERE), 4);
        assert_eq!(address(&[0x81, 0x80, 0xc0, 0x80, 0]), (1 << 20) + 1);
    }
}
