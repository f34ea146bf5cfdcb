//! The two files that `xtask/world` writes. Reading one refuses whatever came in its place, such
//! as a network's sign-in page, so that it is asked for again.

use crate::rules::Country;

/// Every flag, as a `data:` URL by its country's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flags(Vec<(String, String)>);

impl Flags {
    pub const PATH: &str = "data/flags.txt";

    pub fn read(file: &str) -> Option<Self> {
        let entry = |line: &str| {
            let (code, url) = line.split_once(' ')?;
            url.starts_with("data:image/")
                .then(|| (code.to_owned(), url.to_owned()))
        };
        let flags = Self(file.lines().map(entry).collect::<Option<_>>()?);
        Country::all()
            .all(|country| flags.url(country).is_some())
            .then_some(flags)
    }

    pub fn url(&self, country: Country) -> Option<&str> {
        let (_, url) = self.0.iter().find(|(code, _)| code == country.code())?;
        Some(url)
    }
}

/// All the land, as the `d` of an SVG path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land(pub String);

impl Land {
    pub const PATH: &str = "data/land.txt";

    pub fn read(file: &str) -> Option<Self> {
        let path = file.trim_end();
        (path.starts_with('M') && path.ends_with('z')).then(|| Self(path.to_owned()))
    }
}
