//! Getting a maker's archive, which must have the SHA-256 that `xtask/tools.sha256` gives it.

use std::fs;
use std::path::Path;

use crate::hash;
use crate::process::{Run, command};
use crate::task::Result;

const PINS: &str = include_str!("../../tools.sha256");

/// Downloads an archive, checks it, and unpacks it in `folder`.
pub fn download(address: &str, folder: &Path) -> Result {
    let pinned = pin(address).ok_or(format!("xtask/tools.sha256 has no sum for {address}"))?;
    eprintln!("    downloading {address}");
    let archive = folder.join("archive");
    // Windows and macOS ship curl too. It is set to give up soon where there is no way out.
    command("curl")
        .args(["--fail", "--location", "--connect-timeout", "8"])
        .args(["--speed-limit", "1000", "--speed-time", "20"])
        .args(["--progress-bar", address, "--output"])
        .arg(&archive)
        .run()?;
    let unpacked = check(&fs::read(&archive)?, pinned).and_then(|()| unpack(address, folder));
    fs::remove_file(archive)?;
    unpacked
}

fn pin(address: &str) -> Option<&'static str> {
    let mut pins = PINS.lines().filter_map(|line| line.split_once("  "));
    pins.find_map(|(sum, pinned)| (pinned == address).then_some(sum))
}

fn check(archive: &[u8], pinned: &str) -> Result {
    let sum = hash::hex(archive);
    if sum != pinned {
        return Err(format!("the download is refused: its SHA-256 is {sum}, not {pinned}").into());
    }
    Ok(())
}

fn unpack(address: &str, folder: &Path) -> Result {
    // The tar of Windows and macOS reads zip files. GNU's, which Git for Windows adds, does not.
    let (program, flags) = match std::env::var_os("SystemRoot") {
        Some(windows) => (Path::new(&windows).join("System32/tar.exe"), "-xf"),
        None if address.ends_with(".zip") => ("unzip".into(), "-q"),
        None => ("tar".into(), "-xf"),
    };
    command(program)
        .current_dir(folder)
        .args([flags, "archive"])
        .run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_pinned_bytes_pass() {
        let sha256_of_abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert!(check(b"abc", sha256_of_abc).is_ok());
        assert!(check(b"abd", sha256_of_abc).is_err());
    }

    #[test]
    fn an_address_with_no_sum_is_not_asked_for() {
        let error = download("unpinned:tool.zip", Path::new("nowhere")).unwrap_err();
        assert!(error.to_string().contains("has no sum"));
    }

    #[test]
    fn each_pin_is_a_whole_sum_of_its_own() {
        let lines = PINS
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        for (sum, address) in lines.map(|line| line.split_once("  ").unwrap()) {
            assert!(
                sum.len() == 64 && sum.chars().all(|c| c.is_ascii_hexdigit()),
                "{address}"
            );
            assert_eq!((pin(address), PINS.matches(sum).count()), (Some(sum), 1));
        }
    }
}
