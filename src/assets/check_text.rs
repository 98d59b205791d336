//! Finds messages and letters that are missing, and messages that nothing uses.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::IntoEnumIterator;

use super::check::{Names, compare, names};
use super::fonts::has_letter;
use super::text::Translator;
use super::{Catalog, Icon, Key, Phrase, Topic, legal};
use crate::rules::battle::{Announcement, MageUpgrade};
use crate::rules::content::{
    Boost, BoxKind, Deed, Element, Fault, Feature, Hardship, Id, Item, PlayStyle, RelicFamily,
    Source, Spell, Spoil, Upgrade,
};
use crate::rules::progress::Lesson;
use crate::rules::refusal::Refusal;
use crate::rules::save::{Language, TextSize, Toggle};

/// What the web page says by itself, with or without a running game.
#[derive(strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum WebText {
    AskForCode,
    BadLink,
    Cancel,
    ChooseFile,
    CloseOtherTab,
    CopyByHand,
    Done,
    Loading,
    NoConnection,
    NoWebgl,
    Open,
    OtherTab,
    Paste,
    Play,
    Reload,
    Stopped,
}

impl Catalog {
    pub fn check_texts(&self) -> Vec<Fault> {
        let translations =
            self.languages.keys().flat_map(|language| self.check_translation(*language));
        translations.chain(self.check_legal_texts()).collect()
    }

