use facedown::play::transfer::{Import, Summary, export};
use facedown::record;

use crate::days::{play_on, streak};
use crate::statistics::count;
use crate::{Disk, Tab};

const ARROWS: &str = "#/crossout/arrows";
const DAILY: &str = "#/crossout/daily";

pub fn import(tab: &mut Tab, file: &str) -> Summary {
    let import = Import::check(file.as_bytes(), &mut tab.table.store).unwrap();
    import.merge(&mut tab.table.store);
    import.summary
}

#[test]
fn export_erase_and_import_twice_restores_everything_once() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, DAILY);
    tab.clear_board();
    tab.open(ARROWS).unwrap();
    tab.guess(200);
    let (before, file) = (disk.values(), export(&mut tab.table.store));
    tab.table.store.erase();
    assert!(disk.values().is_empty());

    assert_eq!(
        import(&mut tab, &file),
        Summary {
            new: 2,
            settings: true,
            ..Summary::default()
        }
    );
    assert_eq!(
        import(&mut tab, &file),
        Summary {
            known: 2,
            ..Summary::default()
        }
    );
    assert_eq!(disk.values(), before);
}

#[test]
fn a_game_played_further_elsewhere_is_brought_up_to_date_and_never_taken_back() {
    let mut phone = Tab::on(&Disk::default(), ARROWS);
    phone.guess(200);
    let earlier = export(&mut phone.table.store);
    let mut tablet = Tab::new(&Disk::default());
    import(&mut tablet, &earlier);
    phone.clear_board();

    assert_eq!(
        import(&mut tablet, &export(&mut phone.table.store)).further,
        1
    );
    assert_eq!(import(&mut tablet, &earlier).known, 1);
    assert_eq!(count(&mut tablet), count(&mut phone));
}

#[test]
fn a_second_attempt_at_a_daily_is_kept_but_not_counted() {
    let disk = Disk::default();
    let (mut phone, mut tablet) = (Tab::on(&Disk::default(), DAILY), Tab::on(&disk, DAILY));
    phone.clear_board();
    tablet.guess(100);
    tablet.clear_board();
    let (before, file) = (count(&mut tablet), export(&mut phone.table.store));

    assert_eq!(import(&mut tablet, &file).different, 1);
    assert_eq!(count(&mut tablet), before);
    let theirs = file
        .lines()
        .find(|line| line.starts_with("v1 game"))
        .unwrap();
    assert!(disk.values().values().any(|value| value == theirs));
}

#[test]
fn a_daily_begun_on_its_day_beats_one_from_the_calendar_whichever_is_imported() {
    // With no stray guess, the two versions have the very same moves.
    for stray in ["", "100"] {
        let (mut phone, mut tablet) = (Tab::new(&Disk::default()), Tab::new(&Disk::default()));
        play_on(&mut phone, "2026-03-02");
        play_on(&mut tablet, "2026-03-01");
        play_on(&mut tablet, "2026-03-03");
        tablet.open("#/crossout/daily/2026-03-02").unwrap();
        tablet.send(crate::Crossout::Guess(stray.into()));
        tablet.clear_board();
        let [on_time, late] = [&mut phone, &mut tablet].map(|tab| export(&mut tab.table.store));

        assert_eq!(import(&mut tablet, &on_time).different, 1);
        import(&mut phone, &late);
        assert_eq!(streak(&mut tablet, "2026-03-03"), (3, 3));
        assert_eq!(streak(&mut phone, "2026-03-03"), (3, 3));
        assert_eq!(import(&mut phone, &late).different, 0);
    }
}

#[test]
fn a_game_that_is_twice_in_a_file_counts_once_and_as_far_as_it_got() {
    let mut phone = Tab::on(&Disk::default(), DAILY);
    phone.guess(200);
    let earlier = export(&mut phone.table.store);
    phone.clear_board();
    phone.open(ARROWS).unwrap();
    phone.guess(200);
    let later = export(&mut phone.table.store);
    for file in [later.repeat(2), earlier.clone() + &later, later + &earlier] {
        let mut tablet = Tab::new(&Disk::default());
        let summary = import(&mut tablet, &file);
        assert_eq!((summary.new, summary.further, summary.known), (2, 0, 0));
        assert_eq!(count(&mut tablet), count(&mut phone));
    }
}

#[test]
fn boards_that_were_only_looked_at_are_not_counted_as_games() {
    let mut phone = Tab::on(&Disk::default(), ARROWS);
    phone.open(crate::X).unwrap();
    let file = export(&mut phone.table.store);
    assert!(!record::export::lines(file.as_bytes()).unwrap().is_empty());
    let mut tablet = Tab::new(&Disk::default());
    for _ in 0..2 {
        assert_eq!(import(&mut tablet, &file), Summary::default());
    }
}

#[test]
fn an_import_never_takes_away_the_mark_of_the_coach() {
    let mut phone = Tab::on(&Disk::default(), DAILY);
    phone.guess(100);
    phone.clear_board();
    for guesses in [&[][..], &[100], &[101]] {
        let mut tablet = Tab::on(&Disk::default(), DAILY);
        tablet.change_settings(|settings| settings.coach = true);
        guesses.iter().for_each(|guess| _ = tablet.guess(*guess));
        import(&mut tablet, &export(&mut phone.table.store));
        assert!(tablet.result().label.coached);
    }
}
