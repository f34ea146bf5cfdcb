//! Facedown's build commands. They need Rust alone, and fetch the rest into `target/`.

mod check;
mod process;
mod serve;
mod site;
mod tools;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Every failure ends the command with one message, so errors need no more structure than that.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [port]            build the site and serve it on this computer
  watch                   serve a debug build that reloads at each edit
  build                   write dist/ and target/facedown.zip, and print their sizes
  test [stage [filter]]   run the tests: native, browser and e2e, or the one stage named
  test engines            play in Firefox and WebKit
  lint                    rustfmt, clippy, rustdoc, ESLint, tsc and actionlint
  bench [folder...]       measure speed, and compare start-up with other sites' folders";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["serve"] => serve::release(None),
        ["serve", port] => serve::release(Some(port)),
        ["watch"] => serve::watch(),
        ["build"] => site::build().and_then(|sizes| sizes.check_budget()),
        ["test"] => check::all_tests(),
        ["test", stage, ref filter @ ..] => check::test(stage, filter),
        ["lint"] => check::lint(),
        ["bench", ref options @ ..] => check::bench(options),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("`{}` is not a command.\n\n{USAGE}", arguments.join(" ")).into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The top of the checkout.
fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

/// A place for something that can be made again.
fn target(name: &str) -> PathBuf {
    root().join("target").join(name)
}

/// Tells the user what is happening, set apart from the output of the tools.
fn step(message: impl std::fmt::Display) {
    eprintln!("==> {message}");
}

/// Leaves an empty folder at `path`, whatever was there.
fn empty_folder(path: &Path) -> Result {
    if path.exists() {
        std::fs::remove_dir_all(path)
            .map_err(|error| format!("cannot empty {}: {error}", path.display()))?;
    }
    Ok(std::fs::create_dir_all(path)?)
}
