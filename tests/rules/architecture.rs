//! Imports point one way, as `docs/architecture.md` draws them.

use std::collections::BTreeSet;

use syn::{Item, UseTree};

use super::source::{SourceFile, source_files};

type Path = Vec<String>;

/// Each module may name only those on the lines below its own.
const LAYERS: &[&[&str]] = &[
    &["browser"],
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
    &["content", "pasted_code"],
    &["input_limits", "refusal", "time"],
];

fn flatten(tree: &UseTree, mut path: Path, paths: &mut Vec<Path>) {
    match tree {
        UseTree::Path(part) => {
            path.push(part.ident.to_string());
            flatten(&part.tree, path, paths);
        }
        UseTree::Group(group) => {
            group.items.iter().for_each(|tree| flatten(tree, path.clone(), paths))
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            path.push(ident.to_string());
            paths.push(path);
        }
        UseTree::Glob(_) => paths.push(path),
    }
}

/// From the crate's root, whether a `use` names them or a line of code does.
fn paths_named(file: &SourceFile) -> Vec<Path> {
    let mut paths = Vec::new();
    for item in &file.items {
        if let Item::Use(item) = item {
            flatten(&item.tree, Vec::new(), &mut paths);
        }
    }
    let code = file.text.split("#[cfg(test)]\nmod tests").next().unwrap();
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    paths.extend(
        words
            .map(|word| word.split("::").map(Into::into).collect::<Path>())
            .filter(|path| path.len() > 1),
    );
    // The baker is a crate of its own.
    let root = &file.module[..if file.module[0] == "bin" { 2 } else { 0 }];
    let absolute = |path: Path| match path.iter().take_while(|part| *part == "super").count() {
        0 if path[0] == "crate" => Some([root, &path[1..]].concat()),
        0 => None,
        ups => Some([&file.module[..file.module.len() - ups], &path[ups..]].concat()),
    };
    paths.into_iter().filter_map(absolute).collect()
}

/// The modules directly inside `parent` that this file's own may not name.
fn faults(file: &SourceFile, parent: &[&str], layers: &[&[&str]]) -> Vec<String> {
    let child =
        |path: &Path| path.get(parent.len()).filter(|_| path[..parent.len()] == *parent).cloned();
    let layer = |module: &str| layers.iter().position(|layer| layer.contains(&module));
    let Some(own) =
        child(&file.module).filter(|own| !["lib", "main", "bin"].contains(&own.as_str()))
    else {
        return Vec::new();
    };
    let own_layer = layer(&own).unwrap_or_else(|| panic!("`{own}` is in no layer"));
    let named = paths_named(file).into_iter().filter_map(|path| child(&path));
    let barred =
        named.filter(|other| *other != own && layer(other).is_some_and(|layer| layer <= own_layer));
    barred.map(|other| format!("{} imports `{other}`", file.module.join("::"))).collect()
}

#[test]
fn imports_point_one_way() {
    for file in source_files() {
        assert_eq!(
            [faults(&file, &[], LAYERS), faults(&file, &["rules"], RULES_LAYERS)].concat(),
            [""; 0]
        );
    }
}

#[test]
fn a_grouped_nested_or_relative_import_is_seen() {
    let sources = [
        "use crate::{rules::time, session::Session};",
        "use crate::{\n assets::{Art, Hue},\n session,\n};",
        "use super::super::{session::{self as owner}};",
        "fn f() { crate::session::plugin() }",
    ];
    for text in sources {
        let module = ["theme", "canvas"].map(Into::into).into();
        let file =
            SourceFile { module, text: text.into(), items: syn::parse_file(text).unwrap().items };
        assert!(
            faults(&file, &[], LAYERS).contains(&"theme::canvas imports `session`".into()),
            "{text}"
        );
    }
}

/// A folder's `mod.rs` is what its files share, so naming that is no circle.
#[test]
fn no_files_of_one_folder_import_each_other_in_a_circle() {
    let files = source_files();
    let mut imports = BTreeSet::new();
    for file in &files {
        let (name, folder) = file.module.split_last().unwrap();
        for path in paths_named(file) {
            let sibling = path
                .get(..=folder.len())
                .filter(|it| it.starts_with(folder) && it.last() != Some(name));
            let other =
                sibling.and_then(|sibling| files.iter().find(|other| other.module == sibling));
            imports.extend(other.map(|other| (&file.module, &other.module)));
        }
    }
    // What imports only files that import nothing is in no circle.
    while let Some(done) =
        imports.iter().copied().find(|(_, to)| imports.iter().all(|(from, _)| from != to))
    {
        imports.remove(&done);
    }
    assert!(imports.is_empty(), "{imports:?}");
}
