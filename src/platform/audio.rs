//! The cues, as a few synthesised notes and a vibration.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, BaseAudioContext, OscillatorType};

use crate::play::Cue;

const LOUDNESS: f32 = 0.2;
/// Long enough for wireless headphones to wake.
const RESUME_LIMIT_MS: u32 = 1500;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    // With `catch`, because Safari has none.
    #[wasm_bindgen(js_namespace = navigator, catch)]
    fn vibrate(millis: u32) -> Result<bool, JsValue>;
}

struct Tune {
    /// In hertz, one after another.
    notes: &'static [f32],
    /// In seconds: from one note to the next, and how long each rings.
    step: f64,
    ring: f64,
    vibration_ms: u32,
}

fn tune(cue: Cue) -> Tune {
    let (notes, step, ring, vibration_ms): (&[f32], _, _, _) = match cue {
        Cue::Turn => (&[587.0], 0.0, 0.08, 8),
        Cue::Match => (&[659.0, 880.0], 0.09, 0.22, 25),
        Cue::Miss => (&[262.0], 0.0, 0.18, 12),
        Cue::Hit => (&[523.0, 784.0], 0.07, 0.25, 30),
        Cue::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.11, 0.45, 90),
        Cue::Loss => (&[392.0, 330.0, 262.0], 0.18, 0.4, 50),
    };
    Tune {
        notes,
        step,
        ring,
        vibration_ms,
    }
}

/// Sounds a cue, if the browser allows it.
pub fn play(cue: Cue) {
    _ = vibrate(tune(cue).vibration_ms);
    spawn_local(async move {
        if let Ok(context) = running_context().await {
            _ = schedule(&context, cue);
        }
    });
}

async fn running_context() -> Result<AudioContext, JsValue> {
    // Safari's `interrupted`, after a call or a sleep, never ends by itself.
    let is_usable = |context: &AudioContext| {
        matches!(
            context.state(),
            AudioContextState::Running | AudioContextState::Suspended
        )
    };
    let context = match CONTEXT.take() {
        Some(context) if is_usable(&context) => context,
        old => {
            _ = old.map(|context| context.close());
            AudioContext::new()?
        }
    };
    CONTEXT.set(Some(context.clone()));
    // `resume` can hang. Closing the context ends the wait, and the next cue makes another.
    let stuck = context.clone();
    let _limit = Timeout::new(RESUME_LIMIT_MS, move || _ = stuck.close());
    context.resume()?.await?;
    Ok(context)
}

/// Puts a cue's notes into a context, from its present time.
pub fn schedule(context: &BaseAudioContext, cue: Cue) -> Result<(), JsValue> {
    let Tune {
        notes, step, ring, ..
    } = tune(cue);
    let mut start = context.current_time();
    for note in notes {
        let (voice, volume) = (context.create_oscillator()?, context.create_gain()?);
        voice.set_type(OscillatorType::Triangle);
        voice.frequency().set_value(*note);
        // A note that began or ended at full volume would click.
        volume.gain().set_value_at_time(0.0, start)?;
        volume
            .gain()
            .linear_ramp_to_value_at_time(LOUDNESS, start + 0.008)?;
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.001, start + ring)?;
        voice
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        voice.start_with_when(start)?;
        voice.stop_with_when(start + ring)?;
        start += step;
    }
    Ok(())
}
