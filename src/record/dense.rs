//! The code of a lesson or a hand-in, which must be short enough to scan.
//!
//! It is a series of choices, each "one of so many". A range coder packs them with no bits to
//! spare between them.

use super::mask::{masked, unmasked};
use super::seal::{Fault, Version};
use super::words::Word;
use crate::rules::{Country, daily_number, daily_place};

/// No vowel is among them, nor a figure that passes for one, so that a code spells no word.
const DIGITS: &[u8; 26] = b"256789bcdfghjklmnpqrstvwxz";
const BASE: u64 = DIGITS.len() as u64;
/// Seven bytes just fit in twelve digits.
const BLOCK_BYTES: usize = 7;
const BLOCK_DIGITS: usize = 12;

/// The coder's range stays between these.
const WIDEST: u64 = 1 << 40;
const NARROWEST: u64 = 1 << 32;

const VERSIONS: usize = 16;
/// A length is less than this.
const LENGTHS: usize = 4096;
/// The countries of the dailies' frozen order. Any other is spelt out.
const NUMBERED: usize = 193;

/// What a code holds, so that one is never read as the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Lesson,
    HandIn,
}

/// Whether a character can be part of a lesson's or a hand-in's code.
pub fn is_code_digit(character: char) -> bool {
    u8::try_from(character).is_ok_and(|byte| DIGITS.contains(&byte.to_ascii_lowercase()))
}

pub struct Packer {
    bytes: Vec<u8>,
    low: u64,
    range: u64,
}

impl Packer {
    pub fn new(form: Form) -> Self {
        let mut packer = Self {
            bytes: Vec::new(),
            low: 0,
            range: WIDEST,
        };
        packer.choice(Version::Two as usize, VERSIONS);
        packer.flag(form == Form::HandIn);
        packer
    }

    /// A number below `count`.
    pub fn choice(&mut self, chosen: usize, count: usize) {
        self.range /= count as u64;
        self.raise(chosen as u64 * self.range);
        while self.range < NARROWEST {
            self.shift();
        }
    }

    pub fn flag(&mut self, is_set: bool) {
        self.choice(is_set.into(), 2);
    }

    pub fn word<T: Word>(&mut self, word: T) {
        self.choice(word.index().into(), T::ALL.len());
    }

    pub fn length(&mut self, length: usize) {
        self.choice(length, LENGTHS);
    }

    pub fn array(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.choice(byte.into(), 256);
        }
    }

    /// Bytes, after their number.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.length(bytes.len());
        self.array(bytes);
    }

    pub fn country(&mut self, country: Country) {
        let number = daily_number(country);
        self.choice(number.unwrap_or(NUMBERED), NUMBERED + 1);
        if number.is_none() {
            self.bytes(country.code().as_bytes());
        }
    }

    /// Countries, after their number, which is nearly always one.
    pub fn countries(&mut self, countries: &[Country]) {
        self.flag(countries.len() != 1);
        if countries.len() != 1 {
            self.length(countries.len());
        }
        countries.iter().for_each(|&country| self.country(country));
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        // One more byte, with zeros after it, always lies within the range.
        self.raise(NARROWEST - 1);
        self.shift();
        self.bytes
    }

    pub fn into_code(self) -> String {
        to_digits(&masked(self.into_bytes()))
    }

    fn raise(&mut self, by: u64) {
        self.low += by;
        if self.low >= WIDEST {
            self.low -= WIDEST;
            for byte in self.bytes.iter_mut().rev() {
                *byte = byte.wrapping_add(1);
                if *byte != 0 {
                    break;
                }
            }
        }
    }

    fn shift(&mut self) {
        self.bytes.push((self.low / NARROWEST) as u8);
        self.low = self.low % NARROWEST * 256;
        self.range *= 256;
    }
}

