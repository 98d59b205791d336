//! The text of the content files, and where in it a fault lies.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Id;
use crate::rules::input_limits::{
    CONTENT_BYTES, CONTENT_FILES, CONTENT_NESTING, TYPED_FILE_BYTES, Unreadable,
};

/// The text of each file, by its path within the content, such as `units/1_plague.ron`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources(pub Arc<BTreeMap<String, String>>);

/// A folder whose files, in order of name, make up one table.
#[derive(Debug, Clone, Copy)]
pub struct Family {
    pub folder: &'static str,
    /// The file that may hold the same table, as it did in release 1.
    pub main_file: &'static str,
}

impl Family {
    pub const UNITS: Self = Self { folder: "units", main_file: "units.ron" };
    pub const CARDS: Self = Self { folder: "cards", main_file: "cards.ron" };
    pub const CHAPTERS: Self = Self { folder: "chapters", main_file: "campaign.ron" };

    pub fn holds(self, file: &str) -> bool {
        file.split_once('/').is_some_and(|(folder, _)| folder == self.folder)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub file: String,
    /// From 1. Nothing when the fault is the whole file's.
    pub line: Option<usize>,
    pub cause: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl Fault {
    pub fn in_file(file: impl Into<String>, cause: impl ToString) -> Self {
        Self { file: file.into(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

impl Sources {
    pub const FAMILIES: [Family; 3] = [Family::UNITS, Family::CARDS, Family::CHAPTERS];

    pub fn has(&self, file: &str) -> bool {
        self.0.contains_key(file)
    }

    pub fn files_in(&self, family: Family) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(move |file| family.holds(file))
    }

    /// Before anything is parsed, and wherever the files came from.
    pub(super) fn check_size(&self) -> Result<(), Fault> {
        if let Some((file, _)) = self.0.iter().find(|(_, text)| text.len() > TYPED_FILE_BYTES) {
            return Err(Fault::in_file(file, Unreadable::TooLarge(TYPED_FILE_BYTES)));
        }
        if self.0.values().map(String::len).sum::<usize>() > CONTENT_BYTES {
            return Err(Fault::in_file("the content", Unreadable::TooLarge(CONTENT_BYTES)));
        }
        match self.0.len() {
            ..=CONTENT_FILES => Ok(()),
            count => Err(Fault::in_file(
                "the content",
                format!("it has {count} files, and the limit is {CONTENT_FILES}"),
            )),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self, file: &str) -> Result<T, Fault> {
        let text = self.0.get(file).ok_or_else(|| Fault::in_file(file, "the file is missing"))?;
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
            .with_recursion_limit(CONTENT_NESTING);
        options.from_str(text).map_err(|error| {
            let cause = match error.code {
                ron::Error::ExceededRecursionLimit => "entries are nested too deeply".to_owned(),
                code => code.to_string(),
            };
            Fault {
                file: file.into(),
                line: Some(error.span.end.line),
                cause: format!("column {}: {cause}", error.span.end.col),
            }
        })
    }

    /// A fault at the first line that has `word`, as an id or as a field, in `file` or in the
    /// folder that goes with it.
    pub fn fault_at(&self, file: &str, word: impl fmt::Display, cause: impl ToString) -> Fault {
        let family = Self::FAMILIES.into_iter().find(|family| family.main_file == file);
        let others: Vec<_> = family.into_iter().flat_map(|family| self.files_in(family)).collect();
        self.fault_across(file, &others, word, cause)
    }

    /// The same, for a table that goes on in `others`. An entry in any of them comes before a
    /// mention.
    pub fn fault_across(
        &self,
        file: &str,
        others: &[&str],
        word: impl fmt::Display,
        cause: impl ToString,
    ) -> Fault {
        // An id may be written in any case. A field has one, and a variant may have its name in
        // another.
        let needles = [
            (format!("\"{word}\":"), true),
            (format!("\"{word}\""), true),
            (format!("{word}:"), false),
        ];
        let found = needles.iter().find_map(|(needle, any_case)| {
            let mut files = [file].into_iter().chain(others.iter().copied());
            files.find_map(|file| Some((file, self.line_with(file, needle, *any_case)?)))
        });
        match found {
            Some((file, line)) => Fault { line: Some(line), ..Fault::in_file(file, cause) },
            None => Fault::in_file(file, cause),
        }
    }

    fn line_with(&self, file: &str, needle: &str, any_case: bool) -> Option<usize> {
        let written = self.0.get(file)?;
        let text = if any_case { &written.to_ascii_lowercase() } else { written };
        let has_it = |line: &str| line.split("//").next().is_some_and(|code| code.contains(needle));
        text.contains(needle).then(|| text.lines().position(has_it))?.map(|index| index + 1)
    }

    pub fn unknown(
        &self,
        file: &str,
        what: &str,
        id: Id,
        known: impl IntoIterator<Item = Id>,
    ) -> Fault {
        self.fault_at(file, id, format!("there is no {what} `{id}`{}", id.suggestion(known)))
    }

    pub fn fingerprint(&self) -> u64 {
        self.0
            .values()
            .fold(0, |hash, text| xxhash_rust::xxh3::xxh3_64_with_seed(text.as_bytes(), hash))
    }
}
