use leptos::prelude::*;

use crate::play::appraisal::Appraisal;
use crate::play::result::GameResult;
use crate::ui::state::{Device, Saves};
use crate::ui::widgets::in_slices;

/// A result, and how good it is once that is worked out.
#[derive(Clone, Copy)]
pub struct Appraised {
    pub result: StoredValue<GameResult>,
    pub appraisal: ReadSignal<Option<Appraisal>>,
}

impl Appraised {
    pub fn new(result: GameResult) -> Self {
        let (saves, device) = (expect_context::<Saves>(), expect_context::<Device>());
        let result = StoredValue::new(result);
        let appraisal = in_slices(move || saves.appraise(&result.read_value(), device.today()));
        Self { result, appraisal }
    }
}
