use leptos::prelude::*;

use crate::play::appraisal::Appraisal;
use crate::play::result::GameResult;
use crate::ui::state::{Device, Saves};
use crate::ui::widgets::in_slices;

/// A result, and how good it is once that is worked out.
#[derive(Clone, Copy)]
pub struct Appraised {
    pub result: Signal<GameResult>,
    pub appraisal: ReadSignal<Option<Appraisal>>,
}

impl Appraised {
    pub fn new(result: impl Into<Signal<GameResult>>) -> Self {
        let saves = expect_context::<Saves>();
        let device = expect_context::<Device>();
        let result = result.into();
        let appraisal = in_slices(move || saves.appraise(&result.read(), device.today()));
        Self { result, appraisal }
    }
}
