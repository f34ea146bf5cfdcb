//! The questions that each way to play answers.
//!
//! Every answer is an exhaustive `match`, so the compiler lists what a new mode must decide.

use crate::record::{Game, Kind, Mode, Settings};
use crate::rules::crossout::{Clues, Size};
use crate::rules::place_match::{Contest, Options, Player};

impl Kind {
    pub fn modes(self) -> impl Iterator<Item = Mode> {
        Mode::ALL
            .into_iter()
            .filter(move |mode| mode.kind() == self)
    }
}

/// A mode, as its own game sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Crossout(RuleSet),
    Match(Opponent),
}

impl Mode {
    pub fn of(game: &Game) -> Self {
        match game {
            Game::Crossout(game) => match RuleSet::of(game.board().view().clues) {
                RuleSet::Classic => Self::Classic,
                RuleSet::Arrows => Self::Arrows,
            },
            Game::Match(game) => Self::against(Opponent::of(game.options())),
        }
    }

    fn against(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Nobody => Self::Solo,
            Opponent::Friend => Self::Two,
            Opponent::Computer => Self::Computer,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::Crossout(RuleSet::Classic),
            Self::Arrows => Rules::Crossout(RuleSet::Arrows),
            Self::Solo => Rules::Match(Opponent::Nobody),
            Self::Two => Rules::Match(Opponent::Friend),
            Self::Computer => Rules::Match(Opponent::Computer),
        }
    }

    pub fn kind(self) -> Kind {
        match self.rules() {
            Rules::Crossout(_) => Kind::Crossout,
            Rules::Match(_) => Kind::Match,
        }
    }

    pub fn has_opponent(self) -> bool {
        match self {
            Self::Classic | Self::Arrows | Self::Solo => false,
            Self::Two | Self::Computer => true,
        }
    }

    /// Whether it is a game as it was first set, which the others grew from.
    pub fn is_original(self) -> bool {
        match self {
            Self::Classic | Self::Solo => true,
            Self::Arrows | Self::Two | Self::Computer => false,
        }
    }

    /// Whether the second player is the computer.
    pub fn has_computer(self) -> bool {
        match self {
            Self::Classic | Self::Arrows | Self::Solo | Self::Two => false,
            Self::Computer => true,
        }
    }

    pub fn is_person(self, player: Player) -> bool {
        player == Player::One || !self.has_computer()
    }

    /// Between two people on one device, a win is nobody's in particular.
    pub fn counts_wins(self) -> bool {
        match self {
            Self::Classic | Self::Arrows | Self::Solo | Self::Computer => true,
            Self::Two => false,
        }
    }
}

/// The rules of a game of Crossout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Classic,
    Arrows,
}

impl RuleSet {
    pub fn of(clues: Clues) -> Self {
        match clues {
            Clues::None => Self::Classic,
            Clues::Arrows => Self::Arrows,
        }
    }

    pub fn clues(self) -> Clues {
        match self {
            Self::Classic => Clues::None,
            Self::Arrows => Clues::Arrows,
        }
    }

    /// Whether a game is a named player's run of boards, which may be reset or left.
    pub fn is_run(self) -> bool {
        self.clues().make_a_run()
    }

    /// Whether a live cell shows its range. If not, it shows −1, and a cleared cell 0.
    pub fn shows_ranges(self) -> bool {
        self.clues().narrow()
    }

    pub fn has_numbered_menu(self) -> bool {
        match self {
            Self::Classic => true,
            Self::Arrows => false,
        }
    }

    /// Whether a first board is played with prompts.
    pub fn teaches(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Arrows => true,
        }
    }

    /// The size that the player has chosen for these rules.
    pub fn size(self, settings: &Settings) -> Size {
        match self {
            Self::Classic => settings.classic_size,
            Self::Arrows => settings.arrows_size,
        }
    }

    pub fn choose_size(self, settings: &mut Settings, size: Size) {
        match self {
            Self::Classic => settings.classic_size = size,
            Self::Arrows => settings.arrows_size = size,
        }
    }
}

/// Whom a game of Place Match is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Nobody,
    Friend,
    Computer,
}

impl Opponent {
    pub fn of(options: Options) -> Self {
        match (options.contest, options.computer) {
            (Contest::Solo, _) => Self::Nobody,
            (Contest::Rounds(_) | Contest::OneBoard { .. }, None) => Self::Friend,
            (Contest::Rounds(_) | Contest::OneBoard { .. }, Some(_)) => Self::Computer,
        }
    }

    /// Whether a country that the game chooses stays unnamed until the board is solved.
    pub fn keeps_mysteries(self) -> bool {
        match self {
            Self::Nobody => true,
            Self::Friend | Self::Computer => false,
        }
    }
}