    fn keys_needed(&self) -> Names {
        fn all<T: IntoEnumIterator + Into<&'static str>>(topic: Topic) -> Vec<Key> {
            T::iter().map(|variant| topic.of(variant)).collect()
        }
        let content = &self.content;
        let each = |topics: &[Topic], ids: &mut dyn Iterator<Item = Id>| -> Vec<Key> {
            ids.flat_map(|id| topics.iter().map(move |topic| topic.id(id))).collect()
        };
        let groups = [
            Phrase::iter().map(Key::from).collect(),
            all::<Announcement>(Topic::Banner),
            all::<Boost>(Topic::Boost),
            all::<Boost>(Topic::AboutBoost),
            all::<BoxKind>(Topic::Box),
            all::<Deed>(Topic::Task),
            all::<Element>(Topic::Element),
            all::<Element>(Topic::AboutElement),
            all::<Element>(Topic::ElementFigure),
            all::<Feature>(Topic::Feature),
            all::<Feature>(Topic::AboutFeature),
            each(&[Topic::Trophy, Topic::AboutTrophy], &mut content.trophies.ids()),
            all::<Icon>(Topic::Icon),
            all::<Item>(Topic::Item),
            all::<Item>(Topic::AboutItem),
            all::<Lesson>(Topic::Lesson),
            all::<MageUpgrade>(Topic::MageUpgrade),
            all::<PlayStyle>(Topic::Style),
            all::<PlayStyle>(Topic::AboutStyle),
            all::<Refusal>(Topic::Refusal),
            Source::iter()
                .filter(|source| *source != Source::Plague)
                .map(|source| Topic::Source.of(source))
                .collect(),
            all::<RelicFamily>(Topic::Family),
            all::<Hardship>(Topic::Hardship),
            all::<Spoil>(Topic::Spoil),
            all::<Spoil>(Topic::AboutSpoil),
            each(
                &[Topic::Relic, Topic::AboutRelic],
                &mut content.relics.relics.ids().chain(content.relics.evolutions.ids()),
            ),
            each(&[Topic::EvolutionHint], &mut content.relics.evolutions.ids()),
            all::<Spell>(Topic::Spell),
            all::<TextSize>(Topic::TextSize),
            all::<Toggle>(Topic::Setting),
            all::<Upgrade>(Topic::Upgrade),
            all::<WebText>(Topic::Web),
            each(&[Topic::Unit, Topic::AboutUnit], &mut content.enemy_kinds()),
            each(&[Topic::Card, Topic::AboutCard], &mut content.cards.cards.ids()),
            each(&[Topic::Mix, Topic::AboutMix], &mut content.mixes.ids()),
            each(&[Topic::Gun], &mut content.guns.types.ids()),
            each(&[Topic::Material], &mut content.guns.materials.iter().copied()),
            each(
                &[Topic::Place],
                &mut content.campaign.chapters.ids().chain(content.arena.rooms.ids()),
            ),
            each(&[Topic::Trait, Topic::AboutTrait], &mut content.traits.ids()),
            each(
                &[Topic::Knack, Topic::AboutKnack, Topic::KnackOnce, Topic::KnackTwice],
                &mut content.knacks.ids(),
            ),
            each(&[Topic::Terrain, Topic::AboutTerrain], &mut content.terrain.ids()),
            each(&[Topic::Twist, Topic::AboutTwist, Topic::Goal], &mut content.twists.ids()),
            each(
                &[Topic::StageName],
                &mut content.campaign.stages().filter_map(|stage| stage.def.name),
            ),
            each(&[Topic::Scene], &mut content.story.ids()),
            each(
                &[Topic::Story],
                &mut content.story.values().flat_map(|it| it.pictures.iter().copied()),
            ),
            each(
                &[Topic::Rival, Topic::RivalGreets, Topic::RivalWins, Topic::RivalLoses],
                &mut content.rivals().map(|rival| rival.id),
            ),
            each(&[Topic::League], &mut content.duel.iter().flat_map(|duel| duel.leagues.ids())),
            each(&[Topic::Sword, Topic::AboutSword], &mut content.arena.swords.ids()),
            each(&[Topic::ArenaTier], &mut content.arena.tiers.ids()),
        ];
        names(groups.into_iter().flatten())
    }

    fn check_legal_texts(&self) -> Vec<Fault> {
        let policies = self.languages.keys().map(|it| (*it, legal::privacy_policy(*it)));
        let texts = policies.chain([(Language::ENGLISH, legal::licences())]);
        let letters = texts.flat_map(|(language, text)| {
            text.lines().flat_map(str::chars).map(move |letter| (letter, language))
        });
        let lacking = BTreeSet::from_iter(letters).into_iter().filter(|it| !has_letter(it.0, it.1));
        let fault = |(letter, language)| {
            Fault::in_file("assets/legal", format!("the fonts lack `{letter}`, in {language}"))
        };
        lacking.map(fault).collect()
    }

    fn check_translation(&self, language: Language) -> Vec<Fault> {
        let file = language.file();
        let text = self.files.0.get(&file).map_or("", String::as_str);
        let messages = messages(text);
        let mut faults = compare(
            &file,
            "message",
            &self.keys_needed(),
            &Names::new(),
            &names(messages.iter().map(|it| it.key)),
        );
        // A launch does not parse the built-in files.
        faults.extend(Translator::new(language, &self.files).err().into_iter().flat_map(|it| it.0));
        let english =
            self::messages(self.files.0.get(&Language::ENGLISH.file()).map_or("", String::as_str));
        for message in &messages {
            let line = text
                .lines()
                .position(|line| {
                    line.split('=').next().is_some_and(|key| key.trim() == message.key)
                })
                .map(|it| it + 1);
            let mut fault =
                |cause: String| faults.push(Fault { line, ..Fault::in_file(&file, cause) });
            for letter in
                message.letters.iter().filter(|it| **it != '\n' && !has_letter(**it, language))
            {
                fault(format!("the fonts lack `{letter}`, which `{}` uses", message.key));
            }
            for icon in message.icons.iter().filter(|name| name.parse::<Icon>().is_err()) {
                fault(format!(
                    "`{}` uses the icon \"{icon}\", and there is none such",
                    message.key
                ));
            }
            if message.key == "decimal_mark" && !message.letters.iter().all(|it| ".,".contains(*it))
            {
                fault("`decimal_mark` must be a point or a comma".into());
            }
            let given = english
                .iter()
                .find(|it| it.key == message.key)
                .map_or(&message.values, |it| &it.values);
            for value in message.values.difference(given) {
                fault(format!("`{}` uses ${value}, which the English text does not", message.key));
            }
        }
        faults
    }
}

#[derive(Default)]
struct Message<'a> {
    key: &'a str,
    letters: BTreeSet<char>,
    values: BTreeSet<&'a str>,
    icons: Vec<&'a str>,
}

fn messages(text: &str) -> Vec<Message<'_>> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, _)| resource);
    let entries = resource
        .body
        .into_iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let read = |entry: fluent_syntax::ast::Message<_>| {
        let mut message = Message { key: entry.id.name, ..Message::default() };
        entry.value.iter().for_each(|pattern| message.read(pattern));
        message
    };
    entries.map(read).collect()
}

impl<'a> Message<'a> {
    fn read(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            let inline = match element {
                PatternElement::TextElement { value } => {
                    self.letters.extend(value.chars());
                    continue;
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    variants.iter().for_each(|variant| self.read(&variant.value));
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => drop(self.values.insert(id.name)),
                InlineExpression::FunctionReference { id, arguments } if id.name == "ICON" => {
                    self.icons.push(match arguments.positional.as_slice() {
                        [InlineExpression::StringLiteral { value }] => value,
                        _ => "",
                    });
                }
                _ => {}
            }
        }
    }
}
