//! The site as a zip file, the one archive that every desktop opens by itself.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files::Files;
use crate::task::Result;

/// Writes an archive that unpacks to `files` in a new folder, `facedown`.
pub fn write(path: &Path, files: &Files) -> Result {
    let mut archive = ZipWriter::new(File::create(path)?);
    for (name, contents) in files {
        archive.start_file(format!("facedown/{name}"), SimpleFileOptions::default())?;
        archive.write_all(contents)?;
    }
    archive.finish()?;
    Ok(())
}
