use facedown::platform::audio::schedule;
use facedown::play::Cue;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test as test;
use web_sys::{AudioBuffer, OfflineAudioContext};

const RATE: usize = 8000;

/// Two seconds from the start of a cue.
async fn render(cue: Cue) -> Vec<f32> {
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1,
        2 * RATE as u32,
        RATE as f32,
    )
    .unwrap();
    schedule(&context, cue).unwrap();
    let rendered: AudioBuffer = context
        .start_rendering()
        .unwrap()
        .await
        .unwrap()
        .unchecked_into();
    rendered.get_channel_data(0).unwrap()
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Rises with the pitch of the 60 ms from a time.
fn crossings(samples: &[f32], from_ms: usize) -> usize {
    let part = &samples[from_ms * RATE / 1000..][..60 * RATE / 1000];
    part.windows(2)
        .filter(|pair| pair[0] * pair[1] < 0.0)
        .count()
}

#[test]
async fn each_cue_is_heard_soft_short_and_its_own() {
    let mut heard = Vec::new();
    for cue in [
        Cue::Turn,
        Cue::Match,
        Cue::Miss,
        Cue::Hit,
        Cue::Win,
        Cue::Loss,
    ] {
        let samples = render(cue).await;
        assert!((0.1..0.5).contains(&peak(&samples)), "{cue:?}");
        assert_eq!(peak(&samples[RATE..]), 0.0, "{cue:?}");
        assert!(!heard.contains(&samples), "{cue:?}");
        heard.push(samples);
    }
}

#[test]
async fn a_win_rises_and_a_loss_falls() {
    let (win, loss) = (render(Cue::Win).await, render(Cue::Loss).await);
    assert!(crossings(&win, 400) > crossings(&win, 10));
    assert!(crossings(&loss, 400) < crossings(&loss, 10));
}
