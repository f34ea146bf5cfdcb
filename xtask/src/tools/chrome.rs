//! The browser that the tests run in, and the driver that matches it.

use std::path::{Path, PathBuf};

use super::install::{
    Source, Tool, Wanted, curl, download, find_under, first_version_in, version_of,
};
use super::{for_this_computer, remedy};
use crate::process::{Run, command, is_root, on_path};
use crate::{Result, empty_folder, step, target};

const NAMES: [&str; 5] = [
    "chromium",
    "google-chrome",
    "chromium-browser",
    "chrome",
    "Google Chrome for Testing",
];

const USUAL_PLACES: [&str; 4] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
];

const APT_INSTALL: &str = "apt-get install --yes chromium chromium-driver";

/// Chrome or Chromium: the one named by `CHROME`, else an installed one, else a download.
pub fn browser() -> Result<PathBuf> {
    if let Some(chosen) = std::env::var_os("CHROME").map(PathBuf::from) {
        let missing = format!("CHROME is set to {}, which is not a file", chosen.display());
        return Ok(chosen.is_file().then_some(chosen).ok_or(missing)?);
    }
    if let Some(browser) = installed() {
        return Ok(browser);
    }
    let folder = target("tools").join("chrome");
    step(format!(
        "Getting Chrome for Testing, once, into {}",
        folder.display()
    ));
    empty_folder(&folder)?;
    if let Some(Err(error)) = for_testing("chrome", "STABLE").map(|zip| download(&zip, &folder)) {
        eprintln!("    {error}");
    }
    installed()
        .or_else(|| from_apt().and_then(|()| installed()))
        .ok_or_else(|| {
            let remedy = remedy(
                &format!("sudo {APT_INSTALL}"),
                "google-chrome",
                "Google.Chrome",
            );
            format!("Chrome could not be installed. Run this, then try again:\n\n    {remedy}")
                .into()
        })
}

pub fn driver(browser: &Path) -> Result<PathBuf> {
    let major = major_version(browser)
        .ok_or_else(|| format!("{} does not say which version it is", browser.display()))?
        .to_string();
    let mut driver = Tool {
        program: "chromedriver",
        wanted: Wanted::Exactly(major.clone()),
        sources: Vec::new(),
        remedy: if on_path("chromium").is_some() && on_path("apt-get").is_some() {
            format!("sudo {APT_INSTALL}")
        } else {
            format!("npm install --global chromedriver@{major}")
        },
    };
    if let Some(found) = driver.find() {
        return Ok(found);
    }
    driver
        .sources
        .push(Source::Release(for_testing("chromedriver", &major)));
    driver
        .get()
        .or_else(|error| from_apt().and_then(|()| driver.find()).ok_or(error))
}

fn installed() -> Option<PathBuf> {
    let downloads = target("tools").join("chrome");
    let on_path = NAMES.into_iter().filter_map(on_path);
    let usual = USUAL_PLACES.into_iter().map(PathBuf::from);
    let downloaded = NAMES
        .into_iter()
        .filter_map(|name| find_under(&downloads, name));
    let mut candidates = on_path.chain(usual).chain(downloaded);
    candidates.find(|browser| browser.is_file() && major_version(browser).is_some())
}

fn major_version(browser: &Path) -> Option<u32> {
    if !cfg!(windows) {
        return version_of(browser)?.first().copied();
    }
    // On Windows `--version` opens a window, but a neighbouring file is named for the version.
    let neighbours = std::fs::read_dir(browser.parent()?).ok()?.flatten();
    let versions = neighbours.map(|entry| first_version_in(&entry.file_name().to_string_lossy()));
    versions
        .filter(|version| version.len() == 4)
        .map(|version| version[0])
        .max()
}

/// The address of Google's latest archive of `program` in a series: `STABLE` or a major version.
fn for_testing(program: &str, series: &str) -> Option<String> {
    let platform = for_this_computer(["linux64", "", "mac-x64", "mac-arm64", "win64"])?;
    let index = "https://googlechromelabs.github.io/chrome-for-testing";
    let version = curl(&format!("{index}/LATEST_RELEASE_{series}")).printed()?;
    let store = "https://storage.googleapis.com/chrome-for-testing-public";
    Some(format!(
        "{store}/{version}/{platform}/{program}-{platform}.zip"
    ))
}

/// The last resort in a container, whose root user lacks even the libraries that Chrome needs.
fn from_apt() -> Option<()> {
    let apt = on_path("apt-get").filter(|_| is_root())?;
    step(format!("Running `{APT_INSTALL}`"));
    command(&apt).arg("update").run().ok()?;
    let mut install = command(&apt);
    install.env("DEBIAN_FRONTEND", "noninteractive");
    install.args(APT_INSTALL.split(' ').skip(1)).run().ok()
}
