//! Which screen a visit shows. It holds no deal, though a link's route does.

use super::{BoardId, Route, Scene, Target, Visit, teach};
use crate::record::{GameId, Kind, Mode};

/// What is on the page. A screen is drawn afresh when this changes, and at no other time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Home,
    SetUp(Mode),
    Crossout(BoardId),
    Match(BoardId),
    /// A lesson's cover or a pupil's work, by its address.
    Lesson(String),
    /// The answer to a challenge, by its code.
    Reply(String),
    Calendar(Kind),
    Review(GameId),
    Help(Option<Kind>),
    Statistics,
    Settings,
    About,
    Atlas,
    Teach(teach::Page),
    /// The address of a hand-in for a lesson, or of a lesson for its teacher's other device.
    Arrival(String),
    /// An address that opens nothing.
    Problem,
}

impl Screen {
    /// `scene` is what [`Scene::at`] gives for the visit.
    pub fn of(visit: &Visit, scene: Option<&Scene>) -> Self {
        let Ok(route) = &visit.route else {
            return Self::Problem;
        };
        match route {
            // A board that nobody on this device has reached asks who is playing.
            Route::Play(Target::Lesson(_)) if scene.is_none() => Self::Lesson(route.address()),
            Route::Play(_) => match (scene, scene.and_then(Scene::board_id)) {
                (Some(Scene::SetUp(set_up)), _) => Self::SetUp(set_up.mode),
                (Some(Scene::Crossout(_)), Some(board)) => Self::Crossout(board),
                (Some(Scene::Match(_)), Some(board)) => Self::Match(board),
                _ => Self::Problem,
            },
            Route::Lesson(..) => Self::Lesson(route.address()),
            Route::HandIn(reply) if reply.lesson().is_none() => Self::Reply(reply.write()),
            Route::HandIn(_) | Route::Keep(_) => Self::Arrival(route.address()),
            Route::Home => Self::Home,
            Route::Calendar(kind) => Self::Calendar(*kind),
            Route::Review(id) => Self::Review(id.clone()),
            Route::Help(kind) => Self::Help(*kind),
            Route::Statistics => Self::Statistics,
            Route::Settings => Self::Settings,
            Route::About => Self::About,
            Route::Atlas => Self::Atlas,
            Route::Teach(page) => Self::Teach(*page),
        }
    }
}
