//! Why the coach would have made another guess, in a review's row.

use super::labels;
use crate::analysis::crossout::Difference;
use crate::text::format::percent;
use crate::text::t;

/// `number` is the coach's guess.
pub fn difference(number: u16, difference: Difference) -> String {
    // A word joiner keeps a range from breaking at its dash, as it does in a cell.
    let range = |of| labels::range(of).replace('–', "–\u{2060}");
    let reason = match difference {
        Difference::Same => return t!(review_same_guess),
        Difference::Slight => t!(review_why_slight),
        Difference::Wins => t!(review_why_wins),
        Difference::MoreHits => t!(review_why_more_hits),
        Difference::Certain => t!(crossout_caption_certain),
        Difference::Likelier(chance) => t!(review_why_likelier, chance = percent(chance)),
        Difference::Middle(of) => t!(review_why_middle, range = range(of)),
        Difference::Inward => t!(review_why_inward),
        Difference::Evener(of) => t!(review_why_evener, range = range(of)),
        Difference::OwnRange(better) => t!(review_why_own_range, number = better),
        Difference::Sweeps(of) => t!(review_why_sweeps, range = range(of)),
        Difference::Shared(of, count) => t!(review_why_shared, range = range(of), count = count),
        Difference::Narrower(of) => t!(review_why_narrower, range = range(of)),
        Difference::Route(of) => t!(review_why_route, range = range(of)),
        Difference::Scores => t!(review_why_scores),
    };
    t!(review_coach_guess, number = number, reason = reason)
}
