//! The formatters, linters and type checker.

use crate::node::script;
use crate::process::{Run, cargo, command};
use crate::task::{Result, step};
use crate::tools::{self, WASM_TARGET};

pub fn run() -> Result {
    tools::wasm_target()?;
    step("Checking the Rust");
    cargo("fmt --all --check").run()?;
    for scope in ["--workspace".into(), format!("--target {WASM_TARGET}")] {
        cargo(&format!(
            "clippy --locked {scope} --all-targets -- --deny warnings"
        ))
        .run()?;
    }
    cargo("doc --locked --no-deps --lib")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;
    step("Checking the JavaScript");
    script("node_modules/eslint/bin/eslint.js")?
        .args(["--max-warnings", "0"])
        .run()?;
    // A service worker's globals clash with a page's, and the generators' packages have no types.
    for project in [
        "tsconfig.json",
        "xtask/tsconfig.worker.json",
        "xtask/tsconfig.generators.json",
    ] {
        script("node_modules/typescript/bin/tsc")?
            .args(["--project", project])
            .run()?;
    }
    step("Checking the CSS");
    script("node_modules/prettier/bin/prettier.cjs")?
        .args(["--check", "style"])
        .run()?;
    step("Checking the workflows");
    command(tools::actionlint()?)
        .args([".github/workflows/ci.yml", ".github/workflows/soak.yml"])
        .run()
}
