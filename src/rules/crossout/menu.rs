/// The five numbered choices of Classic's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Show the lower bound.
    #[doc(alias = "displayLeft")]
    ShowLower = 1,
    /// Show the upper bound.
    #[doc(alias = "displayRight")]
    ShowUpper = 2,
    /// Guess a number.
    Guess = 3,
    /// Take a new board, for one point.
    Reset = 4,
    /// End the run.
    Exit = 5,
}

impl Choice {
    /// The choice with this number.
    pub fn numbered(number: u32) -> Option<Self> {
        [
            Self::ShowLower,
            Self::ShowUpper,
            Self::Guess,
            Self::Reset,
            Self::Exit,
        ]
        .into_iter()
        .find(|choice| *choice as u32 == number)
    }
}
