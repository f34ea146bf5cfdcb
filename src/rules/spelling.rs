//! The plain A–Z spelling of accented letters, without the weight of Unicode's tables.

/// U+00C0 to U+017F; a dot stands for a sign, or a letter that is spelt with two.
const LATIN: &str = "aaaaaa.ceeeeiiiidnooooo.ouuuuy..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y\
                     aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkkklllllll\
                     lllnnnnnnnnnoooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// A letter in small a–z: `""` for an accent by itself, `None` for anything else.
pub fn plain(letter: char) -> Option<&'static str> {
    let from = |table: &'static str, first: char| {
        let at = letter as usize - first as usize;
        table.get(at..=at).filter(|plain| *plain != ".")
    };
    Some(match letter {
        'a'..='z' => return from(ALPHABET, 'a'),
        'A'..='Z' => return from(ALPHABET, 'A'),
        'ａ'..='ｚ' => return from(ALPHABET, 'ａ'),
        'Ａ'..='Ｚ' => return from(ALPHABET, 'Ａ'),
        'Æ' | 'æ' => "ae",
        'Œ' | 'œ' => "oe",
        'Ĳ' | 'ĳ' => "ij",
        'Þ' | 'þ' => "th",
        'ß' => "ss",
        'À'..='ſ' => return from(LATIN, 'À'),
        'Ə' | 'ə' => "e",
        'Ș' | 'ș' => "s",
        'Ț' | 'ț' => "t",
        'Ạ'..='ặ' => "a",
        'Ẹ'..='ệ' => "e",
        'Ỉ'..='ị' => "i",
        'Ọ'..='ợ' | 'Ơ' | 'ơ' => "o",
        'Ụ'..='ự' | 'Ư' | 'ư' => "u",
        'Ỳ'..='ỹ' => "y",
        '\u{300}'..='\u{36f}' => "",
        _ => return None,
    })
}

/// Whether it is one of the marks of no width that come with copied text: a soft hyphen, a joiner,
/// a mark of direction or of byte order.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{2069}' | '\u{feff}')
}
