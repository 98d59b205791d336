//! Shapes text with parley, and keeps the result for as long as the text is on screen.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use parley::fontique::Blob;
use parley::{
    FontContext, FontFamily, FontFamilyName, InlineBox, InlineBoxKind, LayoutContext, OverflowWrap,
    StyleProperty, VerticalAlign, WordBreak,
};

use super::paragraph::{EM, Fit, Paragraph};
use super::style::Face;
use crate::assets::Icon;
use crate::assets::fonts::{FONTS, fonts_for};
use crate::rules::save::Language;

/// Outlines eat into the gaps between letters and words. In ems.
const LETTER_SPACING: f32 = 0.012;
const WORD_SPACING: f32 = 0.078;
const ICON_ADVANCE: f32 = 1.25;
/// A text is forgotten once it has been off screen for a whole sweep of this many frames.
const FRAMES_A_SWEEP: u32 = 240;
/// What parley wants in the text where a box goes.
const OBJECT: char = '\u{fffc}';

#[derive(Resource)]
pub struct Shaper {
    fonts: FontContext,
    scratch: LayoutContext<()>,
    /// In the order of `FONTS`.
    families: Vec<FontFamilyName<'static>>,
    font_ids: Arc<[u64]>,
    language: Language,
    /// One map for each face.
    paragraphs: [HashMap<Box<str>, Paragraph>; 2],
    frames: u32,
    #[cfg(test)]
    pub times_shaped: u64,
}

impl Default for Shaper {
    fn default() -> Self {
        let mut fonts = FontContext::new();
        let blobs: Vec<_> = FONTS.iter().map(|file| Blob::new(Arc::new(*file))).collect();
        let register = |blob: &Blob<u8>| {
            let (family, _) = fonts.collection.register_fonts(blob.clone(), None).pop()?;
            Some(FontFamilyName::Named(fonts.collection.family_name(family)?.to_owned().into()))
        };
        Self {
            families: blobs.iter().filter_map(register).collect(),
            fonts,
            scratch: LayoutContext::new(),
            font_ids: blobs.iter().map(Blob::id).collect(),
            language: Language::ENGLISH,
            paragraphs: default(),
            frames: 0,
            #[cfg(test)]
            times_shaped: 0,
        }
    }
}

impl Shaper {
    pub(super) fn set_language(&mut self, language: Language) {
        if std::mem::replace(&mut self.language, language) != language {
            self.paragraphs = default();
        }
    }

    pub(super) fn fit(&mut self, text: &str, face: Face, size: f32, room: Vec2) -> Fit {
        if let Some(paragraph) = self.paragraphs[face as usize].get_mut(text) {
            paragraph.is_in_use = true;
            return paragraph.fit(size, room);
        }
        let mut paragraph = self.shape(text, face);
        let fit = paragraph.fit(size, room);
        self.paragraphs[face as usize].insert(text.into(), paragraph);
        fit
    }

    fn shape(&mut self, text: &str, face: Face) -> Paragraph {
        #[cfg(test)]
        (self.times_shaped += 1);
        let icons: Vec<Icon> = text.chars().filter_map(Icon::from_letter).collect();
        let text = text
            .replace(OBJECT, "")
            .replace(|letter| Icon::from_letter(letter).is_some(), &OBJECT.to_string());
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, &text, 1.0, false);
        let fonts = fonts_for(&text, face == Face::Title, self.language);
        let families = Vec::from_iter(fonts.into_iter().map(|font| self.families[font].clone()));
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families.into())));
        builder.push_default(StyleProperty::FontSize(EM));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        // Korean has spaces, and reads badly when broken between syllables.
        if self.language.tag() == "ko" {
            builder.push_default(StyleProperty::WordBreak(WordBreak::KeepAll));
        }
        if face == Face::Title {
            builder.push_default(StyleProperty::LetterSpacing(LETTER_SPACING * EM));
            builder.push_default(StyleProperty::WordSpacing(WORD_SPACING * EM));
        }
        for (id, (index, _)) in (0..).zip(text.match_indices(OBJECT)) {
            builder.push_inline_box(InlineBox {
                id,
                kind: InlineBoxKind::InFlow,
                index,
                width: ICON_ADVANCE * EM,
                height: 0.0,
                baseline: None,
                vertical_align: VerticalAlign::BASELINE,
            });
        }
        Paragraph::new(builder.build(&text), icons, self.font_ids.clone())
    }
}

pub fn forget_unused(mut shaper: ResMut<Shaper>) {
    shaper.frames = (shaper.frames + 1) % FRAMES_A_SWEEP;
    if shaper.frames == 0 {
        for paragraphs in &mut shaper.paragraphs {
            paragraphs.retain(|_, paragraph| std::mem::take(&mut paragraph.is_in_use));
        }
    }
}
