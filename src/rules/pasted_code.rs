//! Base64 as it comes out of a chat or a mail, for a save's code and a replay's.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::input_limits::Unreadable;

/// Drops whatever cannot be part of a code: line breaks, quotes, reply marks and invisible letters.
pub fn letters(text: &str) -> String {
    text.chars().filter(|it| it.is_ascii_alphanumeric() || "+/:".contains(*it)).collect()
}

/// The words after a code stay, and do no harm, since compressed data knows its own end.
pub fn bytes(letters: &str) -> Result<Vec<u8>, Unreadable> {
    let mut code = letters.replace(':', "");
    // Zeros in place of the padding, which is often lost.
    code.push_str(&"A".repeat(code.len().next_multiple_of(4) - code.len()));
    BASE64.decode(code).map_err(|_| Unreadable::Damaged)
}
