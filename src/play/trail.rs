//! The screens that led to this one, so that going back finds each as it was left.

use super::Route;
use crate::record::Lesson;

#[derive(Debug, Default)]
pub struct Trail {
    stops: Vec<Stop>,
    /// The screen that was opened from this one, if the player has just come back from it.
    came_from: Option<Route>,
    /// It outlasts the stops, so that a pupil who has wandered off finds it from Home.
    last_in_lesson: Option<Route>,
}

#[derive(Debug)]
struct Stop {
    route: Route,
    bookmark: Option<usize>,
    position: String,
}

impl Stop {
    fn write(&self) -> String {
        let bookmark = self.bookmark.map_or("-".into(), |place| place.to_string());
        format!("{} {bookmark} {}", self.route.address(), self.position)
    }

    fn read(line: &str) -> Option<Self> {
        let (address, rest) = line.split_once(' ')?;
        let (bookmark, position) = rest.split_once(' ')?;
        Some(Self {
            route: Route::parse(address).ok()?,
            bookmark: bookmark.parse().ok(),
            position: position.into(),
        })
    }
}

impl Trail {
    pub fn arrive(&mut self, route: &Route) {
        if route.lesson().is_some() {
            self.last_in_lesson = Some(route.clone());
        }
        if let Some(at) = self.stops.iter().position(|stop| stop.route == *route) {
            self.came_from = self.stops.drain(at + 1..).next().map(|stop| stop.route);
            return;
        }
        let is_from_calendar = matches!(
            self.stops.last(),
            Some(Stop {
                route: Route::Calendar(_),
                ..
            })
        );
        // Home is where a trail begins, and so is a game, unless it was picked from the calendar.
        if *route == Route::Home || (matches!(route, Route::Play(_)) && !is_from_calendar) {
            self.stops.clear();
        }
        self.came_from = None;
        self.stops.push(Stop {
            route: route.clone(),
            bookmark: None,
            position: String::new(),
        });
    }

    /// Leaves this screen off the trail, since the next one takes its place.
    pub fn step_off(&mut self) {
        self.stops.pop();
    }

    /// Makes the next screen the first.
    pub fn begin_again(&mut self) {
        self.stops.clear();
        self.came_from = None;
    }

    pub fn previous(&self) -> Option<&Route> {
        Some(&self.stops.iter().rev().nth(1)?.route)
    }

    /// The lesson that a pupil is in, which a look at a review or the help does not end.
    pub fn lesson(&self) -> Option<&Lesson> {
        let is_aside = |route: &&Route| matches!(route, Route::Review(_) | Route::Help(_));
        let mut routes = self.stops.iter().rev().map(|stop| &stop.route);
        routes.find(|route| !is_aside(route))?.lesson()
    }

    /// The address in a lesson from which a pupil came to this screen outside it.
    pub fn way_back_to_lesson(&self) -> Option<String> {
        let mut routes = self.stops.iter().rev().map(|stop| &stop.route);
        let way_back = match routes.next().filter(|here| here.lesson().is_none())? {
            Route::Home => self.last_in_lesson.as_ref(),
            _ => routes.find(|route| route.lesson().is_some()),
        };
        way_back.map(Route::address)
    }

    /// What the table held when this screen was last shown.
    pub fn position(&self) -> Option<&str> {
        Some(self.stops.last()?.position.as_str()).filter(|position| !position.is_empty())
    }

    /// An empty table notes nothing: the address may be one that has no stop.
    pub fn note_position(&mut self, position: String) {
        if let Some(stop) = self.stops.last_mut().filter(|_| !position.is_empty()) {
            stop.position = position;
        }
    }

    /// The trail as text, for the tab's history: a line for the last lesson, then one for each stop.
    pub fn write(&self) -> String {
        let lesson = self.last_in_lesson.as_ref().map(Route::address);
        let mut lines = vec![lesson.unwrap_or_default()];
        lines.extend(self.stops.iter().map(Stop::write));
        lines.join("\n")
    }

    /// Takes up a trail that was written earlier. Stops that the two share keep their bookmarks.
    pub fn restore(&mut self, written: &str) {
        let (lesson, stops) = written.split_once('\n').unwrap_or_default();
        if self.last_in_lesson.is_none() {
            self.last_in_lesson = (Route::parse(lesson).ok()).filter(|it| it.lesson().is_some());
        }
        for (at, stop) in stops.lines().map_while(Stop::read).enumerate() {
            match self.stops.get_mut(at) {
                Some(known) if known.route == stop.route => known.position = stop.position,
                _ => {
                    self.stops.truncate(at);
                    self.stops.push(stop);
                }
            }
        }
    }

    pub fn came_from(&self) -> Option<&Route> {
        self.came_from.as_ref()
    }

    /// The link that the player came back to has had the focus, or is behind them.
    pub fn move_on(&mut self) {
        self.came_from = None;
    }

    /// This screen's place in whatever it pages through: a month, a board or a length of list.
    pub fn bookmark(&mut self) -> Option<&mut Option<usize>> {
        Some(&mut self.stops.last_mut()?.bookmark)
    }
}
