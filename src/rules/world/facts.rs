use super::continent::{Continent, Region};
use super::look_up;
use crate::rules::Country;

/// After its code: a country's continent and region, then hundredths of a degree east and north.
const PLACES: &str = include_str!("places.txt");
const CAPITALS: &str = include_str!("capitals.txt");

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

    /// The middle of its main piece of land.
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
