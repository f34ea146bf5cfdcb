//! Trims the JavaScript that wasm-bindgen writes. It has a class for every type that any dependency
//! exports, used or not, and those classes keep their Rust code alive.
//!
//! This reads the glue by its indentation, which is fixed for the locked version.

use super::replace_once;
use crate::Result;

const ENTRY_POINT: &str = "__wbg_init";

/// The glue as one declaration, `init`, with only what that can reach.
pub fn enclose(glue: &str) -> Result<String> {
    if glue.lines().any(|line| line.starts_with("import ")) {
        return Err("the page cannot hold wasm-bindgen's JavaScript snippets: use web-sys".into());
    }
    let exports = format!("export {{ initSync, {ENTRY_POINT} as default }};");
    let body = replace_once(glue, &exports, &format!("return {ENTRY_POINT};"))?;
    let (mut unreached, mut kept) = (statements(&body), Vec::new());
    let reached = |statement: &str, kept: &[&str]| {
        declared_name(statement).is_none_or(|name| kept.iter().any(|user| mentions(user, name)))
    };
    while let Some(index) = unreached
        .iter()
        .position(|statement| reached(statement, &kept))
    {
        kept.push(unreached.remove(index));
    }
    let in_order = statements(&body)
        .into_iter()
        .filter(|statement| kept.contains(statement));
    Ok(format!(
        "const init = (() => {{\n{}\n}})();",
        in_order.collect::<String>()
    ))
}

/// Whether `name` stands in `code` as a whole word.
pub fn mentions(code: &str, name: &str) -> bool {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    code.match_indices(name).any(|(at, _)| {
        !code[..at].ends_with(in_word) && !code[at + name.len()..].starts_with(in_word)
    })
}

/// The glue with only the imports in `names`, renamed as `wasm::number_imports` renames them.
pub fn number_imports(glue: &str, names: &[String]) -> Result<String> {
    let mut glue = replace_once(glue, "\"./facedown_bg.js\":", "_:")?;
    for (index, name) in names.iter().enumerate() {
        glue = replace_once(&glue, &format!(" {name}:"), &format!(" _{index}:"))?;
    }
    let mut unused = false;
    let kept = glue.split_inclusive('\n').filter(|line| {
        unused |= line.starts_with("        __wb") && line.contains(": function");
        let keep = !unused;
        unused &= !line.starts_with("        }");
        keep
    });
    Ok(kept.collect())
}

/// The top-level statements. A class keeps the line after it, which makes it disposable.
fn statements(code: &str) -> Vec<&str> {
    let newlines = code.match_indices('\n').map(|(at, _)| at + 1);
    let starts = newlines.filter(|&at| {
        code[at..].starts_with(char::is_alphabetic)
            && !code[at..].starts_with("if (Symbol.dispose)")
    });
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([code.len()]).collect();
    bounds
        .windows(2)
        .map(|pair| &code[pair[0]..pair[1]])
        .collect()
}

fn declared_name(statement: &str) -> Option<&str> {
    let keywords = ["function ", "async function ", "export class ", "const "];
    let rest = keywords
        .into_iter()
        .find_map(|keyword| statement.strip_prefix(keyword))?;
    rest.split([' ', '(']).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_entry_point_reaches_is_kept() {
        let unreached = "export class A {\n    f() { b(); }\n}\nif (Symbol.dispose) A.x = 1;\n\
                         function b() {\n    A;\n}\n";
        let reached = "const ab = 1;\nlet wasm;\nasync function __wbg_init() {\n    ab;\n}\n";
        let glue = format!("{unreached}{reached}export {{ initSync, __wbg_init as default }};");
        let expected = format!("const init = (() => {{\n{reached}return __wbg_init;\n}})();");
        assert_eq!(enclose(&glue).unwrap(), expected);
    }

    #[test]
    fn imports_are_numbered_or_dropped() {
        let import = |name| format!("        {name}: function() {{\n            x;\n        }},\n");
        let glue = import("__wbg_a") + &import("__wbg_b") + "\"./facedown_bg.js\": all";
        let numbered = number_imports(&glue, &["__wbg_b".into()]).unwrap();
        assert_eq!(numbered, import("_0") + "_: all");
    }
}
