//! Turns each message of `locales/en.po` into a struct whose fields are its arguments, so that the
//! compiler checks every use of `t!`. See docs/languages.md.

use std::path::Path;
use std::{env, fs};

use catalogues::{English, Message};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales/en.po");
    let english = English::read(Path::new("locales"))?;
    let messages: String = english.messages.iter().enumerate().map(declare).collect();
    let (total, edition) = (english.messages.len(), english.edition());
    let edition = format!("const TOTAL: usize = {total};\nconst EDITION: &str = {edition:?};\n");
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("messages.rs"), messages)?;
    fs::write(Path::new(&folder).join("edition.rs"), edition)?;
    Ok(())
}

fn declare((number, message): (usize, &Message)) -> String {
    let (mut fields, mut values) = (String::new(), String::new());
    for name in message.arguments() {
        let kind = if name == "count" { "Count" } else { "Argument" };
        fields += &format!("pub r#{name}: &'a dyn {kind}, ");
        values += &format!("({name:?}, self.r#{name}), ");
    }
    let lifetime = if fields.is_empty() { "" } else { "<'a>" };
    let Message { key, english, .. } = message;
    let call = if message.counts() {
        format!("counted({number}, {english:?}, self.count, &[{values}])")
    } else {
        format!("plain({number}, {:?}, &[{values}])", english[0])
    };
    format!(
        "pub struct {key}{lifetime} {{ {fields}}}\n\
         impl{lifetime} {key}{lifetime} {{ pub fn text(self) -> String {{ {call} }} }}\n"
    )
}
