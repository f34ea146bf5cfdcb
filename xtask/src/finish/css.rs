//! One small stylesheet from many, in the CSS of the oldest browsers that work.

use std::path::Path;

use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use super::fallbacks;
use crate::task::Result;

const OLDEST: &str = include_str!("../../../.browserslistrc");

/// `entry` with all that it imports.
pub fn bundle(entry: &Path) -> Result<String> {
    let files = FileProvider::new();
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    lower(bundler.bundle(entry).map_err(|error| error.to_string())?)
}

fn lower(mut sheet: StyleSheet) -> Result<String> {
    let targets = Targets::from(oldest_browsers()?);
    let printing = || PrinterOptions {
        minify: true,
        targets,
        ..Default::default()
    };
    sheet.minify(MinifyOptions {
        targets,
        ..Default::default()
    })?;
    // Printing undoes the nesting, which leaves a plain place after each rule for its fallback.
    let flat = sheet.to_css(printing())?.code;
    let mut sheet =
        StyleSheet::parse(&flat, ParserOptions::default()).map_err(|error| error.to_string())?;
    fallbacks::add(&mut sheet);
    Ok(sheet.to_css(printing())?.code)
}

fn oldest_browsers() -> Result<Browsers> {
    let mut browsers = Browsers::default();
    for line in OLDEST.lines().filter(|line| !line.starts_with('#')) {
        let (browser, version) = line.split_once(" >= ").unwrap_or_default();
        let oldest = match browser {
            "safari" => &mut browsers.safari,
            "ios_saf" => &mut browsers.ios_saf,
            "chrome" => &mut browsers.chrome,
            "firefox" => &mut browsers.firefox,
            _ => return Err(format!("the build cannot read `{line}` in .browserslistrc").into()),
        };
        let (major, minor) = version.split_once('.').unwrap_or((version, "0"));
        *oldest = Some(major.parse::<u32>()? << 16 | minor.parse::<u32>()? << 8);
    }
    Ok(browsers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lowered(css: &str) -> String {
        lower(StyleSheet::parse(css, ParserOptions::default()).unwrap()).unwrap()
    }

    #[test]
    fn new_syntax_is_rewritten() {
        let css = lowered("a { --ink: light-dark(red, tan); @media print { & b { top: 0 } } }");
        assert!(!css.contains("light-dark("), "{css}");
        assert!(css.ends_with("@media print{a b{top:0}}"), "{css}");
    }

    #[test]
    fn the_changing_viewport_falls_back_to_the_plain_one() {
        let css = lowered("a { height: calc(100dvh - 1rem); --top: 2svh }");
        let (usual, fallback) = css.split_once("@supports not").unwrap();
        assert!(usual.contains("100dvh"), "{css}");
        assert!(
            fallback.contains("calc(100vh - 1rem)") && fallback.contains("2vh"),
            "{css}"
        );
    }

    #[test]
    fn a_mix_falls_back_to_the_colour_that_it_has_most_of() {
        for (mix, most) in [
            ("var(--a) 12%, var(--b)", "var(--b)"),
            ("var(--a), var(--b) 30%", "var(--a)"),
            ("70% var(--a), red", "var(--a)"),
            ("var(--a), red", "var(--a)"),
        ] {
            let css = lowered(&format!(
                "@media print {{ a {{ --c: color-mix(in srgb, {mix}) }} }}"
            ));
            let (usual, fallback) = css.split_once("@supports not").unwrap();
            assert!(usual.contains("color-mix("), "{css}");
            assert!(
                fallback.ends_with(&format!("{{a{{--c:{most}}}}}}}")),
                "{css}"
            );
        }
    }
}
