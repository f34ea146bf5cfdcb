//! Drops comments and needless white space. Nothing is renamed or reordered: after gzip that
//! would gain too little to be worth another tool.

/// What differs between the languages.
struct Syntax {
    /// The length of the comment that begins the text, if one does.
    comment: fn(&str) -> Option<usize>,
    /// Whether a character opens a literal, given what came before it.
    opens_literal: fn(&str, char) -> bool,
    /// What must remain of the white space between two characters, given whether it had a newline.
    gap: fn(char, char, bool) -> &'static str,
}

pub fn css(source: &str) -> String {
    let syntax = Syntax {
        comment: |text| comment(text, "/*", "*/"),
        opens_literal: |_, c| "\"'".contains(c),
        gap: |before, after, _| {
            if "{};:,>(".contains(before) || "{};,>)!".contains(after) {
                ""
            } else {
                " "
            }
        },
    };
    squeeze(source, &syntax)
}

pub fn js(source: &str) -> String {
    let syntax = Syntax {
        comment: |text| comment(text, "/*", "*/").or_else(|| comment(text, "//", "\n")),
        // A slash begins a regular expression only where a value is expected.
        opens_literal: |before, c| {
            let expects_value = before.ends_with(['(', ',', '=', ':', '!', '&', '|', '?']);
            "\"'`".contains(c) || (c == '/' && (expects_value || before.ends_with("return")))
        },
        gap: |before, after, newline| {
            let in_word = |c: char| c.is_alphanumeric() || "_$".contains(c);
            if newline && !"{(,;".contains(before) && !"}).".contains(after) {
                "\n" // It may stand for a semicolon.
            } else if (in_word(before) && in_word(after))
                || (before == after && "+-".contains(after))
            {
                " "
            } else {
                ""
            }
        },
    };
    squeeze(source, &syntax)
}

pub fn html(source: &str) -> String {
    let syntax = Syntax {
        comment: |text| comment(text, "<!--", "-->"),
        opens_literal: |before, c| c == '"' && before.ends_with('='),
        gap: |before, after, newline| {
            if newline && (before, after) == ('>', '<') {
                ""
            } else {
                " "
            }
        },
    };
    squeeze(source, &syntax)
}

fn squeeze(source: &str, syntax: &Syntax) -> String {
    let mut kept = String::new();
    let mut rest = source;
    let (mut in_gap, mut newline) = (false, false);
    while let Some(c) = rest.chars().next() {
        let space = c.is_ascii_whitespace().then_some(1);
        if let Some(length) = space.or_else(|| (syntax.comment)(rest)) {
            (in_gap, newline) = (true, newline || rest[..length].contains('\n'));
            rest = &rest[length..];
            continue;
        }
        let literal = (syntax.opens_literal)(&kept, c);
        if let Some(before) = kept.chars().next_back().filter(|_| in_gap) {
            kept += (syntax.gap)(before, c, newline);
        }
        (in_gap, newline) = (false, false);
        let length = if literal {
            literal_length(rest, c)
        } else {
            c.len_utf8()
        };
        kept += &rest[..length];
        rest = &rest[length..];
    }
    kept
}

fn comment(text: &str, start: &str, end: &str) -> Option<usize> {
    let body = text.strip_prefix(start)?;
    Some(
        body.find(end)
            .map_or(text.len(), |at| start.len() + at + end.len()),
    )
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if c == quote && !escaped {
            return at + 1;
        }
        escaped = c == '\\' && !escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_keeps_the_spaces_that_mean_something() {
        let source = "/* it's */ a :hover > b {\n  top: calc(1px + 2px) ;\n  content: ' /* , ';\n}\n\
                      @media (a) and (b: 1) { }";
        let expected = "a :hover>b{top:calc(1px + 2px);content:' /* , ';}@media (a) and (b:1){}";
        assert_eq!(css(source), expected);
    }

    #[test]
    fn js_keeps_literals_and_lines_that_end_statements() {
        let source = "let a = 'x // \\' y' // it's\nb = a - -1 / 2;\nc = /[' ]/.test(`${a} b`);";
        assert_eq!(
            js(source),
            "let a='x // \\' y'\nb=a- -1/2;c=/[' ]/.test(`${a} b`);"
        );
    }

    #[test]
    fn html_keeps_its_words_apart() {
        let source = "<p title=\"a  b\">It's  <b>so</b> <i>so</i></p>\n  <!-- no -->\n<hr>";
        assert_eq!(
            html(source),
            "<p title=\"a  b\">It's <b>so</b> <i>so</i></p><hr>"
        );
    }
}
