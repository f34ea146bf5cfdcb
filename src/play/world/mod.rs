//! The world as it is shown: its pictures, the part of it that a map frames, and the atlas.

mod atlas;
mod frame;
mod pictures;

pub use atlas::{Atlas, Chapter, Progress};
pub use frame::{Frame, Spot};
pub use pictures::{Flags, Land};
