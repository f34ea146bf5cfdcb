//! The order in which daily boards visit the members of the United Nations.

use super::{Country, Letter, Place};

/// A code, then three letters in alphabetical order. It holds the letters itself, so that no new
/// or renamed country in the table changes a daily. Past days depend on it: never edit it.
const ORDER: &str = "\
    IQair TOnot KEekn LYbil NOnor BZbel BIbru MRamu GYguy IEeir STaos SCesy GBinu SRrsu AUasu \
    INdin KIikr CHisw SKlos AZaez VUanv YEemy GWgiu MCmno SYrsy EEest BHabh NGgin BOblo SLeis \
    SNens TRrtu MMamy HTahi BSabh MZmoz TLimt DJdij NPenp BYbel LUlux GTagu AEinu AOagn UGagu \
    EGegy BJben AMamr TJajt TMrtu MUamu HRcor GAabg OMamo TZant MEmno CMacm RSers KMcmo BTbhu \
    NEgin CUbcu ZMamz PEepr LTilt EReir TNntu HNhno PHhip CYcpy GDegr GMagm LKirs BGblu KNais \
    PWalp NZenw MHamr ECceu MValm ESaps BWbot NIcin GQequ SBlos PTopr MGadm PAanp KWkuw TDach \
    SZesw ATasu KGkry NAamn LAalo BEbel HUhnu TVtuv KRosu LCais USinu JPajp ILirs KPnor VCais \
    MLalm THaht UYruu SGins CDcno SVels IScei MNmno GEego LValt MYalm PGapp FJfij PLlop GRegr \
    UAkru LSels COclo NRanu BAbos TGgot CLchi FRafr CGcno CRcos PKakp DZagl BBabr SMans SIlos \
    AFafg RUrsu CZcez CAacn DMdmo ZWimz WSams IDdin DEegr RWarw GHagh CNchi MKnor LBbel ZAosu \
    DOdmo ALabl SAasu VNeiv KZakz MTalm FMcim NLent FIfin PYapr VEenv BDabn LIeil SOmos MXemx \
    BFbru ARagr QAaqt IRair KHacm SEesw MWalm CIcot ITait ETeht SSosu ADadn CFcen AGant DKden \
    GNgiu LRbil MDlmo BNbru JOjor SDdsu UZbuz BRabr MAmor CVacp JMajm TTirt ROmor ";
const ENTRY: usize = "MUamu ".len();

/// The place of the daily with this number. The order starts again after 193.
pub(crate) fn daily_place(index: usize) -> Place {
    let entry = &ORDER[index % (ORDER.len() / ENTRY) * ENTRY..];
    let (code, letters) = entry.split_at(2);
    let countries = Country::from_code(code).into_iter().collect();
    Place::new(Letter::first_three(letters), countries)
}

/// The first daily of this country, by which a lesson's link knows it.
pub(crate) fn daily_number(country: Country) -> Option<usize> {
    let code = country.code().as_bytes();
    let mut entries = ORDER.as_bytes().chunks(ENTRY);
    entries.position(|entry| &entry[..2] == code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_member_has_one_day_in_193() {
        let places: Vec<Place> = (0..193).map(daily_place).collect();
        for member in Country::all().filter(|country| country.is_un_member()) {
            let days = places.iter().filter(|place| place.countries() == [member]);
            assert_eq!(days.count(), 1, "{member:?}");
        }
        assert_eq!((193..386).map(daily_place).collect::<Vec<_>>(), places);
    }

    #[test]
    fn every_daily_can_be_named() {
        for place in (0..193).map(daily_place) {
            let mut names = crate::rules::Gazetteer::ENGLISH
                .entry(place.countries()[0])
                .names();
            let fits = |name| Place::parse_whole(name).unwrap().letters() == place.letters();
            assert!(names.any(fits), "{place:?}");
        }
    }
}
