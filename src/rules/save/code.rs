//! A save as text that survives a clipboard, a mail or a chat: `FUSEHOLD:` and then Base64.
//!
//! A long code holds the gzipped save. A short one holds the byte 1, and then the save deflated
//! against a dictionary of the words that saves use, with its numbers moved to the end.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::{BadSave, Loaded, Snapshot, unseal};
use crate::rules::content::Content;
use crate::rules::input_limits::{PACKED_FILE_BYTES, Unreadable, pack, read_unpacked, unpack};
use crate::rules::pasted_code;

/// Chat programs cut longer messages.
const LONGEST_CODE: usize = 1999;
const PREFIX: &str = "FUSEHOLD:";
/// The codes that players keep count back from its end, so words may be added only at its start.
const DICTIONARY: &[u8] = include_bytes!("code_dictionary.bin");
const SHORT: u8 = 1;
/// JSON holds neither of these.
const NUMBER: u8 = 1;
const NEXT: u8 = 0;
/// A reply may quote a code again and again, but not without end.
const MOST_CODES: usize = 8;

pub struct ShortCode {
    pub text: String,
    /// An unfinished battle, or an Outbreak, did not fit.
    pub lacks_battles: bool,
}

impl Snapshot {
    /// All of it, at any length.
    pub fn to_long_code(&self) -> String {
        format!("{PREFIX}{}", BASE64.encode(pack(&self.encode())))
    }

    pub fn to_short_code(&self) -> ShortCode {
        let whole = short_code(self);
        if whole.len() <= LONGEST_CODE {
            return ShortCode { text: whole, lacks_battles: false };
        }
        let mut less = Self { game: self.game.without_battles(), settings: self.settings };
        let mut lacks_battles = self.game.fights().any(|fight| fight.is_running());
        let mut text = short_code(&less);
        if text.len() > LONGEST_CODE
            && let Some(run) = less.game.profile.outbreak.take()
        {
            lacks_battles |= run.outcome.is_none();
            text = short_code(&less);
        }
        ShortCode { text, lacks_battles }
    }

    /// Takes a save file's text, or any text with a code in it, such as a mail or a report.
    pub fn from_text(text: &str, content: &Content) -> Result<Loaded, BadSave> {
        if text.len() > PACKED_FILE_BYTES {
            return Err(Unreadable::TooLarge(PACKED_FILE_BYTES).into());
        }
        match Self::decode(text.as_bytes(), content) {
            Err(BadSave::NotASave) => Self::decode(&file_in(text)?, content),
            opened => opened,
        }
    }
}

/// Without their numbers, a save's many records are alike, and deflate to almost nothing.
struct Split {
    /// With `NUMBER` in the place of each run of digits.
    words: Vec<u8>,
    /// Each run, after a `NEXT`.
    numbers: Vec<u8>,
}

impl Split {
    fn of(file: &[u8]) -> Self {
        let (mut words, mut numbers) = (Vec::new(), Vec::new());
        for run in file.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            if run[0].is_ascii_digit() {
                words.push(NUMBER);
                numbers.push(NEXT);
                numbers.extend(run);
            } else {
                words.extend(run);
            }
        }
        Self { words, numbers }
    }
}

fn rejoined(words_and_numbers: &[u8]) -> Vec<u8> {
    let mut numbers = words_and_numbers.split(|byte| *byte == NEXT);
    let mut file = Vec::new();
    for words in numbers.next().unwrap_or_default().split(|byte| *byte == NUMBER) {
        file.extend(words);
        file.extend(numbers.next().unwrap_or_default());
    }
    file
}

fn short_code(snapshot: &Snapshot) -> String {
    let deflate = || -> std::io::Result<Vec<u8>> {
        // What the dictionary itself comes to is thrown away. The rest may refer back into it.
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&Split::of(DICTIONARY).words)?;
        encoder.flush()?;
        *encoder.get_mut() = vec![SHORT];
        let Split { words, numbers } = Split::of(&snapshot.encode());
        encoder.write_all(&words)?;
        // A new block, so that the digits get short codes of their own.
        encoder.flush()?;
        encoder.write_all(&numbers)?;
        encoder.finish()
    };
    format!("{PREFIX}{}", BASE64.encode(deflate().expect("writing to memory cannot fail")))
}

fn file_in(text: &str) -> Result<Vec<u8>, BadSave> {
    let (mut found, mut failure) = (None, BadSave::NotASave);
    for code in pasted_code::letters(text).split(PREFIX).skip(1).take(MOST_CODES) {
        match (file_of(code), &found) {
            (Ok(file), Some(first)) if file != *first => return Err(BadSave::Ambiguous),
            (Ok(file), _) => found = Some(file),
            (Err(Unreadable::Damaged), _) => failure = BadSave::Incomplete,
            (Err(error), _) => return Err(error.into()),
        }
    }
    found.ok_or(failure)
}

fn file_of(code: &str) -> Result<Vec<u8>, Unreadable> {
    let bytes = pasted_code::bytes(code)?;
    let Some(deflated) = bytes.strip_prefix(&[SHORT]) else { return unpack(&bytes) };
    // The dictionary goes first, as a block that is stored and not compressed.
    let dictionary = Split::of(DICTIONARY).words;
    let length = dictionary.len() as u16;
    let block = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &dictionary].concat();
    let file =
        rejoined(&read_unpacked(DeflateDecoder::new(block.chain(deflated)))?[dictionary.len()..]);
    // Unlike gzip, this has no check of its own but the save's.
    match unseal(&file) {
        Ok(_) | Err(BadSave::Newer(_)) => Ok(file),
        Err(_) => Err(Unreadable::Damaged),
    }
}
