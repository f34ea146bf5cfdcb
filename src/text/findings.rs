//! How a game's mysteries went. Only the review's lines name a country.

use super::format::number;
use super::{t, world};
use crate::play::stats::Mysteries;
use crate::rules::place_match::mystery::Finding;

/// A phrase such as "named with 1 clue", if there were any mysteries.
pub fn outcome(findings: &[Finding]) -> Option<String> {
    let (named, count) = named_and_clues(findings);
    Some(match (findings.len(), named, count) {
        (0, ..) => return None,
        (1, 0, _) => t!(findings_told),
        (1, _, 0) => t!(findings_unaided),
        (1, ..) => t!(findings_named, count = count),
        (total, 0, _) => t!(findings_all_told, total = total),
        (total, _, 0) => t!(findings_some_unaided, named = named, total = total),
        (total, ..) => t!(findings_some, named = named, total = total, count = count),
    })
}

/// How many were named, and the clues that those took.
pub(super) fn named_and_clues(findings: &[Finding]) -> (usize, usize) {
    let named = findings.iter().filter(|finding| finding.is_named);
    let clues = named.clone().map(|finding| finding.clues).sum();
    (named.count(), clues)
}

/// A line of a shared picture: the clues charged, and then whether it was named.
pub(super) fn picture(finding: &Finding) -> String {
    "🔍".repeat(finding.clues) + if finding.is_named { "✅" } else { "❌" }
}

pub fn review_line(finding: &Finding) -> String {
    let country = world::in_sentence(finding.country);
    match (finding.is_named, finding.clues) {
        (true, 0) => t!(findings_review_unaided, country = country),
        (true, count) => t!(findings_review_named, country = country, count = count),
        (false, _) => t!(findings_review_told, country = country),
    }
}

pub fn stats_columns() -> Vec<String> {
    vec![t!(findings_column_mysteries), t!(findings_column_count)]
}

pub fn stats_rows(mysteries: Mysteries) -> Vec<Vec<String>> {
    let named = mysteries.named.iter().enumerate().map(|(clues, named)| {
        let how = match clues {
            0 => t!(findings_row_unaided),
            count => t!(findings_row_named, count = count),
        };
        vec![how, number(named)]
    });
    let told = vec![t!(findings_row_told), number(mysteries.told)];
    named.chain([told]).collect()
}
