//! Imports point one way, as `docs/architecture.md` draws them.

use include_dir::{Dir, DirEntry, include_dir};

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// Each module may name those on the lines below its own.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["app"],
    &["screens"],
    &["input", "view"],
    &["session", "theme"],
    &["platform", "bot"],
    &["assets", "action", "frame"],
    &["rules"],
];
const RULES_LAYERS: &[&[&str]] = &[
    &["save", "replay", "scenario"],
    &["game"],
    &["progress"],
    &["battle"],
    &["armoury"],
    &["content"],
    &["input_limits", "refusal", "time"],
];

fn sources(entry: &DirEntry) -> Vec<String> {
    match entry {
        DirEntry::Dir(folder) => folder.entries().iter().flat_map(sources).collect(),
        DirEntry::File(file) => vec![file.contents_utf8().unwrap().to_owned()],
    }
}

/// `prefixes` are the ways to write the path to a module in `folder`.
fn assert_layered(folder: &Dir, layers: &[&[&str]], prefixes: &[&str]) {
    for entry in folder.entries() {
        let module = entry.path().file_stem().unwrap().to_str().unwrap();
        let Some(layer) = layers.iter().position(|layer| layer.contains(&module)) else {
            assert!(["lib", "main", "mod", "bin"].contains(&module), "`{module}` is in no layer");
            continue;
        };
        let text = sources(entry).concat();
        for other in layers[..=layer].concat().into_iter().filter(|other| *other != module) {
            let named = prefixes.iter().any(|prefix| text.contains(&format!("{prefix}{other}::")));
            assert!(!named, "`{module}` imports `{other}`");
        }
    }
}

#[test]
fn imports_point_one_way() {
    assert_layered(&SOURCE, LAYERS, &["crate::"]);
    assert_layered(SOURCE.get_dir("rules").unwrap(), RULES_LAYERS, &["crate::rules::", "use super::"]);
}
