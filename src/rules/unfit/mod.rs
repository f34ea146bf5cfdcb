//! Slurs and obscenities, which the game's letters must not spell.
//!
//! `xtask/languages` generates a list for each language, in ROT13, from cuss (© Titus Wormer, MIT) and
//! the List of Dirty, Naughty, Obscene and Otherwise Bad Words (© Shutterstock, CC BY 4.0).

use super::Letter;

/// One line to a language: its tag, and then its words. All apply to every player, since a board
/// may be sent to anyone.
const LISTS: &str = include_str!("words.txt");
const SHORTEST: usize = 3;

/// Which languages' words to avoid.
#[derive(Clone, Copy)]
pub enum Lists {
    All,
    /// English, Spanish, French, German and Portuguese, so that a new language changes no daily.
    FirstFive,
}

/// Whether any neighbours among these letters, read forwards, spell such a word.
pub fn spells_unfit_word(letters: &[Letter], lists: Lists) -> bool {
    let count = match lists {
        Lists::All => usize::MAX,
        Lists::FirstFive => 5,
    };
    let text: String = letters.iter().map(|letter| rot13(*letter)).collect();
    let mut words = LISTS
        .lines()
        .take(count)
        .flat_map(|list| list.split(' ').skip(1));
    text.len() >= SHORTEST && words.any(|word| text.contains(word))
}

/// The order in which to show some letters. It is alphabetical, so that it gives no country away,
/// unless that spells a slur or an obscenity; then it is the first that does not.
pub fn showing_order(letters: &[Letter]) -> Vec<Letter> {
    let mut sorted = letters.to_vec();
    sorted.sort_unstable();
    first_fit_order(&[], &sorted).unwrap_or(sorted)
}

/// The first order, alphabetically, in which the sorted letters `left` can follow `start`.
fn first_fit_order(start: &[Letter], left: &[Letter]) -> Option<Vec<Letter>> {
    if spells_unfit_word(start, Lists::All) {
        return None;
    }
    if left.is_empty() {
        return Some(start.to_vec());
    }
    let mut choices = (0..left.len()).filter(|&at| at == 0 || left[at] != left[at - 1]);
    choices.find_map(|at| {
        let longer = [start, &[left[at]]].concat();
        first_fit_order(&longer, &[&left[..at], &left[at + 1..]].concat())
    })
}

fn rot13(letter: Letter) -> char {
    char::from(b'A' + (letter.as_char() as u8 - b'A' + 13) % 26)
}
