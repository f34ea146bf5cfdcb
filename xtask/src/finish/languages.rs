//! Each language's data file, and what the page itself must know of the languages.

use catalogues::Translation;
use lol_html::html_content::ContentType::{Html, Text};
use lol_html::{RewriteStrSettings, element, rewrite_str};
use serde_json::{Value, json};

use crate::files::{Files, take_text};
use crate::task::Result;

/// No script can choose this note's language, so the page holds it in all of them.
const NO_SCRIPT: &str = "shell_no_script";

pub fn add(files: &mut Files, translations: &[Translation]) -> Result {
    for translation in translations {
        files.insert(translation.path.clone(), translation.data_file().into());
        if !translation.faults.is_empty() {
            let (tag, count) = (&translation.tag, translation.faults.len());
            eprintln!(
                "warning: locales/{tag}.po has {count} faults, which `cargo test --test text` lists"
            );
        }
    }
    let page = with_notes(&take_text(files, "index.html")?, translations)?;
    files.insert("index.html".into(), page.into());
    Ok(())
}

fn with_notes(page: &str, translations: &[Translation]) -> Result<String> {
    let settings = RewriteStrSettings {
        element_content_handlers: vec![
            element!("script#languages", |script| {
                script.set_inner_content(&for_script(&languages(translations)), Html);
                Ok(())
            }),
            element!("body > noscript", |note| {
                for translation in translations {
                    for (_, text) in translation
                        .shell_notes()
                        .filter(|(key, _)| *key == NO_SCRIPT)
                    {
                        let tag = &translation.tag;
                        note.append(&format!(r#"<p class="shell-note" lang="{tag}">"#), Html);
                        note.append(text, Text);
                        note.append("</p>", Html);
                    }
                }
                Ok(())
            }),
        ],
        ..RewriteStrSettings::new()
    };
    Ok(rewrite_str(page, settings)?)
}

/// The languages as `src/shell/language.js` reads them.
fn languages(translations: &[Translation]) -> Value {
    let mut languages = json!({ "en": {} });
    for translation in translations {
        let mut entry = json!({ "file": translation.path });
        for (key, text) in translation.shell_notes() {
            if key != NO_SCRIPT {
                entry[key] = json!(text);
            }
        }
        languages[&translation.tag] = entry;
    }
    languages
}

/// JSON that cannot end the script that holds it.
fn for_script(value: &Value) -> String {
    value.to_string().replace('<', r"\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_one_file_that_the_page_names() {
        let mut site = Files::from([(
            "index.html".into(),
            include_bytes!("../../../index.html").into(),
        )]);
        let locales = crate::task::root().join("locales");
        let english = catalogues::English::read(&locales).unwrap();
        let translations = catalogues::translations(&locales, &english).unwrap();
        add(&mut site, &translations).unwrap();
        let page = take_text(&mut site, "index.html").unwrap();
        assert!(site.len() >= 4);
        for path in site.keys() {
            assert!(page.contains(&format!(r#""file":"{path}""#)));
        }
    }

    #[test]
    fn a_note_cannot_end_its_script() {
        assert_eq!(
            for_script(&json!("é\"</script>\n")),
            r#""é\"\u003c/script>\n""#
        );
    }
}
