use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{Page, fill, find, go, press, text};

const BOARD: &str = "#/match/set?letters=MAU&at=9,5,6,7,8,1";

fn card(position: usize) -> String {
    format!("#board .card:nth-of-type({position})")
}

fn label(position: usize) -> String {
    find(&card(position)).get_attribute("aria-label").unwrap()
}

async fn pick(positions: &[usize]) {
    for position in positions {
        press(&card(*position)).await;
    }
}

#[test]
async fn a_miss_stays_up_for_the_pause_and_then_turns_back() {
    let _page = Page::fresh(BOARD).await;
    pick(&[7, 9, 1, 2]).await;
    TimeoutFuture::new(1000).await;
    assert_eq!([1, 2].map(label), ["Position 1, U", "Position 2, empty"]);
    TimeoutFuture::new(1300).await;
    assert_eq!(
        [1, 2, 7].map(label),
        [
            "Position 1, hidden",
            "Position 2, hidden",
            "Position 7, M, matched"
        ]
    );
}

#[test]
async fn a_pause_that_was_cut_short_does_not_end_the_next_one() {
    let _page = Page::fresh(BOARD).await;
    pick(&[1, 2]).await;
    TimeoutFuture::new(1500).await;
    pick(&[5, 3]).await;
    TimeoutFuture::new(900).await;
    assert_eq!([1, 5].map(label), ["Position 1, hidden", "Position 5, A"]);
}

#[test]
async fn leaving_stops_the_timer_and_the_pause_starts_again() {
    let _page = Page::fresh(BOARD).await;
    pick(&[1, 2]).await;
    go("#/").await;
    TimeoutFuture::new(1400).await;
    go(BOARD).await;
    // A timer that had lived on would run out now, in the very position that it was set for.
    TimeoutFuture::new(1000).await;
    assert_eq!(label(1), "Position 1, U");
}

#[test]
async fn a_misspelling_is_suggested_and_a_suggestion_deals() {
    let _page = Page::fresh("#/match/solo").await;
    fill(".text-form input", "kyrzgystan").await;
    press(".text-form button").await;
    assert!(text("#status").contains("Did you mean Kyrgyzstan?"));
    press(".suggestion").await;
    assert!(text(".top-bar-subtitle").starts_with("Kyrgyzstan"));
    assert_eq!(label(9), "Position 9, hidden");
}
