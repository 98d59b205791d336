//! A replay as text, for a phone's clipboard: `FUSEHOLD-REPLAY:` and then Base64.
//!
//! Its content would be most of it, so it carries only the content's fingerprint.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::{BadReplay, Replay};
use crate::rules::content::{Content, Sources};
use crate::rules::input_limits::{PACKED_FILE_BYTES, Unreadable, lenient_text};
use crate::rules::pasted_code;

const PREFIX: &str = "FUSEHOLD-REPLAY:";

impl Replay {
    pub fn to_code(&self) -> String {
        let bare = Self { content: Sources::default(), ..self.clone() };
        let fingerprint = self.content.fingerprint().to_le_bytes();
        format!("{PREFIX}{}", BASE64.encode([&fingerprint[..], &bare.encode()].concat()))
    }

    pub fn from_file_or_code(given: &[u8], content: &Content) -> Result<Self, BadReplay> {
        match Self::decode(given) {
            Err(BadReplay::Unreadable(Unreadable::Damaged)) => {
                Self::from_code(&lenient_text(given)?, content)
            }
            decoded => decoded,
        }
    }

    /// From any text that has one code in it. Line breaks, quotes and reply marks are dropped.
    pub fn from_code(text: &str, content: &Content) -> Result<Self, BadReplay> {
        if text.len() > PACKED_FILE_BYTES {
            return Err(Unreadable::TooLarge(PACKED_FILE_BYTES).into());
        }
        let (letters, prefix) = (pasted_code::letters(text), PREFIX.replace('-', ""));
        let mut codes = letters.split(&prefix).skip(1).map(|code| read(code, content));
        let first = codes.next().ok_or(BadReplay::NoCode)??;
        // A reply may quote the same one again.
        match codes.next().transpose()? {
            Some(second) if second.summary != first.summary => Err(BadReplay::TwoCodes),
            _ => Ok(first),
        }
    }
}

fn read(code: &str, content: &Content) -> Result<Replay, BadReplay> {
    let bytes = pasted_code::bytes(code)?;
    let (fingerprint, file) = bytes.split_first_chunk().ok_or(Unreadable::Damaged)?;
    let replay = Replay::decode(file)?;
    match u64::from_le_bytes(*fingerprint) == content.sources.fingerprint() {
        true => Ok(Replay { content: content.sources.clone(), ..replay }),
        false => Err(BadReplay::OtherContent),
    }
}
