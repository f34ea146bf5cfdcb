//! Rewinding a game, and telling what continues it.

use facedown::record::Game;

use crate::{games, read_game};

fn after(start: &str, steps: &str) -> Game {
    read_game(format!("{start} {steps}").trim_end()).unwrap()
}

#[test]
fn a_game_continues_each_of_its_earlier_states() {
    for game in games(1, 100) {
        let steps = game.steps();
        assert_eq!(game.rewound(steps + 1), game);
        for kept in [0, steps / 2, steps] {
            let earlier = game.rewound(kept);
            assert_eq!(earlier.steps(), kept);
            assert!(game.continues(&earlier));
            assert_eq!(earlier.continues(&game), kept == steps);
            assert_eq!(earlier.is_over(), kept == steps && game.is_over());
        }
    }
}

#[test]
fn position_12_does_not_continue_position_1() {
    let large = "match contest=solo turning=singly first=1 computer=none \
                 E.P.R=PE/A.C.H=TD:P,P,E,E,R,R,C,C,H,H,A,A,_,_,_,_";
    assert!(!after(large, "12").continues(&after(large, "1")));
}
