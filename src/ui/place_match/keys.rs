//! Playing the cards from a keyboard.

use leptos::ev::{self, KeyboardEvent};
use leptos::html::Button;
use leptos::prelude::*;

use crate::platform::{events, focus, keys};
use crate::play::place_match::Intent;
use crate::rules::place_match::Size;
use crate::text::t;
use crate::ui::state::{Announcer, Dialog, OpenGame};

/// A board's buttons, by position.
#[derive(Clone, Copy)]
pub struct Grid {
    pub size: Size,
    /// The middle square of a deck's board, which is no card.
    pub gap: Option<usize>,
    nodes: StoredValue<Vec<NodeRef<Button>>>,
}

impl Grid {
    pub fn new(size: Size, gap: Option<usize>) -> Self {
        let nodes = StoredValue::new((0..size.cards()).map(|_| NodeRef::new()).collect());
        Self { size, gap, nodes }
    }

    pub fn node(self, at: usize) -> NodeRef<Button> {
        self.nodes.read_value()[at]
    }

    pub fn has_focus(self) -> bool {
        let active = document().active_element();
        let nodes = self.nodes.read_value();
        nodes
            .iter()
            .any(|card| card.get().map(Into::into) == active)
    }

    /// Moves the focus from a card, for an arrow, Home or End.
    pub fn steer(self, event: &KeyboardEvent, from: usize) {
        let side = self.size.side().cast_signed();
        let target = match event.key().as_str() {
            _ if keys::is_shortcut(event) => return,
            "ArrowLeft" => self.next_card(from, -1),
            "ArrowRight" => self.next_card(from, 1),
            "ArrowUp" => self.next_card(from, -side),
            "ArrowDown" => self.next_card(from, side),
            "Home" => Some(0),
            "End" => Some(self.size.cards() - 1),
            _ => return,
        };
        event.prevent_default();
        if let Some(target) = target {
            self.focus(target);
        }
    }

    fn next_card(self, from: usize, step: isize) -> Option<usize> {
        match from.checked_add_signed(step)? {
            next if Some(next) == self.gap => self.next_card(next, step),
            next => Some(next),
        }
    }

    /// Does nothing where there is no card.
    fn focus(self, at: usize) {
        if let Some(card) = self.nodes.read_value().get(at).and_then(NodeRef::get) {
            focus::move_to(&card);
        }
    }
}

/// Sends digits to the board from anywhere but a link. On 3×3 one picks its card. On a larger board
/// it only moves there, since a second may follow.
pub fn gather_digits(grid: Grid, is_over: Memo<bool>) {
    let game = expect_context::<OpenGame>();
    let dialog = expect_context::<Dialog>();
    let announcer = expect_context::<Announcer>();
    // The digit just typed, which the next may make the tens of a number.
    let tens = StoredValue::new(0);
    events::listen(ev::keydown, move |event| {
        if keys::is_modifier(&event) {
            return;
        }
        let before = std::mem::take(&mut *tens.write_value());
        let is_for_board = !(is_over.get() || dialog.is_open() || keys::is_on(&event, "a"));
        let Some(digit) = keys::digit(&event).filter(|_| is_for_board && !event.repeat()) else {
            return;
        };
        event.prevent_default();
        let number = match 10 * before + usize::from(digit) {
            number if before > 0 && number <= grid.size.cards() => number,
            _ => {
                tens.set_value(digit.into());
                digit.into()
            }
        };
        let Some(at) = number.checked_sub(1) else {
            return announcer.say(t!(place_match_refused_no_card));
        };
        if grid.size == Size::SMALL {
            game.send(Intent::Pick(at));
        }
        grid.focus(at);
    });
}
