//! The captured Home, worded in each language, with the list of languages and the author's details.

use catalogues::{English, Translation};
use html_escape::encode_double_quoted_attribute as escape;
use lol_html::html_content::ContentType::Html;
use lol_html::{RewriteStrSettings, element, rewrite_str};

use crate::task::Result;

/// A slot is `⟦key¦argument=value⟧`, as `xtask/capture/home.js` writes it. A value may be a slot too.
const OPEN: char = '⟦';
const BETWEEN: char = '¦';
const CLOSE: char = '⟧';

/// Each variable and the message that names it, as `src/ui/pages/about.rs` shows them.
const AUTHOR: [(&str, &str); 5] = [
    ("FACEDOWN_AUTHOR", "common_author"),
    ("FACEDOWN_STUDENT_ID", "common_author_id"),
    ("FACEDOWN_EMAIL", "common_author_email"),
    ("FACEDOWN_DEPARTMENT", "common_author_department"),
    ("FACEDOWN_COURSE", "common_author_course"),
];
const AUTHOR_TAG: &str = r#"<p class="muted author" translate="no">"#;

pub struct Home<'a> {
    pub capture: &'a str,
    pub english: &'a English,
    pub translations: &'a [Translation],
    pub setting: fn(&str) -> Option<String>,
}

impl Home<'_> {
    /// Puts the English one in the page, and after it a template for each other language.
    pub fn add_to(&self, page: &str) -> Result<String> {
        let mut all = self.in_language(None)?;
        for translation in self.translations {
            let (tag, home) = (&translation.tag, self.in_language(Some(translation))?);
            all += &format!(r#"<template lang="{tag}">{home}</template>"#);
        }
        Ok(page.replace(r#"<main id="first-screen"></main>"#, &all))
    }

    fn in_language(&self, translation: Option<&Translation>) -> Result<String> {
        let options = self.options(translation.map_or("en", |own| &own.tag));
        let author = self.author(translation)?;
        let settings = RewriteStrSettings {
            element_content_handlers: vec![
                element!("select", |select| {
                    select.append(&options, Html);
                    Ok(())
                }),
                element!(".home-foot", |foot| {
                    foot.append(&author, Html);
                    Ok(())
                }),
            ],
            ..RewriteStrSettings::new()
        };
        Ok(rewrite_str(
            &self.fill(self.capture, translation)?,
            settings,
        )?)
    }

    /// The longest gives the list its width.
    fn options(&self, chosen: &str) -> String {
        let others = self.translations.iter();
        let others = others.map(|one| (one.tag.as_str(), one.own_name.as_str()));
        let option = |(tag, name)| {
            let selected = if tag == chosen { " selected" } else { "" };
            format!(
                r#"<option lang="{tag}"{selected}>{}</option>"#,
                escape(name)
            )
        };
        let all = [("en", "English")].into_iter().chain(others);
        all.map(option).collect()
    }

    fn author(&self, translation: Option<&Translation>) -> Result<String> {
        let mut lines = String::new();
        for (variable, key) in AUTHOR {
            if let Some(value) = (self.setting)(variable) {
                let line =
                    self.fill(&format!("⟦common_author_line¦field=⟦{key}⟧⟧"), translation)?;
                let line = line.replace("{value}", &escape(&value));
                lines += &format!("{AUTHOR_TAG}{line}</p>");
            }
        }
        Ok(lines)
    }

    fn fill(&self, html: &str, translation: Option<&Translation>) -> Result<String> {
        // The last to open holds no other.
        let Some((before, rest)) = html.rsplit_once(OPEN) else {
            return Ok(html.to_owned());
        };
        let (slot, after) = rest.split_once(CLOSE).ok_or("a slot of Home has no end")?;
        let mut parts = slot.split(BETWEEN);
        let mut words = escape(self.say(parts.next().unwrap_or(slot), translation)).into_owned();
        for (name, value) in parts.filter_map(|argument| argument.split_once('=')) {
            words = words.replace(&format!("{{{name}}}"), value);
        }
        self.fill(&[before, &words, after].concat(), translation)
    }

    /// A key that has gone is left as it is, since the next capture needs a build.
    fn say<'a>(&'a self, key: &'a str, translation: Option<&'a Translation>) -> &'a str {
        let own = translation.and_then(|own| own.message(key));
        let source = self.english.messages.iter().find(|one| one.key == key);
        if source.is_none() {
            eprintln!("warning: Home has {key}, which is no message. Run `cargo xtask capture`");
        }
        own.or(source.map(|one| one.english[0].as_str()))
            .unwrap_or(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(setting: fn(&str) -> Option<String>) -> String {
        let locales = crate::task::root().join("locales");
        let english = &English::read(&locales).unwrap();
        let home = Home {
            capture: include_str!("../../../src/shell/home.html"),
            english,
            translations: &catalogues::translations(&locales, english).unwrap(),
            setting,
        };
        home.add_to(include_str!("../../../index.html")).unwrap()
    }

    #[test]
    fn every_slot_is_filled_in_each_language() {
        let page = page(|_| None);
        let (english, others) = page.split_once("<template lang=").unwrap();
        assert!(english.contains(r#"aria-label="Play today’s board of Place Match""#));
        assert!(others.contains(r#"<option lang="fr" selected>Français</option>"#));
        assert!(!others.contains("Play today"));
        assert!(!page.contains([OPEN, BETWEEN, CLOSE, '{']));
        assert!(!page.contains("author"));
    }

    #[test]
    fn the_author_has_the_variables_and_the_markup_of_the_component() {
        let component = include_str!("../../../src/ui/pages/about.rs");
        let variables = component.split("option_env!(\"").skip(1);
        let variables = variables.filter_map(|rest| rest.split('"').next());
        assert!(variables.eq(AUTHOR.map(|(variable, _)| variable)));
        assert!(component.contains(AUTHOR_TAG));
    }

    #[test]
    fn the_details_of_the_author_stay_text() {
        let page = page(|variable| (variable == "FACEDOWN_COURSE").then(|| "<b>⟦{field}".into()));
        assert!(page.contains(r#"translate="no">Course: &lt;b&gt;⟦{field}</p></div>"#));
        assert!(page.contains(">Curso: &lt;b&gt;"));
    }
}
