//! The baked fonts, and which of them a text is set in.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use skrifa::{FontRef, MetadataProvider};

use super::typefaces::{Role, TYPEFACES};
use crate::rules::save::Language;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/fonts");

/// In the order of `TYPEFACES`.
pub static FONTS: LazyLock<[&[u8]; TYPEFACES.len()]> = LazyLock::new(|| {
    TYPEFACES.map(|it| FILES.get_file(it.file).expect("`./dev bake fonts` writes it").contents())
});

fn font_has(font: usize, letter: char) -> bool {
    FontRef::new(FONTS[font]).is_ok_and(|font| font.charmap().map(letter).is_some())
}

/// Whether both titles and body text show it in the fonts that are meant for this language.
pub fn has_letter(letter: char, language: Language) -> bool {
    let is_own = |font: &usize| TYPEFACES[*font].languages.contains(&language.tag());
    let has = |font: usize| font_has(font, letter);
    let in_body = (0..FONTS.len()).any(|font| TYPEFACES[font].role == Role::Body && has(font));
    match (0..FONTS.len()).find(is_own) {
        Some(own) if TYPEFACES[own].role == Role::Script => in_body || has(own),
        own => in_body && own.is_none_or(has),
    }
}

/// Places in `FONTS`, to be tried in turn. The language's own comes first, since Japanese and
/// Chinese draw one letter differently. But a font that lacks some of the text's letters goes last,
/// so that another language's name is not set in two.
pub fn fonts_for(text: &str, is_title: bool, language: Language) -> Vec<usize> {
    let foreign = || text.chars().filter(|letter| letter.is_alphabetic() && !letter.is_ascii());
    let mut fonts = Vec::from_iter(0..FONTS.len());
    fonts.retain(|font| is_title || TYPEFACES[*font].role != Role::Title);
    fonts.sort_by_cached_key(|font| {
        let is_own = TYPEFACES[*font].languages.contains(&language.tag());
        (!foreign().all(|letter| font_has(*font, letter)), !is_own)
    });
    fonts
}
