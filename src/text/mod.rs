//! Every sentence that a player reads or hears.
//!
//! Sentences are whole, and are never built from parts outside this module. Another language is a
//! copy of `en`, chosen below.

mod en;

pub use en::*;
