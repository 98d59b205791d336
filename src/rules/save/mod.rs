//! The save file: one checksummed snapshot of the game and the settings.
//!
//! Its first line is `FUSEHOLD <format> <checksum>`; the rest is JSON.

mod migrate;
mod settings;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub use migrate::FORMAT;
pub use settings::{Language, Settings, Toggle};

use super::game::Game;
use super::input_limits::{PACKED_FILE_BYTES, Unreadable, pack, unpack};

const MAGIC: &str = "FUSEHOLD";
const TEXT_PREFIX: &str = "FUSEHOLD:";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub game: Game,
    pub settings: Settings,
}

#[derive(Debug, thiserror::Error)]
pub enum BadSave {
    #[error("it is not a Fusehold save")]
    NotASave,
    #[error("it is damaged: its checksum does not match")]
    Damaged,
    #[error("it has format {0}, and this version reads up to {FORMAT}; update the game")]
    Newer(u32),
    #[error("its contents cannot be read: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
}

impl Snapshot {
    pub fn encode(&self) -> Vec<u8> {
        seal(&serde_json::to_vec(self).expect("a game is plain data"))
    }

    pub fn decode(file: &[u8]) -> Result<Self, BadSave> {
        if file.len() > PACKED_FILE_BYTES {
            return Err(Unreadable::TooLarge(PACKED_FILE_BYTES).into());
        }
        let end = file.iter().take(64).position(|byte| *byte == b'\n').ok_or(BadSave::NotASave)?;
        let (head, body) = (String::from_utf8_lossy(&file[..end]), &file[end + 1..]);
        let mut words = head.split_whitespace();
        let format = words.next().filter(|word| *word == MAGIC).and(words.next()).and_then(|word| word.parse().ok());
        match format.ok_or(BadSave::NotASave)? {
            0 => Err(BadSave::NotASave),
            // A newer format may check itself in another way, so it is known by its number alone.
            format if format > FORMAT => Err(BadSave::Newer(format)),
            _ if words.next() != Some(&checksum(body)) => Err(BadSave::Damaged),
            FORMAT => Ok(serde_json::from_slice(body)?),
            format => {
                Ok(serde_json::from_value(migrate::upgraded(serde_json::from_slice(body)?, format, migrate::STEPS))?)
            }
        }
    }

    /// One line that survives a clipboard and a chat message.
    pub fn to_text(&self) -> String {
        format!("{TEXT_PREFIX}{}", BASE64.encode(pack(&self.encode())))
    }

    /// Ignores what comes before the prefix, and any line breaks that a messenger has added.
    pub fn from_text(text: &str) -> Result<Self, BadSave> {
        if text.len() > PACKED_FILE_BYTES {
            return Err(Unreadable::TooLarge(PACKED_FILE_BYTES).into());
        }
        let (_, coded) = text.split_once(TEXT_PREFIX).ok_or(BadSave::NotASave)?;
        let coded: String = coded.split_whitespace().collect();
        Self::decode(&unpack(&BASE64.decode(coded).map_err(|_| BadSave::Damaged)?)?)
    }
}

pub fn seal(body: &[u8]) -> Vec<u8> {
    [format!("{MAGIC} {FORMAT} {}\n", checksum(body)).as_bytes(), body].concat()
}

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", xxh3_64(body))
}
