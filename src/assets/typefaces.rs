//! The fonts, and what each is for. The baker reads this too.

pub struct Typeface {
    /// In `assets/typefaces`, and once baked in `assets/fonts`.
    pub file: &'static str,
    pub role: Role,
    /// It comes first in these languages, and is cut down to their letters. With none, it is kept whole.
    pub languages: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Title,
    Body,
    /// For titles and body text alike, and only for the letters that the body's font lacks.
    Script,
}

/// A letter that one lacks comes from the next.
pub const TYPEFACES: [Typeface; 6] = [
    Typeface { file: "LilitaOne-Regular.ttf", role: Role::Title, languages: &[] },
    Typeface {
        file: "FiraSansCondensed-Black.ttf",
        role: Role::Title,
        languages: &["pl", "ru", "tr"],
    },
    Typeface { file: "Nunito-ExtraBold.ttf", role: Role::Body, languages: &[] },
    Typeface { file: "MPLUSRounded1c-ExtraBold.ttf", role: Role::Script, languages: &["ja"] },
    Typeface { file: "NotoSansSC-ExtraBold.ttf", role: Role::Script, languages: &["zh-Hans"] },
    Typeface { file: "Jua-Regular.ttf", role: Role::Script, languages: &["ko"] },
];
