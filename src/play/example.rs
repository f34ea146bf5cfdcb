//! Each game's worked example, which `docs/rules.md` goes through and the help links to.

use super::{Route, RuleSet};

const NUMBERS: &str = "bounds=140-260&cells=152,231,187,205,168,219,187,258,199";
pub(super) const LETTERS: &str = "letters=PER&at=9,5,6,7,8,1";

pub fn crossout_address(rules: RuleSet) -> String {
    format!("#/crossout/set?{}", crossout_query(rules))
}

pub fn match_address() -> String {
    format!("#/match/set?{LETTERS}")
}

pub(super) fn is_at(route: &Route) -> bool {
    let crossout = [RuleSet::Classic, RuleSet::Arrows].map(crossout_address);
    let mut addresses = crossout.into_iter().chain([match_address()]);
    addresses.any(|address| Route::parse(&address).as_ref() == Ok(route))
}

pub(super) fn crossout_query(rules: RuleSet) -> String {
    match rules {
        RuleSet::Classic => format!("clues=none&{NUMBERS}"),
        RuleSet::Arrows => format!("clues=arrows&{NUMBERS}"),
    }
}
