//! Which part of the world a map shows.
//!
//! The land is drawn in tenths of a degree, with x east from Greenwich and y south from the
//! equator. Meridians close in towards the poles, so each frame narrows x to suit its latitude.

use crate::rules::{Continent, Country, Pin};

/// The least that a map shows, in degrees. A box of another shape shows more around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    longitude: f64,
    latitude: f64,
    width: f64,
    height: f64,
    narrowing: f64,
}

/// Where a country is, without its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pin: Pin,
    continent: Option<Continent>,
}

impl From<Country> for Spot {
    fn from(country: Country) -> Self {
        Self {
            pin: country.pin(),
            continent: country.continent(),
        }
    }
}

impl Frame {
    /// The whole world, cut at the Bering Strait so that Russia and Samoa are in the east.
    pub const WORLD: Self = Self {
        longitude: 12.0,
        latitude: -2.5,
        width: 360.0,
        height: 175.0,
        narrowing: 0.9,
    };

    /// A country, with enough around it to know the place by its coasts.
    pub fn around(spot: impl Into<Spot>) -> Self {
        let Spot { pin, continent } = spot.into();
        let height: f64 = match continent {
            Some(Continent::Europe) => 40.0,
            Some(Continent::Oceania) | None => 90.0,
            Some(_) => 66.0,
        };
        let farthest = 90.0 - height / 2.0;
        let latitude = pin.latitude().max(-farthest).min(farthest);
        let narrowing = latitude.to_radians().cos();
        Self {
            longitude: pin.longitude(),
            latitude,
            width: 1.5 * height / narrowing,
            height,
            narrowing,
        }
    }

    /// The left, top, width and height of an SVG's `viewBox`, whose middle is at x = 0.
    pub fn view_box(self) -> [i32; 4] {
        let (width, top) = (
            self.width * self.narrowing,
            self.latitude + self.height / 2.0,
        );
        [-width / 2.0, -top, width, self.height].map(units)
    }

    /// Where a pin is in the view box, by the shorter way round the world.
    pub fn point(self, pin: Pin) -> [i32; 2] {
        let east = (pin.longitude() - self.longitude + 180.0).rem_euclid(360.0) - 180.0;
        [east * self.narrowing, -pin.latitude()].map(units)
    }

    /// SVG transforms that put the land in the view box twice: on each side of the date line.
    pub fn land_transforms(self) -> [String; 2] {
        [0.0, 360.0_f64.copysign(self.longitude)].map(|turn| {
            let scale = (self.narrowing * 1e4).round() as i32;
            let shift = units(turn - self.longitude);
            format!("scale({scale}e-4 1) translate({shift})")
        })
    }
}

fn units(degrees: f64) -> i32 {
    (degrees * 10.0).round() as i32
}
