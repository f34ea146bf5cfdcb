use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{Page, fill, find, press, text};

const CELLS: &str =
    "bounds=140-260&cells=152,231,187,244,205,168,219,143,176,258,199,212,238,161,224,187";

async fn board(options: &str) -> Page {
    Page::fresh(&format!("#/crossout/set?{options}&{CELLS}")).await
}

async fn guess(typed: &str) {
    fill("#guess", typed).await;
    press(".entry [type=submit]").await;
}

fn cell(row: usize, column: usize) -> String {
    format!("#board tbody tr:nth-of-type({row}) td:nth-of-type({column})")
}

fn spoken(row: usize, column: usize) -> String {
    // A cell that can be tapped is spoken by its button.
    let speaker = find(&format!("{} :is(.spoken, button)", cell(row, column)));
    let label = speaker.get_attribute("aria-label");
    label.or(speaker.text_content()).unwrap()
}

#[test]
async fn a_hit_clears_its_lines_and_survives_remounting() {
    let page = board("clues=none").await;
    guess("212").await;
    assert_eq!(
        text("#status"),
        "Hit! 212 clears row 3 and column 4, making 105 points."
    );
    drop(page);
    let _page = Page::reopened().await;
    assert_eq!(text("#points"), "105");
    assert_eq!(
        [spoken(3, 4), spoken(3, 1), spoken(1, 4), spoken(1, 1)],
        ["cleared, hit by 212", "cleared", "cleared", "hidden"]
    );
}

#[test]
async fn a_move_keeps_the_nodes_that_it_does_not_change() {
    let _page = board("clues=none").await;
    let untouched = || {
        find(&format!("{} .cell-main", cell(1, 1)))
            .first_child()
            .unwrap()
    };
    let before = untouched();
    guess("212").await;
    assert_eq!(untouched(), before);
}

#[test]
async fn a_bound_is_shown_only_after_the_player_agrees() {
    let _page = board("clues=none").await;
    press(".bound").await;
    assert!(text("dialog[open]").contains("a hit earns 1 and a miss costs 10"));
    assert_eq!(text(".bound b"), "−1");
    press("dialog .primary").await;
    assert_eq!(
        [text(".bound b"), text(".score-stakes")],
        ["140", "+1 / −10"]
    );
}

#[test]
async fn a_repeated_refusal_changes_the_live_region_and_costs_nothing() {
    let _page = board("clues=none").await;
    guess("abc").await;
    let first = find("#status").text_content();
    guess("abc").await;
    assert_ne!(find("#status").text_content(), first);
    assert!(text("#status").contains("not a whole number"));
    assert_eq!(text("#points"), "100");
}

#[test]
async fn typing_lights_cells_and_shows_the_chance() {
    let _page = board("clues=arrows&coach=on").await;
    guess("200").await;
    fill("#guess", "199").await;
    assert_eq!(text("#chance"), "15.2%");
    assert_eq!([spoken(1, 1), spoken(1, 2)], ["100 to 199", "201 to 299"]);
    let is_lit = |column| {
        find(&format!("{} .cell", cell(1, column)))
            .class_name()
            .contains("lit")
    };
    assert_eq!([is_lit(1), is_lit(2)], [true, false]);
}
