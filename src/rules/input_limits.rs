//! How large each kind of file may be, and the reading that all typed files share.

use std::io::Read;

const MIB: usize = 1 << 20;

/// Of one content file, scenario or script.
pub const TYPED_FILE_BYTES: usize = MIB;
/// Of a save, a replay or a report, once unpacked.
pub const PACKED_FILE_BYTES: usize = 32 * MIB;
/// Of the brackets in a content file. JSON files stop at serde_json's 128.
pub const CONTENT_NESTING: usize = 96;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is larger than the limit of {} MiB", .0 / MIB)]
    TooLarge(usize),
    #[error("line {0} is not UTF-8 text; save the file as UTF-8")]
    NotText(usize),
    #[error("its compressed data is damaged")]
    Damaged,
}

/// The text of a file that a person saved: UTF-8, or UTF-16 with its byte-order mark, with any line ending.
pub fn typed_text(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > TYPED_FILE_BYTES {
        return Err(Unreadable::TooLarge(TYPED_FILE_BYTES));
    }
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| Unreadable::NotText(1))
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let good = &bytes[..error.utf8_error().valid_up_to()];
            Unreadable::NotText(good.split(|byte| *byte == b'\n').count())
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::GzEncoder::new(bytes, flate2::Compression::default())
        .read_to_end(&mut packed)
        .expect("reading from memory cannot fail");
    packed
}

/// Undoes [`pack`], and stops early on data that would swell past the limit.
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let mut bytes = Vec::new();
    let mut reader = flate2::read::GzDecoder::new(packed).take(PACKED_FILE_BYTES as u64 + 1);
    reader.read_to_end(&mut bytes).map_err(|_| Unreadable::Damaged)?;
    if bytes.len() > PACKED_FILE_BYTES { Err(Unreadable::TooLarge(PACKED_FILE_BYTES)) } else { Ok(bytes) }
}
