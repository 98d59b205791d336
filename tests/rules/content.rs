//! Loading and checking content, and adding to it.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};

use super::{Bench, CATALOG};
use crate::assets::text::Translator;
use crate::assets::{Catalog, built_in_files};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Plan, Stream};
use crate::rules::content::{LARGEST_AMOUNT, StatusKind};
use crate::rules::game::Game;
use crate::rules::input_limits::typed_text;
use crate::rules::save::Language;

pub type Files = BTreeMap<String, String>;

/// Gives back the line that was changed.
pub fn edit(files: &mut Files, file: &str, from: &str, to: &str) -> usize {
    let text = files.get_mut(file).unwrap();
    let line =
        text[..text.find(from).expect("the text to change is there")].matches('\n').count() + 1;
    *text = text.replacen(from, to, 1);
    line
}

pub fn faults(files: Files) -> String {
    let faults =
        Catalog::from_files(files).map_or_else(|faults| faults.0, |catalog| catalog.check());
    faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_built_in_content_has_no_fault() {
    assert_eq!(faults(built_in_files()), "");
}

#[test]
fn a_typo_an_unknown_id_or_an_impossible_number_names_file_line_and_cause() {
    let cases = [
        ("guns.ron", "magazine:", "magazin:", "magazin"),
        (
            "guns.ron",
            "refund: 0.5",
            "refund: 1.5",
            "1.5 is impossible here: it must be from 0 to 1",
        ),
        ("guns.ron", "growth: 2.2", "growth: 1.9", "a fusion would weaken the player"),
        ("units/1_plague.ron", "\"virus\": (hp: ", "\"virus\": (hp: -", "is impossible here"),
        ("units/1_plague.ron", "\"speeder\": (", "\"virus\": (", "`virus` is defined twice"),
        (
            "units/1_plague.ron",
            "kind: \"virusling\"",
            "kind: \"viruslin\"",
            "there is no unit `viruslin`; did you mean `virusling`?",
        ),
        ("units/1_plague.ron", "look: \"bite\"", "look: \"bight\"", "there is no look `bight`"),
        (
            "cards/2_buildings.ron",
            "Deploy(\"catapult\")",
            "Deploy(\"trebuchet\")",
            "there is no unit `trebuchet`",
        ),
        ("mixes.ron", "[Fire, Ice]", "[Fire, Ice, Ice, Ice]", "at most three elements"),
        ("mage.ron", "lingers: 2", "lingers: NaN", "is impossible here"),
        ("en.ftl", "resume = Resume", "resume = Resume \u{2603}", "the fonts lack `\u{2603}`"),
    ];
    for (file, from, to, cause) in cases {
        let mut files = built_in_files();
        let line = edit(&mut files, file, from, to);
        let message = faults(files);
        assert!(
            message.starts_with(&format!("{file}:{line}: ")) && message.contains(cause),
            "{to}: {message}"
        );
    }
}

#[test]
fn check_finds_missing_and_unused_translations_drawings_and_sounds() {
    let cases = [
        (
            "pt-BR.ftl",
            "\nresume =",
            "\nresumo =",
            ["the message `resume` is missing", "nothing uses the message `resumo`"],
        ),
        (
            "looks.ron",
            "\"slug\", size",
            "\"slugs\", size",
            ["the drawing `fx/slugs` is missing", "nothing uses the drawing `fx/slug`"],
        ),
        (
            "looks.ron",
            "touch_sound: \"roar\"",
            "touch_sound: \"growl\"",
            ["the sound `growl` is missing", "nothing uses the sound `roar`"],
        ),
    ];
    for (file, from, to, causes) in cases {
        let mut files = built_in_files();
        edit(&mut files, file, from, to);
        let message = faults(files);
        assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
    }
}

#[test]
fn an_unused_look_is_blamed_on_its_own_file_though_the_other_has_a_sound_of_its_name() {
    let mut files = built_in_files();
    let line = edit(&mut files, "more_looks.ron", "attacks: {", "attacks: { \"boss_attack\": (),");
    let message = faults(files);
    assert!(
        message.contains(&format!("more_looks.ron:{line}: nothing uses the look")),
        "{message}"
    );
}

/// `check` trusts these lists, so they must hold nothing that the code has stopped using.
#[test]
fn every_name_that_the_code_lists_is_used_by_it() {
    fn read(folder: &std::path::Path) -> String {
        let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries
            .map(
                |path| {
                    if path.is_dir() { read(&path) } else { std::fs::read_to_string(path).unwrap() }
                },
            )
            .collect()
    }
    fn listed<T: strum::IntoEnumIterator + std::fmt::Debug>(name: &str) -> Vec<String> {
        T::iter().map(|variant| format!("{name}::{variant:?}")).collect()
    }
    use crate::assets::{Fx, Icon, Phrase, Sound, Ui};
    let source = read(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let words: std::collections::BTreeSet<&str> =
        source.split(|letter: char| !letter.is_alphanumeric() && letter != ':').collect();
    for name in [
        listed::<Fx>("Fx"),
        listed::<Icon>("Icon"),
        listed::<Phrase>("Phrase"),
        listed::<Sound>("Sound"),
        listed::<Ui>("Ui"),
    ]
    .concat()
    {
        assert!(words.contains(name.as_str()), "nothing uses {name}");
    }
}

#[test]
fn a_tenth_card_takes_an_entry_a_drawing_and_its_text() {
    let mut files = built_in_files();
    let entry = r#""frost_nova": (mana: 3, play: Cast(delivery: Circle(radius: 2), look: "ice_shatter",
        effects: [Damage(4), Status(kind: Slow, seconds: 1.5, move_speed: 0)])),"#;
    files.insert("cards/4_frost.ron".into(), format!("{{ {entry} }}"));
    assert_eq!(
        faults(files.clone()).lines().count(),
        1 + 2 * CATALOG.languages.len(),
        "one drawing, and two messages a language"
    );
    for language in CATALOG.languages.keys() {
        files.get_mut(&language.file()).unwrap().push_str(
            "card-frost_nova = Frost Nova\nabout_card-frost_nova = Freezes for { $seconds } s.\n",
        );
    }
    let mut catalog = Catalog::from_files(files).unwrap();
    catalog
        .atlas
        .drawings
        .insert("card/frost_nova".into(), catalog.atlas.drawings["card/hailstorm"].clone());
    assert_eq!(catalog.check(), []);

    let mut bench = Bench { content: (*catalog.content).clone(), ..Bench::range() };
    let virus = bench.dummy("virus", 10.0, 7.0);
    bench.play("frost_nova", 10.0, 7.0);
    bench.step();
    assert_eq!((bench.lost(virus), bench.unit(virus).has_status(StatusKind::Slow)), (4.0, true));
}

