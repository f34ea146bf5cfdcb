//! Splits the wasm in two: what the first move needs, and what `src/ui/later.rs` loads afterwards.

use std::fs;
use std::path::Path;

use wasm_split_cli_support::{Options, transform};

use super::{panics, replace_once, wasm};
use crate::process::{Run, command};
use crate::{Result, empty_folder, target, tools};

/// The splitter follows the linker's relocations to learn what reaches what.
pub const FLAGS: [&str; 2] = ["--cfg=split", "-Clink-args=--emit-relocs"];

/// Leptos's server functions export these stream classes from every app, used or not.
const UNUSED_CLASSES: &str = "intounderlying";

/// The import by which the first half asks for the second. `src/shell/later.js` supplies it.
const LOADER: &str = "__wasm_split_load_later";

pub struct Halves {
    pub first: Vec<u8>,
    pub later: Vec<u8>,
    /// wasm-bindgen's JavaScript for the first half.
    pub glue: String,
}

/// Whether the second half imports this export of the first.
pub fn is_shared(export: &str) -> bool {
    export.starts_with("__wasm_split") || ["memory", "__indirect_function_table"].contains(&export)
}

/// wasm-bindgen drops the relocations, so this starts from the compiler's own output.
pub fn split(compiled: &Path) -> Result<Halves> {
    let (wasm, folder) = (panics::strip(&fs::read(compiled)?)?, target("split"));
    let wasm = wasm::keep_exports(&wasm, |export| {
        !export.to_lowercase().contains(UNUSED_CLASSES)
    })?;
    let first = folder.join("facedown.wasm");
    empty_folder(&folder)?;
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path, options.link_name) =
        (&folder, &first, "./later.js");
    let split = transform(options).map_err(|error| format!("the wasm would not split: {error}"))?;
    let [later] = &split.split_modules[..] else {
        return Err(
            "the page loads exactly one later file: keep to one `wasm_split` module".into(),
        );
    };
    command(tools::wasm_bindgen("wasm-bindgen")?)
        .args([
            "--target=web",
            "--no-typescript",
            "--keep-lld-exports",
            "--out-dir",
        ])
        .args([&folder, &first])
        .run()?;
    // The page's scripts share one scope, so the loader joins the other imports by its name.
    let glue = fs::read_to_string(folder.join("facedown.js"))?;
    let glue = replace_once(&glue, "import * as import1 from \"./later.js\"\n", "")?;
    let glue = replace_once(&glue, "        \"./later.js\": import1,\n", "")?;
    let imports = "    const import0 = {\n";
    let glue = replace_once(
        &glue,
        imports,
        &format!("{imports}        {LOADER}: {LOADER},\n"),
    )?;
    Ok(Halves {
        first: fs::read(folder.join("facedown_bg.wasm"))?,
        later: fs::read(later)?,
        glue,
    })
}
