//! A language is a file.

use std::sync::{Arc, LazyLock};

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use itertools::Itertools;
use skrifa::{FontRef, MetadataProvider};
use strum::IntoEnumIterator;

use super::Phone;
use super::device::Device;
use crate::assets::fonts::{FONTS, fonts_for};
use crate::assets::text::Translator;
use crate::assets::{Catalog, Phrase, Topic, built_in_files};
use crate::platform::lock;
use crate::rules::game::Game;
use crate::rules::progress::Lesson;
use crate::rules::save::{Language, Snapshot, seal};
use crate::rules_tests::{CATALOG, content, fixture};

/// The built-in catalog, with a pseudo-language.
pub static WITH_PSEUDO: LazyLock<Arc<Catalog>> =
    LazyLock::new(|| catalog_with(&[("en-XA.ftl", &lengthened(&built_in_files()["en.ftl"]))]));

fn catalog_with(added: &[(&str, &str)]) -> Arc<Catalog> {
    let mut files = built_in_files();
    files.extend(added.iter().map(|(name, text)| (name.to_string(), text.to_string())));
    Arc::new(Catalog::from_files(files).unwrap())
}

/// Each message gains 40% at least, within its words, which is harder to fit than more words.
fn lengthened(english: &str) -> String {
    let mut resource = fluent_syntax::parser::parse(english.to_owned()).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry
            && message.id.name != "decimal_mark"
            && !message.id.name.starts_with("large_number")
        {
            lengthen(message.value.as_mut().unwrap());
        }
    }
    fluent_syntax::serializer::serialize(&resource)
}

fn lengthen(pattern: &mut Pattern<String>) {
    // In fifths of a letter. Starting at 4 rounds up.
    let mut owed = 4;
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                for letter in std::mem::take(value).chars() {
                    value.push(letter);
                    owed += 2;
                    while owed >= 5 && !letter.is_whitespace() {
                        value.push(if letter.is_uppercase() { 'É' } else { 'é' });
                        owed -= 5;
                    }
                }
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| lengthen(&mut variant.value))
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn words(tag: &str, catalog: &Catalog) -> Translator {
    Translator::new(tag.parse().unwrap(), &catalog.files).unwrap()
}

#[test]
fn the_pseudo_language_is_40_percent_longer() {
    let [plain, long] = ["en", "en-XA"].map(|tag| words(tag, &WITH_PSEUDO));
    for phrase in [Phrase::Ok, Phrase::Grimoire, Phrase::AskImport] {
        let [plain, long] = [&plain, &long].map(|words| words.say(phrase).chars().count());
        assert!(long * 10 >= plain * 14, "{phrase:?}");
    }
}

#[test]
fn a_new_file_is_offered_by_its_own_name_and_falls_back_on_english() {
    let catalog = catalog_with(&[(
        "ca.ftl",
        "language_name = Català\ndecimal_mark = ,\nsettings = Configuració",
    )]);
    let mut phone = Phone::with(Game::with_everything(1, content()));
    phone.edit().catalog = catalog.clone();
    assert!(phone.play("tap settings").says("Català"));
    assert!(phone.play("tap language:ca").says("Configuració") && phone.says("Haptics"));
    assert_eq!(words("ca", &catalog).amount(1500), "1,5K");
    assert_eq!(Language::nearest("ca_ES.UTF-8", catalog.languages.keys().copied()).tag(), "ca");

    let device = Device::default();
    lock(&device.0).locale = Some("pt-BR".into());
    let without_catalan = Phone::launch(phone.store, device, |_| ());
    assert!(without_catalan.says("Continuar"), "the device's language stands in");
    assert_eq!(without_catalan.session().settings.language, "ca".parse().ok());
}

#[test]
fn check_names_a_missing_letter_an_unknown_icon_and_a_missing_message() {
    let catalog = catalog_with(&[("th.ftl", "ok = ก\ndone = { ICON(\"coins\") }")]);
    let faults: String = catalog.check().iter().map(|fault| format!("{fault}\n")).collect();
    for cause in [
        "th.ftl:1: the fonts lack `ก`",
        "th.ftl:2: `done` uses the icon \"coins\"",
        "`cancel` is missing",
    ] {
        assert!(faults.contains(cause), "{cause}");
    }
}

