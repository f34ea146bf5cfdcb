//! Turns what trunk builds into the published site.

mod archive;
mod glue;
mod minify;
mod order;
mod page;
mod panics;
mod sizes;
mod split;
mod wasm;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

use crate::process::{Run, cargo, command, path_with};
use crate::{Result, empty_folder, root, step, target, tools};
use page::Parts;
use sizes::Sizes;

/// A flat folder's contents, by name.
type Files = BTreeMap<String, Vec<u8>>;

const PAGES: [&str; 2] = ["index.html", "facedown.html"];

/// How the name of the second wasm file begins.
const LATER: &str = "later-";

/// Only chat apps ask for it, so it is not kept offline.
const PREVIEW: &str = "preview.png";

/// What Rust emits by default. wasm-opt must be told, or it rejects the module.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue";

/// Chosen for the size after gzip, which is not always the smallest before it.
const SHRINK: &str = "--one-caller-inline-max-function-size 40 -Oz -Oz \
    --strip-debug --strip-producers --strip-target-features";
const SORT: &str = "--reorder-functions-by-name";

/// Writes `dist/` and its archive, and prints their sizes.
pub fn build() -> Result<Sizes> {
    publish(&compile()?)
}

/// As `build`, and also writes `target/successor`: a later version, for the tests of updates.
pub fn build_with_successor() -> Result<Sizes> {
    let mut parts = compile()?;
    let sizes = publish(&parts)?;
    // An empty custom section makes another module that does the same.
    for wasm in [&mut parts.wasm, &mut parts.later] {
        wasm.extend(b"\0\x05\x04next");
    }
    write_folder(&target("successor"), &assemble(&parts)?)?;
    Ok(sizes)
}

fn compile() -> Result<Parts> {
    let stage = target("stage");
    let mut trunk = trunk("build")?;
    let wasm_opt = tools::wasm_opt()?;
    step("Compiling");
    trunk.args(["--release", "--dist"]).arg(&stage);
    let flags = [&rustflags(), split::FLAGS[0], split::FLAGS[1]].join("\x1f");
    trunk.env("CARGO_ENCODED_RUSTFLAGS", flags).run()?;

    step("Shrinking");
    let split::Halves { first, later, glue } =
        split::split(&target("wasm32-unknown-unknown/release/facedown.wasm"))?;
    let reachable = glue::enclose(&glue)?;
    let is_used = |export: &str| {
        split::is_shared(export) || glue::mentions(&reachable, &format!("wasm.{export}"))
    };
    let wasm = wasm::keep_exports(&first, is_used)?;
    let (wasm, imports) = wasm::number_imports(&optimise(
        &wasm_opt,
        &wasm,
        &format!("--zero-filled-memory {SHRINK}"),
    )?)?;
    let wasm = optimise(&wasm_opt, &wasm::name_in_order(&wasm, imports.len())?, SORT)?;
    let glue = glue::enclose(&glue::number_imports(&glue, &imports)?)?;
    Ok(Parts {
        wasm,
        // This half finds the memory already in use, so it may not take it to be zero.
        later: optimise(&wasm_opt, &wasm::without_names(&later)?, SHRINK)?,
        glue,
        stage: read_folder(&stage)?,
    })
}

fn optimise(wasm_opt: &Path, wasm: &[u8], passes: &str) -> Result<Vec<u8>> {
    let file = target("optimised.wasm");
    fs::write(&file, wasm)?;
    let flags = WASM_FEATURES.split(' ').chain(passes.split(' '));
    command(wasm_opt)
        .args(flags)
        .arg(&file)
        .arg("--output")
        .arg(&file)
        .run()?;
    Ok(fs::read(file)?)
}

fn publish(parts: &Parts) -> Result<Sizes> {
    let files = assemble(parts)?;
    let (dist, archive) = (root().join("dist"), target("facedown.zip"));
    write_folder(&dist, &files)?;
    fs::write(&archive, archive::zip("facedown", &files)?)?;
    let sizes = Sizes::of(&files)?;
    println!(
        "{sizes}\nWrote {} and {}",
        dist.display(),
        archive.display()
    );
    Ok(sizes)
}

