//! What is said of a class link.

use super::format::sentences;
use super::messages::t;
use crate::play::ClassOffer;

/// What the pupils get, and what they will see.
pub fn promise(offer: &ClassOffer, has_link: bool) -> String {
    let same = if has_link {
        t!(share_class_text)
    } else {
        t!(share_class_code_text)
    };
    let seen = if offer.names_countries {
        t!(share_class_shows_countries)
    } else {
        t!(share_class_shows_nothing)
    };
    sentences([same, seen, t!(share_class_keep_a_copy)])
}

/// The label of the field that holds it, and of the button that shares it.
pub fn labels(has_link: bool) -> [String; 2] {
    if has_link {
        [t!(share_class_link_label), t!(share_class_copy)]
    } else {
        [t!(share_class_code_label), t!(share_class_copy_code)]
    }
}
