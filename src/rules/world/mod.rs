//! Where each country is, its capital, and the flags that its own can be taken for.
//!
//! `xtask/world` generates three tables, in which a line is a code, a space and what is known of
//! it. `regions.txt` and `capitals.txt` are English names, and `places.txt` holds in any language.

mod continent;
mod facts;
mod look_alikes;

pub use continent::{Continent, Region};
pub use facts::Pin;

/// The rest of the line that begins with this code.
fn look_up(table: &'static str, code: &str) -> Option<&'static str> {
    table
        .lines()
        .find_map(|line| line.strip_prefix(code)?.strip_prefix(' '))
}
