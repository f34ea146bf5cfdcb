use std::path::Path;

use crate::message::{Message, SHELL, placeholders};
use crate::{English, file};

/// These part a data file, so no message may hold them.
const BETWEEN_FORMS: &str = "\t";
const AFTER_MESSAGE: &str = "\x0c";

/// One language's PO file and names.
pub struct Translation {
    pub tag: String,
    /// What the language calls itself.
    pub own_name: String,
    /// Where the site has its data file.
    pub path: String,
    /// By key. A message with a fault is left out, and so is said in English.
    pub faults: Vec<(String, Fault)>,
    names: String,
    /// A key and its forms, for each English message.
    messages: Vec<(String, Vec<String>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    /// English has no such key.
    Unused,
    /// Its English has changed, or it is marked fuzzy.
    Stale,
    ArgumentsDiffer,
    HasTabOrFormFeed,
}

impl Translation {
    pub(crate) fn read(
        locales: &Path,
        tag: &str,
        own_name: &str,
        english: &English,
    ) -> Result<Self, String> {
        let names = file::read(&locales.join(format!("names/{tag}.txt")))
            .map_err(|cause| format!("{cause}. Run `npm --prefix xtask/languages run generate`"))?;
        let po = file::read(&locales.join(format!("{tag}.po")))?;
        Self::parse(tag, own_name, &po, names, english)
            .map_err(|cause| format!("locales/{tag}.po: {cause}"))
    }

    fn parse(
        tag: &str,
        own_name: &str,
        po: &str,
        mut names: String,
        english: &English,
    ) -> Result<Self, String> {
        // CLDR gives Portuguese "0 ponto", where a translator may prefer "0 pontos".
        if po.replace([' ', '(', ')'], "").contains("plural=n!=1") {
            names.insert_str(0, "zero|other\n");
        }
        let mut own = Message::all(po)?;
        let (mut messages, mut faults) = (Vec::new(), Vec::new());
        for source in &english.messages {
            let at = own.iter().position(|one| one.key == source.key);
            let forms = forms(source, at.map(|at| own.remove(at)));
            faults.extend(
                forms
                    .as_ref()
                    .err()
                    .map(|fault| (source.key.clone(), *fault)),
            );
            messages.push((source.key.clone(), forms.unwrap_or_default()));
        }
        faults.extend(own.into_iter().map(|left| (left.key, Fault::Unused)));
        Ok(Self {
            tag: tag.into(),
            own_name: own_name.into(),
            path: format!("data/{tag}-{}.txt", english.edition()),
            faults,
            names,
            messages,
        })
    }

    /// What `text::Translation` reads: the names, an empty line, and the messages.
    pub fn data_file(&self) -> String {
        let mut file = format!("{}\n\n", self.names.trim_end());
        for (key, forms) in &self.messages {
            if !key.starts_with(SHELL) {
                file += &forms.join(BETWEEN_FORMS);
            }
            file += AFTER_MESSAGE;
        }
        file
    }

    /// A message that counts nothing, unless it has a fault.
    pub fn message(&self, key: &str) -> Option<&str> {
        let (_, forms) = self.messages.iter().find(|(own, _)| own == key)?;
        forms.first().map(String::as_str)
    }

    /// The messages that go in the page, with their keys.
    pub fn shell_notes(&self) -> impl Iterator<Item = (&str, &str)> {
        let notes = self
            .messages
            .iter()
            .filter(|(key, _)| key.starts_with(SHELL));
        notes.filter_map(|(key, forms)| Some((key.as_str(), forms.first()?.as_str())))
    }
}

fn forms(source: &Message, own: Option<Message>) -> Result<Vec<String>, Fault> {
    let own = own.ok_or(Fault::Missing)?;
    let forms = own.translated;
    let is_parting = |form: &String| form.contains(BETWEEN_FORMS) || form.contains(AFTER_MESSAGE);
    if forms.is_empty() || forms.iter().any(|form| form.trim().is_empty()) {
        Err(Fault::Missing)
    } else if own.is_fuzzy || own.english != source.english {
        Err(Fault::Stale)
    } else if !has_same_arguments(source, &forms) {
        Err(Fault::ArgumentsDiffer)
    } else if forms.iter().any(is_parting) {
        Err(Fault::HasTabOrFormFeed)
    } else {
        Ok(forms)
    }
}

/// The last form must show all that the last English one does. Another may spell its count out.
fn has_same_arguments(source: &Message, forms: &[String]) -> bool {
    let english = |form: Option<&'_ String>| form.cloned().unwrap_or_default();
    let (singular, last) = (
        english(source.english.first()),
        english(source.english.last()),
    );
    forms.iter().enumerate().all(|(at, form)| {
        let is_last = at + 1 == forms.len();
        let mut wanted = placeholders(if is_last { &last } else { &singular }).unwrap_or_default();
        wanted.retain(|name| is_last || *name != "count");
        placeholders(form)
            .is_some_and(|own| own.is_superset(&wanted) && own.is_subset(&source.arguments()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\n";
    const SOUND: &str = r#"#. A note.
msgctxt "took"
msgid "{name} took {count} turn."
msgid_plural "{name} took {count} turns."
msgstr[0] "{name}: un turno."
msgstr[1] "{name}: {count} turnos."
"#;

    fn translation(po: &str) -> Translation {
        let english = English::parse(&[HEADER, SOUND].concat()).unwrap();
        Translation::parse(
            "es",
            "Español",
            &[HEADER, po].concat(),
            "names\n".into(),
            &english,
        )
        .unwrap()
    }

    #[test]
    fn a_sound_message_is_compiled_without_its_key() {
        let sound = translation(SOUND);
        assert_eq!(sound.faults, []);
        assert_eq!(
            sound.data_file(),
            "zero|other\nnames\n\n{name}: un turno.\t{name}: {count} turnos.\x0c"
        );
    }

    #[test]
    fn each_fault_is_named_and_its_message_is_left_out() {
        for (right, wrong, faults) in [
            ("{name}: un turno.", "", &[Fault::Missing][..]),
            ("\"took\"", "\"gave\"", &[Fault::Missing, Fault::Unused]),
            ("turns.", "goes.", &[Fault::Stale]),
            ("#. A note.", "#, fuzzy", &[Fault::Stale]),
            ("{name}: un", "un", &[Fault::ArgumentsDiffer]),
            ("un turno", "{uno} turno", &[Fault::ArgumentsDiffer]),
            ("{count} turnos", "turnos", &[Fault::ArgumentsDiffer]),
            ("turnos", "{ turnos", &[Fault::ArgumentsDiffer]),
            ("un turno", "un\\tturno", &[Fault::HasTabOrFormFeed]),
        ] {
            let broken = translation(&SOUND.replace(right, wrong));
            let found: Vec<_> = broken.faults.iter().map(|(_, fault)| *fault).collect();
            assert_eq!(found, faults, "{wrong}");
            assert_eq!(broken.data_file(), "zero|other\nnames\n\n\x0c");
        }
    }
}
