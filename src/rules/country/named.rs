use super::Country;

/// A country under one of its names, such as the Netherlands as "Holland".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountryName {
    country: Country,
    name: &'static str,
}

impl CountryName {
    pub(super) fn new(country: Country, name: &'static str) -> Self {
        Self { country, name }
    }

    /// The country that is meant.
    pub fn country(self) -> Country {
        self.country
    }

    /// The name as it is shown.
    pub fn as_str(self) -> &'static str {
        self.name
    }
}

pub fn countries(names: &[CountryName]) -> Vec<Country> {
    names.iter().map(|name| name.country).collect()
}
