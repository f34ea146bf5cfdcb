//! The noise over a code's bytes, so that it shows no answer.

use super::seal::checksum;
use crate::rules::Dice;

fn mask(bytes: &mut [u8], sum: u32) {
    let mut noise = Dice::seeded(sum.into());
    for byte in bytes {
        *byte ^= noise.word() as u8;
    }
}

/// A checksum, and then the bytes under the noise that it gives.
pub(super) fn masked(mut bytes: Vec<u8>) -> Vec<u8> {
    let sum = checksum(&bytes);
    mask(&mut bytes, sum);
    [&sum.to_le_bytes()[..], &bytes].concat()
}

pub(super) fn unmasked(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let sum = u32::from_le_bytes(*bytes.first_chunk()?);
    let mut bytes = bytes.split_off(4);
    mask(&mut bytes, sum);
    (checksum(&bytes) == sum).then_some(bytes)
}
