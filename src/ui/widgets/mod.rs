//! What has behaviour of its own, or is really shared.

mod choices;
mod figure;
mod flag;
mod icon;
mod language_options;
mod listing;
mod progress;
mod qr;
mod removable;
mod return_point;
mod select;
mod sheet;
mod slices;
mod switch;
mod text_form;
mod top_bar;
mod while_some;
mod world_map;

pub use choices::Choices;
pub use figure::Figure;
pub use flag::Flag;
pub use icon::{Glyph, Icon, IconButton, IconLink};
pub use language_options::LanguageOptions;
pub use listing::Listing;
pub use progress::Progress;
pub use qr::Qr;
pub use removable::Removable;
pub use return_point::return_point;
pub use select::Select;
pub use sheet::{Confirm, Sheet};
pub use slices::{Working, in_slices};
pub use switch::Switch;
pub use text_form::TextForm;
pub use top_bar::{Title, TopBar};
pub use while_some::WhileSome;
pub use world_map::WorldMap;
