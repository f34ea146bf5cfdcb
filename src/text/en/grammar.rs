//! Plurals, lists and figures.

/// "1 turn", "2 turns".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1 point", "−5 points".
pub fn points(number: i32) -> String {
    format!(
        "{}{}",
        if number < 0 { "−" } else { "" },
        count(number.unsigned_abs() as usize, "point")
    )
}

/// "A", "A and B", "A, B and C".
pub fn list(items: &mut dyn Iterator<Item = String>, conjunction: &str) -> String {
    let (mut text, mut next) = (items.next().unwrap_or_default(), items.next());
    while let Some(item) = next {
        next = items.next();
        text += if next.is_some() { ", " } else { conjunction };
        text += &item;
    }
    text
}

/// A figure to one decimal place. Formatting a float would add 10 kB to the page.
pub fn tenths(figure: f64) -> String {
    let tenths = (figure.abs() * 10.0 + 0.5) as usize;
    format!(
        "{}{}.{}",
        if figure < 0.0 && tenths > 0 {
            "−"
        } else {
            ""
        },
        tenths / 10,
        tenths % 10
    )
}

/// A chance, as in "18.1%".
pub fn percent(chance: f64) -> String {
    tenths(chance * 100.0) + "%"
}
