//! Cuts each font down to the letters that its languages use.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use skrifa::MetadataProvider;

use crate::fresh_folder;
use crate::typefaces::{Role, TYPEFACES, Typeface};

pub fn bake(assets: &Path) -> Result<()> {
    let source = |typeface: &Typeface| {
        let path = assets.join("typefaces").join(typeface.file);
        std::fs::read(&path).with_context(|| path.display().to_string())
    };
    let body = source(TYPEFACES.iter().find(|it| it.role == Role::Body).context("no body font")?)?;
    let body = skrifa::FontRef::new(&body)?.charmap();
    fresh_folder(&assets.join("fonts"))?;
    for typeface in &TYPEFACES {
        let mut font = source(typeface)?;
        if !typeface.languages.is_empty() {
            let mut letters = letters_of(typeface.languages, assets)?;
            letters.retain(|letter| typeface.role != Role::Script || body.map(*letter).is_none());
            font = cut(&font, &letters).context(typeface.file)?;
        }
        println!("{}: {} kB", typeface.file, font.len() / 1000);
        std::fs::write(assets.join("fonts").join(typeface.file), font)?;
    }
    Ok(())
}

/// With those that the code itself writes: ASCII, and the gap in a large number.
fn letters_of(languages: &[&str], assets: &Path) -> Result<BTreeSet<char>> {
    let mut letters = BTreeSet::from_iter((' '..='~').chain(['\u{a0}']));
    for language in languages {
        for file in [format!("text/{language}.ftl"), format!("legal/privacy-{language}.txt")] {
            letters.extend(std::fs::read_to_string(assets.join(&file)).context(file)?.chars());
        }
    }
    Ok(letters)
}

fn cut(font: &[u8], letters: &BTreeSet<char>) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.iter().copied().map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // Every name is kept, since the copyright and the licence are among them.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
