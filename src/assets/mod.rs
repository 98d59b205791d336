//! The files embedded in the binary, read without Bevy so that `check` can lint them anywhere.

mod art_names;
mod asset_name;
mod baked;
mod check;
mod check_text;
mod disk;
pub mod fonts;
pub mod index;
pub mod legal;
pub mod looks;
mod numbers;
mod palette;
mod phrases;
mod sound_names;
pub mod text;
mod typefaces;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

pub use art_names::{Art, Folder, Fx, Icon, Ui};
pub use asset_name::AssetName;
pub use baked::{AUDIO, SPRITES};
pub use disk::{read_at_most, read_lenient_file, read_typed_file};
pub use palette::Hue;
pub use phrases::{Key, Phrase, Topic};
pub use sound_names::{Sound, SoundOf, Tune};

use crate::rules::content::{Content, Faults, Sources};
use crate::rules::input_limits::with_unix_line_ends;
use crate::rules::save::Language;
use index::{AtlasIndex, CueIndex};
use looks::Looks;

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/content");
static TEXT: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

/// The content, with all that shows, sounds and names it.
pub struct Catalog {
    pub content: Arc<Content>,
    pub looks: Looks,
    pub atlas: AtlasIndex,
    pub cues: CueIndex,
    /// One for each translation file, with its name in itself.
    pub languages: BTreeMap<Language, String>,
    /// Every file that a designer edits: content, looks and translations.
    pub files: Sources,
}

impl Catalog {
    /// The built-in files, with those of the same name in `folder` in their place, and any
    /// other translations there.
    pub fn load(folder: Option<&Path>) -> Result<Self, Faults> {
        let mut files = built_in_files();
        if let Some(folder) = folder {
            disk::overlay(&mut files, folder).map_err(|fault| Faults(vec![fault]))?;
        }
        Self::from_files(files).map_err(|faults| faults.located_in(folder))
    }

    pub fn from_files(files: BTreeMap<String, String>) -> Result<Self, Faults> {
        let rules = files.iter().filter(|(name, _)| name.ends_with(".ron") && !Looks::holds(name));
        let content = Content::load(Sources(Arc::new(
            rules.map(|(name, text)| (name.clone(), text.clone())).collect(),
        )));
        let files = Sources(Arc::new(files));
        let (mut languages, mut translation_faults) = (BTreeMap::new(), Vec::new());
        for language in files.0.keys().filter_map(|name| Language::of_file(name)) {
            match text::name_of(language, &files) {
                Ok(name) => drop(languages.insert(language, name)),
                Err(faults) => translation_faults.extend(faults.0),
            }
        }
        match (content, Looks::load(&files), translation_faults) {
            (Ok(content), Ok(looks), faults) if faults.is_empty() => {
                let (atlas, cues) = baked::indexes()?;
                Ok(Self { content: Arc::new(content), looks, atlas, cues, languages, files })
            }
            (content, looks, faults) => Err(Faults(
                content
                    .err()
                    .into_iter()
                    .flat_map(|it| it.0)
                    .chain(looks.err())
                    .chain(faults)
                    .collect(),
            )),
        }
    }
}

impl Faults {
    /// Names each file that `folder` holds by its whole path.
    pub fn located_in(mut self, folder: Option<&Path>) -> Self {
        for fault in &mut self.0 {
            if let Some(path) =
                folder.map(|folder| folder.join(&fault.file)).filter(|path| path.exists())
            {
                fault.file = path.display().to_string();
            }
        }
        self
    }
}

pub fn built_in_files() -> BTreeMap<String, String> {
    // A checkout with Windows line endings must give the same content as any other.
    let text = |file: &File| with_unix_line_ends(file.contents_utf8().unwrap_or_default());
    let name = |file: &File| file.path().to_string_lossy().replace('\\', "/");
    let files = CONTENT.files().chain(CONTENT.dirs().flat_map(Dir::files)).chain(TEXT.files());
    files.map(|file| (name(file), text(file))).collect()
}
