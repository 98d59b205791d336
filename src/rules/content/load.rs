//! Reads the content files, and says where a fault lies.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Content, Id};
use crate::rules::input_limits::CONTENT_NESTING;

/// The text of each file, by name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources(pub Arc<BTreeMap<String, String>>);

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
    /// The files that the rules read.
    pub const FILES: [&str; 10] = [
        "guns.ron",
        "units.ron",
        "mage.ron",
        "mixes.ron",
        "cards.ron",
        "items.ron",
        "campaign.ron",
        "economy.ron",
        "arena.ron",
        "rewards.ron",
    ];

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

    /// A fault at the first line of `file` that has `word`, as an id or as a field.
    pub fn fault_at(&self, file: &str, word: impl fmt::Display, cause: impl ToString) -> Fault {
        let find = |needle: String, any_case: bool| {
            let has_it = |code: &str| {
                if any_case { code.to_ascii_lowercase().contains(&needle) } else { code.contains(&needle) }
            };
            let mut lines = self.0.get(file)?.lines().map(|line| line.split("//").next().unwrap_or(line));
            lines.position(has_it).map(|index| index + 1)
        };
        // An id may be written in any case. A field has one, and a variant may have its name in another.
        let line = find(format!("\"{word}\":"), true)
            .or_else(|| find(format!("\"{word}\""), true))
            .or_else(|| find(format!("{word}:"), false));
        Fault { line, ..Fault::in_file(file, cause) }
    }

    pub fn unknown(&self, file: &str, what: &str, id: Id, known: impl IntoIterator<Item = Id>) -> Fault {
        self.fault_at(file, id, format!("there is no {what} `{id}`{}", id.suggestion(known)))
    }

    pub fn fingerprint(&self) -> u64 {
        self.0.values().fold(0, |hash, text| xxhash_rust::xxh3::xxh3_64_with_seed(text.as_bytes(), hash))
    }
}

impl Content {
    pub fn load(sources: Sources) -> Result<Self, Faults> {
        let mut faults = Vec::new();
        // Every file is read before any fault is reported, so that one run shows them all.
        macro_rules! read {
            ($($field:ident),+) => {{
                $(let $field = sources.parse(concat!(stringify!($field), ".ron")).map_err(|fault| faults.push(fault));)+
                let ($(Ok($field)),+) = ($($field),+) else { return Err(Faults(faults)) };
                Self { $($field),+, sources }
            }};
        }
        let content = read!(guns, units, mage, mixes, cards, items, campaign, economy, arena, rewards);
        faults.extend(content.lint());
        if faults.is_empty() { Ok(content) } else { Err(Faults(faults)) }
    }
}