/// A trunk command that has everything it needs, and so downloads nothing itself.
pub fn trunk(verb: &str) -> Result<Command> {
    tools::wasm_target()?;
    let mut trunk = command(tools::trunk()?);
    trunk.env("PATH", path_with(&[&tools::wasm_bindgen("wasm-bindgen")?])?);
    cargo("fetch --locked").run()?;
    // Trunk reads NO_COLOR as a boolean, and stops at the customary `1`.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    trunk.args([verb, "--offline", "--skip-version-check"]);
    Ok(trunk)
}

/// The project's flags, and others that keep this computer's folders out of panic messages.
pub fn rustflags() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let sources = cargo_home
        .iter()
        .map(|home| home.join("registry").join("src"));
    let registries = sources.flat_map(fs::read_dir).flatten().flatten();
    let sysroot = command("rustc").args(["--print", "sysroot"]).printed();
    let library = sysroot.map(|sysroot| Path::new(&sysroot).join("lib/rustlib/src/rust/library"));
    let folders = library
        .into_iter()
        .chain(registries.map(|entry| entry.path()));
    let flags = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    // Flags given in the environment replace those of the configuration, so repeat them.
    let config = include_str!("../../../.cargo/config.toml");
    let lists = page::between(config, "rustflags = [", "]");
    let configured = lists.flat_map(|list| list.split('"').skip(1).step_by(2).map(str::to_owned));
    configured.chain(flags).collect::<Vec<_>>().join("\x1f")
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_file() && !name.starts_with('.') {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn write_folder(folder: &Path, files: &Files) -> Result {
    empty_folder(folder)?;
    Ok(files
        .iter()
        .try_for_each(|(name, contents)| fs::write(folder.join(name), contents))?)
}

/// Every file of the site.
fn assemble(parts: &Parts) -> Result<Files> {
    let mut files = read_folder(&root().join("public"))?;
    let wasm_name = format!("facedown-{}.wasm", fingerprint([&parts.wasm]));
    let later_name = format!("{LATER}{}.wasm", fingerprint([&parts.later]));
    let site_url = env::var("FACEDOWN_URL").ok().filter(|url| !url.is_empty());
    let pages = [
        parts.site(&wasm_name, &later_name, site_url.as_deref())?,
        parts.one_file(&files)?,
    ];
    let worker = parts.text("service-worker.js")?;
    files.insert(wasm_name, parts.wasm.clone());
    files.insert(later_name, parts.later.clone());

    let assets = files.iter().filter(|(name, _)| *name != PREVIEW);
    let assets: BTreeMap<_, _> = assets.map(|(name, file)| (name, integrity(file))).collect();
    // Names and hashes are plain ASCII, for which Rust's debug form is also JSON.
    let contents = format!(r#""pages":{PAGES:?},"assets":{assets:?}"#);
    let version = fingerprint(pages.iter().chain([&worker, &contents]));
    let build = format!(r#""version":"{version}",{contents}"#);
    let worker = replace_once(&worker, r#""build":"here""#, &build)?;

    files.insert("service-worker.js".into(), minify::js(&worker).into());
    for (name, page) in PAGES.into_iter().zip(pages) {
        let ending = format!(r#"<data value="{version}"></data></body>"#);
        files.insert(name.into(), replace_once(&page, "</body>", &ending)?.into());
    }
    Ok(files)
}

/// A short name that changes whenever any of `contents` does.
fn fingerprint(contents: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hash = Hash::new();
    contents.into_iter().for_each(|part| hash.update(part));
    hash.finalize()[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// A hash in the form that security policies and `fetch` take.
fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Hash::hash(contents)))
}

/// Fails where `replace` would silently do nothing, as it might after an edit or a new tool.
fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    match text.matches(old).count() {
        1 => Ok(text.replace(old, new)),
        count => Err(format!("the build expected one `{old}`, and found {count}").into()),
    }
}