#[test]
fn release_1s_choice_of_language_is_kept() {
    let file = String::from_utf8(fixture("saves/format-1.fhs")).unwrap();
    let mut save: serde_json::Value =
        serde_json::from_str(file.split_once('\n').unwrap().1).unwrap();
    for (name, tag) in [("English", "en"), ("Portuguese", "pt-BR")] {
        save["settings"]["language"] = name.into();
        let loaded =
            Snapshot::decode(&seal(1, save.to_string().as_bytes()), &CATALOG.content).unwrap();
        assert_eq!(loaded.snapshot.settings.language.unwrap().tag(), tag);
    }
}

#[test]
fn the_picker_names_thirteen_languages_in_themselves_each_in_one_font() {
    let names = [
        "English",
        "Português",
        "Español",
        "Français",
        "Deutsch",
        "Italiano",
        "Polski",
        "Türkçe",
        "Indonesia",
        "Русский",
        "日本語",
        "한국어",
        "简体中文",
    ];
    let mut phone = Phone::with(Game::with_everything(1, content()));
    phone.play("tap settings");
    assert_eq!(CATALOG.languages.len(), names.len());
    for (name, language) in names.into_iter().cartesian_product(CATALOG.languages.keys()) {
        assert!(phone.says(name), "{name}");
        let font = FontRef::new(FONTS[fonts_for(name, true, *language)[0]]).unwrap().charmap();
        let mut foreign = name.chars().filter(|letter| !letter.is_ascii());
        assert!(foreign.all(|letter| font.map(letter).is_some()), "{name} in {language}");
    }
}

#[test]
fn a_devices_locale_finds_its_language_and_else_english() {
    let cases = [
        ("pt_PT.UTF-8", "pt-BR"),
        ("pt", "pt-BR"),
        ("es-419", "es"),
        ("fr_CA", "fr"),
        ("de-CH", "de"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hans-SG", "zh-Hans"),
        ("zh-Hant-TW", "zh-Hans"),
        ("in-ID", "id"),
        ("ja-JP", "ja"),
        ("ko-KR", "ko"),
        ("en-IN", "en"),
        ("sv-SE", "en"),
        ("", "en"),
    ];
    for (locale, tag) in cases {
        let found = Language::nearest(locale, CATALOG.languages.keys().copied());
        assert_eq!(found.tag(), tag, "{locale}");
    }
}

#[test]
fn large_numbers_and_plurals_are_each_languages_own() {
    let amounts = [
        ("pt-BR", 1234.0, "1,2\u{a0}mil"),
        ("de", 3.4e9, "3,4\u{a0}Mrd"),
        ("ru", 2.5e6, "2,5\u{a0}млн"),
        ("ja", 9999.0, "9999"),
        ("ja", 15_000.0, "1.5万"),
        ("ko", 2.5e7, "2500만"),
        ("zh-Hans", 3e8, "3亿"),
    ];
    for (tag, value, text) in amounts {
        assert_eq!(words(tag, &CATALOG).amount(value), text);
    }
    let kills = [1, 3, 11, 21].map(|n| words("ru", &CATALOG).say_n(Phrase::Kills, n));
    assert_eq!(kills, ["1 враг", "3 врага", "11 врагов", "21 враг"]);
}

#[test]
fn a_faulty_way_of_writing_numbers_is_named() {
    let cases = [
        ("large_number_digits = 5", "must be 3 or 4"),
        ("large_number_suffixes = k m", "must have 10, not 2"),
    ];
    for (line, cause) in cases {
        let mut files = built_in_files();
        files.insert("ca.ftl".into(), line.into());
        assert!(Catalog::from_files(files).err().unwrap().to_string().contains(cause), "{line}");
    }
}

#[test]
fn every_lesson_has_eight_words_at_most() {
    for language in CATALOG.languages.keys() {
        let words = words(language.tag(), &CATALOG);
        for lesson in Lesson::iter().map(|lesson| words.say(Topic::Lesson.of(lesson))) {
            assert!(lesson.split(' ').count() <= 8, "{lesson}");
        }
    }
}
