//! The pictures' files, the map's frames and the atlas.

use facedown::play::world::{Atlas, Flags, Frame, Land, Progress};
use facedown::rules::{Continent, Country};

const FLAGS: &str = include_str!("../../public/data/flags.txt");
const LAND: &str = include_str!("../../public/data/land.txt");

fn country(code: &str) -> Country {
    Country::from_code(code).unwrap()
}

#[test]
fn the_files_are_read_whole_or_not_at_all() {
    let flags = Flags::read(FLAGS).unwrap();
    assert_ne!(flags.url(country("SC")), flags.url(country("SCT")));
    assert!(Land::read(LAND).is_some());
    for wrong in [
        "",
        "<!doctype html><p>Sign in</p>",
        &FLAGS[..9000],
        &LAND[..20],
    ] {
        assert_eq!((Flags::read(wrong), Land::read(wrong)), (None, None));
    }
}

#[test]
fn every_pin_is_in_its_own_frame_and_in_the_worlds() {
    for country in Country::all() {
        for frame in [Frame::around(country), Frame::WORLD] {
            let ([left, top, width, height], [x, y]) =
                (frame.view_box(), frame.point(country.pin()));
            assert!((left..left + width).contains(&x), "{country:?}");
            assert!((top..top + height).contains(&y), "{country:?}");
            assert!(top >= -900 && top + height <= 900, "{country:?}");
        }
    }
}

#[test]
fn a_frame_reaches_across_the_date_line() {
    let fiji = Frame::around(country("FJ"));
    let [x, _] = fiji.point(country("TO").pin());
    assert!(
        (50..80).contains(&x),
        "Tonga is seven degrees to the east, not {x} tenths"
    );
    assert!(fiji.land_transforms()[1].ends_with("translate(1820)"));
}

#[test]
fn an_empty_atlas_has_every_member_still_to_meet() {
    let atlas = Atlas::of(&[]);
    assert_eq!(atlas.chapters.len(), 6);
    assert_eq!(
        atlas.progress(),
        Progress {
            members_met: 0,
            members: 193,
            others_met: 0
        }
    );
}

#[test]
fn the_atlas_counts_members_apart_from_other_places() {
    let atlas = Atlas::of(&["PE", "FK", "BR", "JP", "PE"].map(country));
    assert_eq!(
        atlas.progress(),
        Progress {
            members_met: 3,
            members: 193,
            others_met: 1
        }
    );
    let south = &atlas.chapters[4];
    assert_eq!(south.continent, Some(Continent::SouthAmerica));
    assert_eq!(south.met, ["BR", "FK", "PE"].map(country));
    assert_eq!(
        south.progress(),
        Progress {
            members_met: 2,
            members: 12,
            others_met: 1
        }
    );
}

#[test]
fn a_full_atlas_holds_every_country_that_can_be_typed() {
    let all: Vec<Country> = Country::all().collect();
    let atlas = Atlas::of(&all);
    assert_eq!(atlas.met().len(), all.len());
    assert!(
        atlas
            .chapters
            .iter()
            .all(|chapter| chapter.to_meet.is_empty())
    );
}
