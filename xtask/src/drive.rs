//! The scripts that drive the built site in Chrome: the benchmark, and the capture of Home.

use crate::node::script;
use crate::process::Run;
use crate::task::{Result, root, step};
use crate::tools::chrome;
use crate::trunk;

pub fn bench(options: &[&str]) -> Result {
    let mut bench = script(root().join("xtask/bench/main.js"))?;
    bench.env("CHROME", chrome::browser()?);
    trunk::release()?;
    // Folders are named from where the user stands.
    bench
        .current_dir(std::env::current_dir()?)
        .args(options)
        .run()
}

/// The second build puts the new capture in `dist/`, and compiles nothing.
pub fn capture() -> Result {
    let mut capture = script("xtask/capture/main.js")?;
    capture.env("CHROME", chrome::browser()?);
    trunk::release()?;
    step("Capturing Home");
    capture.run()?;
    trunk::release()
}
