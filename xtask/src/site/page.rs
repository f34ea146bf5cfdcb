//! The two pages. Each holds its styles and scripts, so only the wasm costs another request.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Files, PREVIEW, integrity, minify, replace_once};
use crate::Result;

const CHARSET: &str = r#"<meta charset="utf-8">"#;
const DEV_SCRIPT: &str = r#"<script type="module" src="edition-dev.js"></script>"#;
const GLUE: &str = "facedown.js";

/// What both pages are made from.
pub struct Parts {
    pub wasm: Vec<u8>,
    /// The second half of the wasm.
    pub later: Vec<u8>,
    pub glue: String,
    /// What trunk wrote.
    pub stage: Files,
}

impl Parts {
    pub fn text(&self, name: &str) -> Result<String> {
        text(&self.stage, name)
    }

    /// index.html. Chat apps follow only an absolute address to the picture, hence `site_url`.
    pub fn site(
        &self,
        wasm_name: &str,
        later_name: &str,
        site_url: Option<&str>,
    ) -> Result<String> {
        let mut page = self.page("edition-site.js")?;
        if let Some(url) = site_url {
            if !url.starts_with("http") || url.contains(['"', '<', ' ']) {
                return Err(format!("FACEDOWN_URL is `{url}`, which is not a web address").into());
            }
            let absolute = format!("{}/{PREVIEW}", url.trim_end_matches('/'));
            page = replace_once(&page, PREVIEW, &absolute)?;
        }
        let allowed =
            "connect-src 'self';img-src 'self' data:;manifest-src 'self';worker-src 'self'";
        let preload = format!(
            r#"<link id="wasm" rel="preload" href="{wasm_name}" data-later="{later_name}" as="fetch" crossorigin>"#
        );
        begin_head(&page, allowed, &preload)
    }

    /// facedown.html, which names no other file.
    pub fn one_file(&self, public: &Files) -> Result<String> {
        let for_a_site = [
            r#"<link rel="manifest""#,
            r#"<link rel="apple-touch-icon""#,
            r#"<meta property="og:"#,
            r#"<meta name="twitter:"#,
        ];
        let page = for_a_site
            .into_iter()
            .fold(self.page("edition-file.js")?, without_tags);
        let icon = BASE64_STANDARD.encode(text(public, "icon.svg")?);
        let page = replace_once(
            &page,
            "icon.svg",
            &format!("data:image/svg+xml;base64,{icon}"),
        )?;
        let embed = |id, wasm| {
            format!(
                r#"<script id="{id}" type="application/wasm">{}</script>"#,
                BASE64_STANDARD.encode(wasm)
            )
        };
        let data = embed("wasm", &self.wasm) + &embed("later", &self.later) + "</body>";
        begin_head(&replace_once(&page, "</body>", &data)?, "img-src data:", "")
    }

    /// Trunk's page with its stylesheets, and the script that starts at `entry`, written into it.
    fn page(&self, entry: &str) -> Result<String> {
        let mut page = without_tags(minify::html(&self.text("index.html")?), "<link data-trunk");
        let link = r#"<link rel="stylesheet" href="./"#;
        let links: Vec<String> = between(&page, link, ">").map(str::to_owned).collect();
        for rest in links {
            let css = minify::css(&self.text(rest.split('"').next().unwrap_or(""))?);
            page = replace_once(
                &page,
                &format!("{link}{rest}>"),
                &format!("<style>{css}</style>"),
            )?;
        }
        page = page.replace("</style><style>", "");
        let script = minify::js(&self.bundle(entry, &mut Vec::new())?);
        replace_once(
            &page,
            DEV_SCRIPT,
            &format!(r#"<script type="module">{script}</script>"#),
        )
    }

    /// A module with what it imports put in place of each import, once. They share one scope.
    fn bundle(&self, module: &str, included: &mut Vec<String>) -> Result<String> {
        if included.iter().any(|name| name == module) {
            return Ok(String::new());
        }
        included.push(module.to_owned());
        if module == GLUE {
            return Ok(self.glue.clone());
        }
        let mut script = String::new();
        for line in self.text(module)?.lines() {
            match between(line, " from './", "';").next() {
                Some(imported) => script += &self.bundle(imported, included)?,
                None => script += line.strip_prefix("export ").unwrap_or(line),
            }
            script.push('\n');
        }
        Ok(script)
    }
}

fn text(files: &Files, name: &str) -> Result<String> {
    let bytes = files
        .get(name)
        .ok_or_else(|| format!("the build has no {name}"))?;
    // Browsers hash an inline script after doing this, so a Windows checkout must too.
    Ok(str::from_utf8(bytes)?.replace("\r\n", "\n"))
}

/// Opens the head with `first`, after a policy that admits only the page's own inline code and
/// what `allowed` adds.
fn begin_head(page: &str, allowed: &str, first: &str) -> Result<String> {
    let hashes = |start, end| {
        let hashes =
            between(page, start, end).map(|code| format!(" '{}'", integrity(code.as_bytes())));
        hashes.collect::<String>()
    };
    let scripts = hashes(r#"<script type="module">"#, "</script>");
    let styles = hashes("<style>", "</style>");
    let policy = format!(
        "default-src 'none';script-src 'wasm-unsafe-eval'{scripts};style-src{styles};{allowed};\
         base-uri 'none';form-action 'none'"
    );
    // The request comes before the policy, which would make Chromium hold it back for the parser.
    let head = format!(
        r#"{CHARSET}{first}<meta http-equiv="Content-Security-Policy" content="{policy}">"#
    );
    replace_once(page, CHARSET, &head)
}

fn without_tags(page: String, start: &str) -> String {
    let tags = between(&page, start, ">").map(|rest| format!("{start}{rest}>"));
    tags.fold(page.clone(), |page, tag| page.replace(&tag, ""))
}

/// Each stretch of `text` that follows `start` and ends before the next `end`.
pub fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start)
        .skip(1)
        .filter_map(move |rest| Some(rest.split_once(end)?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_has_each_module_once_and_before_its_users() {
        let modules = [
            (
                "a.js",
                "import { b } from './b.js';\nimport { c } from './c.js';\nb(c);",
            ),
            ("b.js", "import { c } from './c.js';\nexport const b = c;"),
            ("c.js", "export const c = 1;"),
        ];
        let stage = modules
            .map(|(name, code)| (name.to_owned(), code.into()))
            .into();
        let parts = Parts {
            wasm: Vec::new(),
            later: Vec::new(),
            glue: String::new(),
            stage,
        };
        let bundle = parts.bundle("a.js", &mut Vec::new()).unwrap();
        assert_eq!(minify::js(&bundle), "const c=1;const b=c;b(c);");
    }

    #[test]
    fn the_policy_names_inline_code_by_its_hash() {
        let page = begin_head(&format!("{CHARSET}<style>abc</style>"), "img-src data:", "");
        let sha256_of_abc = "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
        assert!(
            page.unwrap()
                .contains(&format!("style-src 'sha256-{sha256_of_abc}';"))
        );
    }
}
