//! The UN's, ISO's and the World Bank's names, and some former ones. They are accepted only whole,
//! and stand for the usual name, so that "rep" does not begin a hundred countries.
//!
//! `xtask/countries` generates `official.txt`. A line is a code and names, with `|` between them.

use super::Country;

const OFFICIAL: &str = include_str!("official.txt");

/// A country's names beyond those in its line of the table.
pub fn official_names(country: Country) -> impl Iterator<Item = &'static str> {
    let code = country.code();
    let names = OFFICIAL
        .lines()
        .find_map(|line| line.strip_prefix(code)?.strip_prefix('|'));
    names.into_iter().flat_map(|names| names.split('|'))
}
