//! A struct for each message of `locales/en.po`, written by `build.rs`, and the macro that uses them.

#![allow(non_camel_case_types)]

use super::lookup::{Argument, Count, counted, plain};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message in the current language: `t!(common_home)`, `t!(review_you, points = 95)`.
///
/// ```
/// assert_eq!(facedown::text::t!(count_turns, count = 2), "2 turns");
/// ```
///
/// An unknown key does not compile, and nor does a missing or an extra argument:
///
/// ```compile_fail,E0422
/// facedown::text::t!(no_such_key);
/// ```
/// ```compile_fail,E0063
/// facedown::text::t!(count_turns);
/// ```
/// ```compile_fail,E0560
/// facedown::text::t!(count_turns, count = 2, name = "Ada");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::messages::$key { $($name: &$value),* }.text()
    };
}

pub use __message as t;