#[test]
fn line_endings_a_byte_order_mark_blank_lines_and_letter_case_change_nothing() {
    let hash = |catalog: &Catalog| {
        let mut game = Game::jumped_to(Plan::Stage(9), 1, &catalog.content);
        Bot::new(Skill::Skilled, 1).finish(&mut game, &catalog.content);
        game.battle().unwrap().hash()
    };
    let retyped = |text: &String| {
        format!(
            "\u{feff}{}",
            text.replace('\n', "\r\n\r\n")
                .replace("\"virus\"", "\"Virus\"")
                .replace("\"catapult\"", "\"CATAPULT\"")
        )
    };
    let files = built_in_files()
        .iter()
        .map(|(name, text)| (name.clone(), typed_text(retyped(text).as_bytes()).unwrap()))
        .collect();
    assert_eq!(hash(&Catalog::from_files(files).unwrap()), hash(&CATALOG));
}

#[test]
fn content_past_the_limits_is_refused() {
    assert!(
        typed_text(&vec![b' '; (1 << 20) + 1]).unwrap_err().to_string().contains("limit of 1 MiB")
    );
    let mut files = built_in_files();
    let nest = format!("signature: [{}{},", "Deliver(effects: [".repeat(5000), "])".repeat(5000));
    edit(&mut files, "mixes.ron", "signature: [", &nest);
    assert!(faults(files).contains("nested too deeply"));
}

#[test]
fn amounts_are_short() {
    let english = Translator::new(Language::ENGLISH, &CATALOG.files).unwrap();
    let cases = [
        (0.0, "0"),
        (999.9, "999"),
        (1000.0, "1K"),
        (1234.0, "1.2K"),
        (3.4e6, "3.4M"),
        (999_999.0, "999K"),
        (2.5e14, "250T"),
        (-5.0, "0"),
    ];
    for (value, expected) in cases {
        assert_eq!(english.amount(value), expected);
    }
    assert!(
        [LARGEST_AMOUNT, f64::MAX, f64::INFINITY, f64::NAN]
            .iter()
            .all(|value| english.amount(*value).len() <= 6)
    );
}

#[test]
fn a_price_reads_as_more_than_the_purse_exactly_when_it_is_more() {
    let words = Translator::new(Language::ENGLISH, &CATALOG.files).unwrap();
    let shown = |purse: f64, price: f64| [words.amount(purse), words.amount_against(price, purse)];
    assert_eq!(shown(5_510_000.0, 5_540_000.0), ["5.5M", "5.6M"]);
    assert_eq!(shown(5_550_000.0, 5_540_000.0), ["5.5M", "5.5M"]);
    assert_eq!(shown(999_100.0, 999_200.0), ["999K", "1M"]);
    assert_eq!(shown(99_900.0, 99_950.0), ["99.9K", "100K"]);
    assert_eq!(shown(41.9, 42.0), ["41", "42"]);

    let read = |text: &String| {
        let (digits, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let thousands = ["", "K", "M", "B", "T"].iter().position(|known| *known == suffix).unwrap();
        digits.parse::<f64>().unwrap() * libm::pow(1000.0, thousands as f64)
    };
    let mut luck = Stream::seed_from_u64(1);
    for _ in 0..20_000 {
        let price = libm::pow(10.0, luck.random_range(0.0..14.0)).ceil();
        let purse = price * luck.random_range(0.98..1.02);
        let [purse_shown, price_shown] = shown(purse, price).each_ref().map(read);
        assert_eq!(purse_shown >= price_shown, purse >= price, "{purse} for {price}");
    }
}

#[test]
fn the_longest_ids_keep_their_own_sounds_and_drawings() {
    let [a, b] = ["a", "b"].map(|end| format!("{}{end}", "x".repeat(23)).parse().unwrap());
    assert_eq!(crate::assets::SoundOf::Death.named(a).as_str(), format!("death_{a}"));
    assert_eq!(crate::assets::AssetName::joined(a, b).as_str(), format!("{a}_{b}"));
}
