//! The claims that `docs/architecture.md` makes about which file may use which.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree, Visibility};

/// A module's path from the crate's root.
type Module = Vec<String>;

struct Import {
    path: Vec<String>,
    /// What the importing file calls it.
    name: String,
    is_reexport: bool,
}

/// Each file of `src/`, with its `use` lines.
struct Source(BTreeMap<Module, Vec<Import>>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add_folder(Path::new("src"), &[]);
        source
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let mut module = module.to_vec();
            let name = path.file_stem().unwrap().to_str().unwrap();
            module.extend((name != "mod" && name != "lib").then(|| name.to_owned()));
            if path.is_dir() {
                self.add_folder(&path, &module);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.add_file(module, &fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add_file(&mut self, module: Module, text: &str) {
        let mut imports = Vec::new();
        for item in syn::parse_file(text).unwrap().items {
            if let Item::Use(line) = item {
                let is_reexport = !matches!(line.vis, Visibility::Inherited);
                flatten(&line.tree, Vec::new(), &mut |path, name| {
                    imports.push(Import {
                        path,
                        name,
                        is_reexport,
                    });
                });
            }
        }
        self.0.insert(module, imports);
    }

    /// The file that defines what a path names, unless that is in another crate.
    fn home(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (nth, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if nth == 0 => return None,
                _ => match self.0[&module].iter().find(|it| it.name == *name) {
                    Some(import) => return self.home(&module, &import.path),
                    None => break,
                },
            }
        }
        Some(module)
    }

    fn used_by(&self, module: &Module) -> BTreeSet<Module> {
        let own = self.0[module].iter().filter(|it| !it.is_reexport);
        let homes = own.filter_map(|import| self.home(module, &import.path));
        homes.filter(|home| home != module).collect()
    }

    /// The files that come back to themselves by way of their imports.
    fn in_circles(&self) -> Vec<String> {
        let uses = BTreeMap::from_iter(self.0.keys().map(|it| (it, self.used_by(it))));
        let comes_back = |start: &&Module| {
            let (mut seen, mut waiting) = (BTreeSet::new(), Vec::from_iter(&uses[start]));
            while let Some(next) = waiting.pop() {
                if seen.insert(next) {
                    waiting.extend(&uses[next]);
                }
            }
            seen.contains(start)
        };
        let circling = self.0.keys().filter(comes_back);
        circling.map(|module| module.join("/")).collect()
    }
}

fn flatten(tree: &UseTree, before: Vec<String>, add: &mut dyn FnMut(Vec<String>, String)) {
    let with = |name: &syn::Ident| [before.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(it) => flatten(&it.tree, with(&it.ident), add),
        UseTree::Name(it) => add(with(&it.ident), it.ident.to_string()),
        UseTree::Rename(it) => add(with(&it.ident), it.rename.to_string()),
        UseTree::Glob(_) => add(before, "*".into()),
        UseTree::Group(group) => {
            for tree in &group.items {
                flatten(tree, before.clone(), add);
            }
        }
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    assert_eq!(Source::read().in_circles(), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_reexport() {
    let mut source = Source(BTreeMap::new());
    source.add_file(vec![], "pub use a::A;");
    source.add_file(vec!["a".into()], "use crate::b::{self, B};");
    source.add_file(vec!["b".into()], "use super::A; use std::fmt;");
    source.add_file(vec!["c".into()], "use crate::A;");
    assert_eq!(source.in_circles(), ["a", "b"]);
}

#[test]
fn each_part_uses_only_those_before_it() {
    let top = "rules record analysis play text platform ui";
    let ui = "state widgets world game crossout place_match pages lesson teach shell";
    let source = Source::read();
    for (depth, order) in [top, ui].into_iter().enumerate() {
        let rank = |module: &Module| {
            let part = module
                .get(depth)
                .filter(|_| depth == 0 || module[0] == "ui")?;
            order.split(' ').position(|it| it == part)
        };
        for module in source.0.keys().filter(|it| rank(it).is_some()) {
            for used in source.used_by(module) {
                assert!(rank(&used) <= rank(module), "{module:?} uses {used:?}");
            }
        }
    }
}

#[test]
fn the_library_knows_nothing_of_the_formats() {
    let source = Source::read();
    for module in source
        .0
        .keys()
        .filter(|it| it.starts_with(&["analysis".into()]))
    {
        assert!(
            source
                .used_by(module)
                .iter()
                .all(|used| used[0] != "record"),
            "{module:?}"
        );
    }
}

#[test]
fn no_component_imports_what_holds_a_hidden_deal() {
    let model = "Table Store Storage storage Seating Entry Record Game Link set Deal";
    for (module, imports) in Source::read().0 {
        let forbidden = match module.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["ui", "state", ..] => continue,
            // A lesson's deals are its teacher's own.
            ["ui", "teach", ..] => model.to_owned(),
            ["ui", ..] => format!("{model} Lesson Lessons"),
            _ => continue,
        };
        for Import { path, .. } in imports.iter().filter(|it| it.path[0] == "crate") {
            let is_forbidden = |part: &String| forbidden.split(' ').any(|it| it == part);
            assert!(!path.iter().any(is_forbidden), "{module:?} uses {path:?}");
        }
    }
}
