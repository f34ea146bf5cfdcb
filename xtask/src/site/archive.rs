//! Writes a zip file, the one archive that every desktop opens by itself.

use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::Files;
use crate::Result;

const FORMAT_VERSION: u16 = 20;
const DEFLATED: u16 = 8;
/// 1 January 1980, where zip's calendar begins: the same files always make the same archive.
const DATE: u16 = 0x21;

/// An archive that unpacks to `files` in a new `folder`.
pub fn zip(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, contents) in files {
        let name = format!("{folder}/{name}");
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(contents)?;
        let packed = encoder.finish()?;
        let mut crc = Crc::new();
        crc.update(contents);

        // These fields stand both before the file and in the directory at the end.
        let (flags, time, extra_length) = (0, 0, 0);
        let fields = [
            [FORMAT_VERSION, flags, DEFLATED, time, DATE]
                .map(u16::to_le_bytes)
                .concat(),
            [crc.sum(), length(&packed)?, length(contents)?]
                .map(u32::to_le_bytes)
                .concat(),
            [name.len().try_into()?, extra_length]
                .map(u16::to_le_bytes)
                .concat(),
        ]
        .concat();
        let (made_by, offset) = (
            FORMAT_VERSION.to_le_bytes(),
            length(&archive)?.to_le_bytes(),
        );
        let (no_attributes, name) = ([0; 10], name.as_bytes());
        directory.extend(
            [
                b"PK\x01\x02",
                &made_by[..],
                &fields,
                &no_attributes,
                &offset,
                name,
            ]
            .concat(),
        );
        archive.extend([b"PK\x03\x04", &fields[..], name, &packed].concat());
    }
    let (disk, count) = (0, files.len().try_into()?);
    let counts = [disk, disk, count, count].map(u16::to_le_bytes).concat();
    let place = [length(&directory)?, length(&archive)?]
        .map(u32::to_le_bytes)
        .concat();
    let no_comment = [0; 2];
    Ok([
        &archive[..],
        &directory,
        b"PK\x05\x06",
        &counts,
        &place,
        &no_comment,
    ]
    .concat())
}

fn length(bytes: &[u8]) -> Result<u32> {
    Ok(bytes.len().try_into()?)
}
