//! What each file of the site weighs, and what a visit costs.

use std::fmt;

use crate::files::{self, Files};
use crate::task::Result;

pub struct Sizes(Vec<Size>);

struct Size {
    name: String,
    plain: usize,
    gzipped: usize,
}

impl Size {
    /// The game needs only the page and the wasm, but a browser also asks for the other two.
    fn is_before_start(&self) -> bool {
        let name = self.name.as_str();
        (name.starts_with("facedown-") && name.ends_with(".wasm"))
            || ["index.html", "icon.svg", "manifest.webmanifest"].contains(&name)
    }
}

impl Sizes {
    pub fn of(files: &Files) -> Result<Self> {
        let mut sizes = Vec::new();
        for (name, contents) in files {
            let gzipped = files::gzip(contents)?.len();
            sizes.push(Size {
                name: name.clone(),
                plain: contents.len(),
                gzipped,
            });
        }
        sizes.sort_by_key(|size| !size.is_before_start());
        Ok(Self(sizes))
    }

    fn before_start(&self) -> usize {
        let needed = self.0.iter().filter(|size| size.is_before_start());
        needed.map(|size| size.gzipped).sum()
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "\n  {:<30}{:>9}{:>9}", "", "bytes", "gzipped")?;
        for size @ Size {
            name,
            plain,
            gzipped,
        } in &self.0
        {
            let mark = if size.is_before_start() { '*' } else { ' ' };
            writeln!(f, "{mark} {name:<30}{plain:>9}{gzipped:>9}")?;
        }
        let total = self.before_start();
        writeln!(f, "* {:<39}{total:>9}", "before the app runs")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_loads_before_the_app_runs_is_counted() {
        let files = [
            ("index.html", 1),
            ("facedown-a.wasm", 20),
            ("facedown.html", 300),
            ("data/map.svg", 4000),
        ];
        let sizes = files.map(|(name, gzipped)| Size {
            name: name.into(),
            plain: 0,
            gzipped,
        });
        assert_eq!(Sizes(sizes.into()).before_start(), 21);
    }
}
