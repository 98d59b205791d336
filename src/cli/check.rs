//! `check`: the faults of the content, drawings, sounds and translations.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::{Failure, json_line};
use crate::assets::Catalog;
use crate::rules::content::Faults;

pub fn run(folder: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let faults = match Catalog::load(folder) {
        Ok(catalog) => {
            Faults(folder.map_or_else(|| catalog.check(), |folder| catalog.check_with(folder)))
                .located_in(folder)
        }
        Err(faults) => faults,
    };
    json_line(out, &json!({"faults": faults.0.len()}))?;
    if faults.0.is_empty() { Ok(()) } else { Err(faults.into()) }
}
