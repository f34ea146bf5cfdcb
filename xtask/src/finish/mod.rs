//! Trunk's `post_build` hook, which turns what trunk has staged into the whole product.

mod css;
mod fallbacks;
mod home;
mod languages;
mod page;
mod policy;
mod worker;

use std::path::PathBuf;
use std::{env, fs};

use catalogues::English;

use crate::files::{self, Files, take_text};
use crate::hash;
use crate::task::Result;
use home::Home;
use page::{Edition, Page};

const GLUE: &str = "facedown.js";
const STAGED_WASM: &str = "facedown_bg.wasm";

/// Only the script that `trunk serve` adds, to reload the page, tells a hook that it is being served.
const RELOADER: &str = "__TRUNK_ADDRESS__";

pub fn run() -> Result {
    let folder = |variable| {
        let advice = "`finish` is a step of `trunk build`. Run `cargo xtask build`";
        env::var_os(variable).map(PathBuf::from).ok_or(advice)
    };
    let (source, stage) = (folder("TRUNK_SOURCE_DIR")?, folder("TRUNK_STAGING_DIR")?);
    let mut staged = files::read(&stage)?;
    let locales = source.join("locales");
    let english = English::read(&locales)?;
    let translations = catalogues::translations(&locales, &english)?;
    languages::add(&mut staged, &translations)?;
    let home = Home {
        capture: &fs::read_to_string(source.join("src/shell/home.html"))?,
        english: &english,
        translations: &translations,
        setting,
    };
    let page = home.add_to(&take_text(&mut staged, "index.html")?)?;
    let is_watched = page.contains(RELOADER);
    staged.insert("index.html".into(), page.into());

    let css = css::bundle(&source.join("style/main.css"))?;
    let finished = if setting("TRUNK_PROFILE").as_deref() == Some("release") && !is_watched {
        release(staged.clone(), &css, setting("FACEDOWN_URL").as_deref())?
    } else {
        debug(staged.clone(), &css)?
    };
    for name in staged.keys().filter(|name| !finished.contains_key(*name)) {
        fs::remove_file(stage.join(name))?;
    }
    for (name, contents) in finished {
        fs::write(stage.join(name), contents)?;
    }
    Ok(())
}

/// A variable's value, unless it is empty.
fn setting(variable: &str) -> Option<String> {
    env::var(variable).ok().filter(|value| !value.is_empty())
}

/// Nothing kept offline, which would hide each rebuild, and no policy, which would stop trunk's reloads.
fn debug(mut files: Files, css: &str) -> Result<Files> {
    let page = take_page(&mut files, css, STAGED_WASM)?.write(Edition::Debug)?;
    files.insert(worker::NAME.into(), worker::RETIRING.into());
    files.insert("index.html".into(), page.into());
    Ok(files)
}

fn release(mut files: Files, css: &str, site_url: Option<&str>) -> Result<Files> {
    let wasm = files.remove(STAGED_WASM).ok_or("trunk wrote no wasm")?;
    let wasm_name = format!("facedown-{}.wasm", hash::fingerprint(&wasm));
    let page = Page {
        site_url: site_url.map(page::folder_address).transpose()?,
        wasm_size: wasm.len(),
        ..take_page(&mut files, css, &wasm_name)?
    };
    let script = take_text(&mut files, worker::NAME)?;
    files.insert(wasm_name, wasm);

    let site = page.write(Edition::Site)?;
    let one_file = page.write(Edition::OneFile { files: &files })?;
    let pages = [
        ("index.html", policy::add(&site, policy::SITE)?),
        ("facedown.html", policy::add(&one_file, policy::ONE_FILE)?),
    ];
    let versioned = worker::version(&script, &pages, &files)?;
    files.extend(versioned);
    Ok(files)
}

fn take_page(files: &mut Files, css: &str, wasm_name: &str) -> Result<Page> {
    if files.keys().any(|name| name.starts_with("snippets/")) {
        return Err("the page cannot hold wasm-bindgen's JavaScript snippets: use web-sys".into());
    }
    Ok(Page {
        html: take_text(files, "index.html")?,
        glue: take_text(files, GLUE)?,
        css: css.to_owned(),
        wasm_name: wasm_name.to_owned(),
        wasm_size: 0,
        site_url: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn staged() -> Files {
        [
            ("index.html", include_str!("../../../index.html")),
            (
                worker::NAME,
                include_str!("../../../src/shell/service-worker.js"),
            ),
            (GLUE, "let wasm_bindgen;"),
            (STAGED_WASM, "wasm"),
            ("icon.svg", "<svg/>"),
            ("preview.png", "picture"),
            ("data/maps/world.svg", "land"),
        ]
        .map(|(name, text)| (name.to_owned(), text.into()))
        .into()
    }

    fn released(files: Files, site_url: Option<&str>, name: &str) -> String {
        take_text(&mut release(files, "a{}", site_url).unwrap(), name).unwrap()
    }

    #[test]
    fn a_change_to_any_file_that_is_kept_makes_a_new_version() {
        let version = |files| {
            let page = released(files, None, "index.html");
            page.split_once("<data value=").unwrap().1.to_owned()
        };
        assert_eq!(version(staged()), version(staged()));
        for name in staged().into_keys() {
            let mut files = staged();
            files.get_mut(&name).unwrap().push(b' ');
            let is_new = version(files) != version(staged());
            assert_eq!(is_new, name != "preview.png", "{name}");
        }
    }

    #[test]
    fn data_is_kept_by_the_worker_and_carried_by_the_one_file() {
        let kept = format!(r#""data/maps/world.svg":"{}""#, hash::integrity(b"land"));
        assert!(released(staged(), None, worker::NAME).contains(&kept));
        let carried = r#"data-file="data/maps/world.svg" data-type="image/svg+xml""#;
        assert!(released(staged(), None, "facedown.html").contains(carried));
        assert!(!released(staged(), None, "index.html").contains(carried));
    }

    #[test]
    fn the_address_of_the_site_may_lack_its_final_slash() {
        for end in ["", "/", "/\n", "/index.html", "/facedown.html"] {
            let url = &format!("https://a.example/b{end}");
            let page = released(staged(), Some(url), "index.html");
            assert!(page.contains(r#""https://a.example/b/preview.png""#));
            let page = released(staged(), Some(url), "facedown.html");
            assert!(page.contains(r#"data-site="https://a.example/b/""#));
        }
        for bad in [
            "a.example",
            "https://",
            "https:///b",
            "https://a.example/#/",
        ] {
            assert!(release(staged(), "", Some(bad)).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_debug_build_has_its_styles_and_keeps_nothing_offline() {
        let mut files = debug(staged(), "a{}").unwrap();
        let page = take_text(&mut files, "index.html").unwrap();
        assert!(page.contains("<style>a{}</style>") && !page.contains("offline.js"));
        assert!(files.contains_key(STAGED_WASM));
        assert_eq!(files[worker::NAME], worker::RETIRING.as_bytes());
    }
}
