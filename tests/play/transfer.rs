use facedown::play::transfer::{Import, Summary, export};

use crate::statistics::count;
use crate::{Disk, Tab};

const ARROWS: &str = "#/crossout/arrows";
const DAILY: &str = "#/crossout/daily";

fn import(tab: &mut Tab, file: &str) -> Summary {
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
