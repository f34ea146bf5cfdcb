//! Finds a message in the current language, and fills in its arguments.

use super::english::English;
use super::language::{locale, translation};
use super::locale::{Locale, NumberStyle, Plural};

/// What may fill a `{name}`: text as it is, or a whole number as the locale writes it.
pub trait Argument {
    fn written(&self) -> String;
}

/// What may be a `{count}`, and so choose the plural form.
pub trait Count: Argument {
    fn amount(&self) -> f64;
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Argument for $text {
            fn written(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn written(&self) -> String {
                locale().number(self.amount(), NumberStyle::Whole)
            }
        }

        impl Count for $number {
            fn amount(&self) -> f64 {
                *self as f64
            }
        }
    )*};
}

texts!(str, String, char);
numbers!(u8, u16, u32, u64, usize, i16, i32, i64);

impl<T: Argument + ?Sized> Argument for &T {
    fn written(&self) -> String {
        T::written(self)
    }
}

impl<T: Count> Count for &T {
    fn amount(&self) -> f64 {
        T::amount(self)
    }
}

type Arguments<'a> = &'a [(&'a str, &'a dyn Argument)];

pub fn plain(number: usize, english: &str, arguments: Arguments) -> String {
    fill(
        translation().get(number, Plural::Other).unwrap_or(english),
        arguments,
    )
}

pub fn counted(
    number: usize,
    [one, other]: [&str; 2],
    count: &dyn Count,
    arguments: Arguments,
) -> String {
    // English words take English plurals, even where they stand in for another language's.
    let english = match English.plural(count.amount()) {
        Plural::One => one,
        _ => other,
    };
    let form = if count.amount() == 0.0 && translation().is_zero_other {
        Plural::Other
    } else {
        locale().plural(count.amount())
    };
    fill(
        translation().get(number, form).unwrap_or(english),
        arguments,
    )
}

/// Only the message is searched for braces, so a player's text stays text.
fn fill(message: &str, arguments: Arguments) -> String {
    let mut pieces = message.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = arguments.iter().find(|(known, _)| *known == name)?;
            let value = value.written();
            // The stop of "Washington, D.C." also ends its sentence.
            let after_stop = rest.strip_prefix('.').filter(|_| value.ends_with('.'));
            Some(value + after_stop.unwrap_or(rest))
        });
        text += &filled.unwrap_or_else(|| format!("{{{piece}"));
    }
    text
}
