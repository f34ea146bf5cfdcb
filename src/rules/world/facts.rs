use super::continent::{Continent, Region};
use super::look_up;
use crate::rules::Country;

/// After its code: a country's continent and region, then hundredths of a degree east and north.
const PLACES: &str = include_str!("places.txt");
const CAPITALS: &str = include_str!("capitals.txt");

/// `docs/world.md` gives the reason for each.
const CONTESTED_FLAGS: &[&str] = &["AF", "EH", "NC", "NIR"];

/// A point on the Earth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    hundredths_east: i16,
    hundredths_north: i16,
}

impl Pin {
    /// Degrees east of Greenwich, from −180 to 180.
    pub fn longitude(self) -> f64 {
        f64::from(self.hundredths_east) / 100.0
    }

    /// Degrees north of the equator, from −90 to 90.
    pub fn latitude(self) -> f64 {
        f64::from(self.hundredths_north) / 100.0
    }
}

impl Country {
    /// The members of the United Nations in a continent, or else in the world, in alphabetical order.
    pub fn members(continent: Option<Continent>) -> impl Iterator<Item = Self> {
        let members = Self::all().filter(|one| one.is_un_member());
        members.filter(move |one| continent.is_none() || one.continent() == continent)
    }

    /// Its continent. Only Antarctica has none.
    pub fn continent(self) -> Option<Continent> {
        let [code, ..] = self.place();
        Continent::all().find(|continent| continent.region().code() == code)
    }

    /// Its part of its continent. South America is not divided, and Antarctica has none.
    pub fn region(self) -> Option<Region> {
        let [_, code, ..] = self.place();
        Region::from_code(code)
    }

    /// The English name of its capital, unless that is disputed, shared between cities or being
    /// moved, or there is none.
    pub fn capital(self) -> Option<&'static str> {
        look_up(CAPITALS, self.code())
    }

    /// Whether its people or its rulers disagree on its flag. Such a flag is in no deck and no clue.
    pub fn has_contested_flag(self) -> bool {
        CONTESTED_FLAGS.contains(&self.code())
    }

    /// A point on its main piece of land.
    pub fn pin(self) -> Pin {
        let [.., east, north] = self.place();
        Pin {
            hundredths_east: east.parse().unwrap_or_default(),
            hundredths_north: north.parse().unwrap_or_default(),
        }
    }

    fn place(self) -> [&'static str; 4] {
        let mut fields = look_up(PLACES, self.code()).unwrap_or_default().split(' ');
        std::array::from_fn(|_| fields.next().unwrap_or_default())
    }
}
