use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::record::is_code_digit;

/// A QR code, or nothing if the text is too long for one.
#[component]
pub fn Qr(text: String, label: String) -> impl IntoView {
    /// The blank modules that a scanner needs on each side.
    const MARGIN: i32 = 4;
    let code = QrCode::encode_segments(&segments(&text), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * MARGIN;
    Some(view! {
        <svg
            class="qr"
            role="img"
            aria-label=label
            viewBox=format!("-{MARGIN} -{MARGIN} {side} {side}")
        >
            <path d=path />
        </svg>
    })
}

/// The code of a lesson or a hand-in is read in capitals too, and they take a third less room.
fn segments(text: &str) -> Vec<QrSegment> {
    let (start, code) = text.split_at(text.rfind('/').map_or(text.len(), |slash| slash + 1));
    if code.chars().all(is_code_digit) {
        let code = QrSegment::make_alphanumeric(&code.to_ascii_uppercase());
        vec![QrSegment::make_bytes(start.as_bytes()), code]
    } else {
        vec![QrSegment::make_bytes(text.as_bytes())]
    }
}
