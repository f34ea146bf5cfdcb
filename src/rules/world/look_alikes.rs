use crate::rules::Country;

/// Groups of flags that are hard to tell apart on a small card. They are model-labelled, from the
/// contact sheet that `xtask/world` draws.
const GROUPS: &[&str] = &[
    // One flag for several places.
    "BL FR GF GP MF PM RE WF YT",
    "GB NIR SH",
    // The same bands, but for a shade, an emblem or their order.
    "AD MD RO TD",
    "AR GT HN NI SV",
    "AT LB PF",
    "AT LV",
    "BE RO TD",
    "BG RU",
    "BO GH",
    "BQ HR LU NL PY",
    "CI IE IT",
    "CM GN ML SN",
    "CO EC VE",
    "CR TH",
    "EG IQ SY YE",
    "HT LI",
    "HU IN NE TJ",
    "HU IR TJ",
    "ID MC PL SG",
    "IE IT MX",
    "KE MW",
    "NF NG",
    "RS RU SI SK",
    // The same design.
    "AE KW",
    "AI AU CK FK GS HM KY MS NZ PN TC VG",
    "BH QA",
    "BJ GW",
    "BV IS NO SJ",
    "CN MA VN",
    "CU PR",
    "EH JO PS SD",
    "ENG GE GG",
    "FJ TV",
    "FM SO",
    "KG VN",
    "LR MY UM US",
    "PH SX",
    "TN TR",
];

impl Country {
    /// Whether its flag is easily taken for another country's at the size of a card.
    ///
    /// The list may grow, so it never refuses a save or a coded link: only a board that is written out.
    pub fn looks_like(self, other: Self) -> bool {
        let holds =
            |group: &str, country: Self| group.split(' ').any(|code| code == country.code());
        self != other
            && GROUPS
                .iter()
                .any(|group| holds(group, self) && holds(group, other))
    }
}