/// Reads a code in small letters or capitals. Only the spelling that `write` gives is read.
pub fn read<T>(
    code: &str,
    form: Form,
    unpack: fn(&mut Unpacker) -> Option<T>,
    write: fn(&T) -> String,
) -> Result<T, Fault> {
    let code = code.to_ascii_lowercase();
    let mut unpacker = Unpacker::new(&code).ok_or(Fault::Damaged)?;
    if unpacker.choice(VERSIONS) > Some(Version::Two as usize) {
        return Err(Fault::Newer);
    }
    let is_that_form = unpacker.flag() == Some(form == Form::HandIn);
    let read = is_that_form.then(|| unpack(&mut unpacker)).flatten();
    read.filter(|read| write(read) == code)
        .ok_or(Fault::Damaged)
}

/// Undoes a [`Packer`], method for method.
pub struct Unpacker {
    bytes: std::vec::IntoIter<u8>,
    offset: u64,
    range: u64,
}

impl Unpacker {
    fn new(code: &str) -> Option<Self> {
        let mut bytes = unmasked(from_digits(code)?)?;
        bytes.extend([0; 4]);
        let mut unpacker = Self {
            bytes: bytes.into_iter(),
            offset: 0,
            range: 1,
        };
        unpacker.widen_to(WIDEST)?;
        Some(unpacker)
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        self.range /= count as u64;
        let chosen = self.offset / self.range;
        self.offset %= self.range;
        self.widen_to(NARROWEST)?;
        (chosen < count as u64).then_some(chosen as usize)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.choice(2)? == 1)
    }

    pub fn word<T: Word>(&mut self) -> Option<T> {
        T::from_index(self.choice(T::ALL.len())? as u8)
    }

    pub fn length(&mut self) -> Option<usize> {
        self.choice(LENGTHS)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.choices(N, 256)?.try_into().ok()
    }

    pub fn bytes(&mut self) -> Option<Vec<u8>> {
        let length = self.length()?;
        self.choices(length, 256)
    }

    /// So many numbers, each below a `count` of at most 256.
    pub fn choices(&mut self, length: usize, count: usize) -> Option<Vec<u8>> {
        let mut choices = Vec::new();
        for _ in 0..length {
            choices.push(self.choice(count)? as u8);
        }
        Some(choices)
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    pub fn country(&mut self) -> Option<Country> {
        match self.choice(NUMBERED + 1)? {
            NUMBERED => Country::from_code(&self.text()?),
            number => daily_place(number).countries().first().copied(),
        }
    }

    pub fn countries(&mut self) -> Option<Vec<Country>> {
        let length = if self.flag()? { self.length()? } else { 1 };
        self.so_many_countries(length).filter(|_| length > 0)
    }

    pub fn so_many_countries(&mut self, length: usize) -> Option<Vec<Country>> {
        (0..length).map(|_| self.country()).collect()
    }

    fn widen_to(&mut self, least: u64) -> Option<()> {
        while self.range < least {
            self.offset = self.offset * 256 + u64::from(self.bytes.next()?);
            self.range *= 256;
        }
        Some(())
    }
}

fn to_digits(bytes: &[u8]) -> String {
    let mut digits = String::new();
    for block in bytes.chunks(BLOCK_BYTES) {
        let mut number = (block.iter().rev()).fold(0, |sum, &byte| sum * 256 + u64::from(byte));
        for _ in 0..(block.len() * BLOCK_DIGITS).div_ceil(BLOCK_BYTES) {
            digits.push(DIGITS[(number % BASE) as usize].into());
            number /= BASE;
        }
    }
    digits
}

fn from_digits(digits: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in digits.as_bytes().chunks(BLOCK_DIGITS) {
        let mut number = 0;
        for digit in block.iter().rev() {
            number = number * BASE + DIGITS.iter().position(|known| known == digit)? as u64;
        }
        bytes.extend(&number.to_le_bytes()[..block.len() * BLOCK_BYTES / BLOCK_DIGITS]);
    }
    Some(bytes)
}
