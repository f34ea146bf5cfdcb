//! Facedown's build commands. They need Rust alone, and fetch the rest into `target/`.

mod archive;
mod check;
mod drive;
mod files;
mod finish;
mod hash;
mod lint;
mod node;
mod process;
mod serve;
mod sizes;
mod task;
mod tools;
mod trunk;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [port]            build the site and serve it on this computer
  watch                   serve a debug build that reloads at each edit
  build                   write dist/ and target/facedown.zip, and print their sizes
  capture                 copy Home from the app into the page
  test [stage [filter]]   run the tests: native, browser and e2e, or the one stage named
  test soak               the slow tests: the monkey, memory, and every screen at every size
  test engines            play in Firefox and WebKit
  lint                    rustfmt, clippy, rustdoc, ESLint, tsc, Prettier and actionlint
  bench [folder...]       measure speed, and compare start-up with other sites' folders
  finish                  the last step of a build, which trunk calls";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["serve"] => serve::release(None),
        ["serve", port] => serve::release(Some(port)),
        ["watch"] => serve::watch(),
        ["build"] => trunk::release(),
        ["capture"] => drive::capture(),
        ["finish"] => finish::run(),
        ["test"] => check::all_tests(),
        ["test", stage, ref filter @ ..] => check::test(stage, filter),
        ["lint"] => lint::run(),
        ["bench", ref options @ ..] => drive::bench(options),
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
