//! Reads the files that a person gives to the game.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use crate::rules::content::Fault;
use crate::rules::input_limits::{TYPED_FILE_BYTES, typed_text};

/// Puts the content files of `folder` in place of those of the same name.
pub(super) fn overlay(files: &mut BTreeMap<String, String>, folder: &Path) -> Result<(), Fault> {
    let fault = |path: &Path, cause: &dyn std::fmt::Display| Fault::in_file(path.display().to_string(), cause);
    let entries = std::fs::read_dir(folder).map_err(|error| fault(folder, &error))?;
    let mut found = false;
    for path in entries.flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.')
            || !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron") || it.eq_ignore_ascii_case("ftl"))
        {
            continue;
        }
        let known = files.keys().cloned().collect::<Vec<_>>().join(", ");
        let slot = files.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name));
        let (_, text) =
            slot.ok_or_else(|| fault(&path, &format!("no content file has this name; they are {known}")))?;
        *text = read_typed_file(&path).map_err(|cause| fault(&path, &cause))?;
        found = true;
    }
    if found { Ok(()) } else { Err(fault(folder, &"there is no content file (.ron or .ftl) in this folder")) }
}

/// Reads one byte past the limit at most, so that an endless file is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_typed_file(path: &Path) -> std::io::Result<String> {
    typed_text(&read_at_most(path, TYPED_FILE_BYTES)?).map_err(std::io::Error::other)
}
