//! The parts that screens are built from.
//!
//! None is generic, because Rust would compile a generic component again for each use, and the
//! page would pay for every copy.

mod buttons;
mod display;
mod flow;
mod forms;
mod icons;
mod sheet;

pub use buttons::{Button, IconButton, IconLink, IntentButton, Link};
pub use display::{Figure, Group, Heading, Paragraph, Span, Table, TopBar};
pub use flow::{Live, all, deferred, keyed, patch, redraw, timer, when};
pub use forms::{Choices, TextForm, Toggle};
pub use icons::Glyph;
pub use sheet::{Sheet, SheetBody, confirm};
