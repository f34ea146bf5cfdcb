//! Plurals, lists, numbers and dates, as the browser's `Intl` writes them.

use std::cell::OnceCell;

use js_sys::Intl::{DateTimeFormat, ListFormat, NumberFormat, PluralRules};
use js_sys::{Array, Date, Function, Object};
use wasm_bindgen::JsValue;

use crate::record::{Day, Language};
use crate::text::{self, DateStyle, ListStyle, Locale, NumberStyle, Plural};

const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

/// Makes `text` ask the browser from now on.
pub fn install(language: Language) {
    text::set_locale(Intl {
        tag: language.locale(),
        ..Intl::default()
    });
}

/// Whether the browser's own region writes 1,5 for one and a half, whatever the app's language.
pub fn has_decimal_comma() -> bool {
    call(
        &NumberFormat::new(&Array::new(), &Object::new()).format(),
        1.5,
    )
    .contains(',')
}

/// A formatter is slow to make, so each is made when it is first wanted, and kept.
#[derive(Default)]
struct Intl {
    tag: &'static str,
    plurals: OnceCell<PluralRules>,
    lists: [OnceCell<ListFormat>; ListStyle::ALL.len()],
    numbers: [OnceCell<Function>; NumberStyle::ALL.len()],
    dates: [OnceCell<Function>; DateStyle::ALL.len()],
}

impl Intl {
    fn locales(&self) -> Array {
        Array::of1(&self.tag.into())
    }
}

impl Locale for Intl {
    fn plural(&self, count: f64) -> Plural {
        let make = || PluralRules::new(&self.locales(), &Object::new());
        let category = String::from(self.plurals.get_or_init(make).select(count));
        Plural::from_name(&category).unwrap_or(Plural::Other)
    }

    fn list(&self, items: &[String], style: ListStyle) -> String {
        let make = || {
            let wanted: &[_] = match style {
                ListStyle::And => &[("type", "conjunction")],
                ListStyle::Or => &[("type", "disjunction")],
                ListStyle::Series => &[("type", "unit"), ("style", "short")],
            };
            ListFormat::new(&self.locales(), &options(wanted))
        };
        let items: Array = items.iter().map(JsValue::from).collect();
        let formatter = self.lists[style as usize].get_or_init(make);
        formatter.format(&items).into()
    }

    fn number(&self, number: f64, style: NumberStyle) -> String {
        let make = || {
            let (kind, places) = match style {
                NumberStyle::Whole => ("decimal", "0"),
                NumberStyle::Tenths => ("decimal", "1"),
                NumberStyle::Percent => ("percent", "1"),
            };
            let wanted = options(&[
                ("style", kind),
                ("minimumFractionDigits", places),
                ("maximumFractionDigits", places),
                ("useGrouping", "min2"),
            ]);
            NumberFormat::new(&self.locales(), &wanted).format()
        };
        // Most locales write a hyphen, which a screen reader may not say.
        call(self.numbers[style as usize].get_or_init(make), number).replace('-', "−")
    }

    fn date(&self, day: Day, style: DateStyle) -> String {
        let make = || {
            let fields: &[_] = match style {
                DateStyle::Short => &[("day", "numeric"), ("month", "short")],
                DateStyle::DayAndMonth => &[("day", "numeric"), ("month", "long")],
                DateStyle::Long => &[("day", "numeric"), ("month", "long"), ("year", "numeric")],
                DateStyle::Month => &[("month", "long"), ("year", "numeric")],
                DateStyle::Weekday => &[("weekday", "long")],
                DateStyle::ShortWeekday => &[("weekday", "short")],
            };
            // A `Day` has no time zone, so it is both given and read in UTC.
            let wanted = options(&[fields, &[("timeZone", "UTC")]].concat());
            DateTimeFormat::new(&self.locales(), &wanted).format()
        };
        let first = Date::parse(&Day::FIRST.to_string());
        let millis = first + f64::from(day.number()) * MILLIS_IN_A_DAY;
        call(self.dates[style as usize].get_or_init(make), millis)
    }
}

fn options(entries: &[(&str, &str)]) -> Object {
    let pair = |&(name, value): &(&str, &str)| Array::of2(&name.into(), &value.into());
    Object::from_entries(&entries.iter().map(pair).collect::<Array>()).unwrap_or_default()
}

fn call(format: &Function, value: f64) -> String {
    let text = format.call1(&JsValue::UNDEFINED, &value.into());
    text.ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}
