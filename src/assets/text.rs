//! Translated text.

use chrono::Datelike;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::numbers::Numbers;
use super::{Icon, Key, Phrase, TEXT};
use crate::rules::content::{Fault, Faults, Sources};
use crate::rules::input_limits::with_unix_line_ends;
use crate::rules::save::Language;
use crate::rules::time::Day;

pub struct Translator {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
    numbers: Numbers,
}

/// The values that a message names.
pub type Facts<'a> = &'a [(&'static str, FluentValue<'a>)];

impl Language {
    pub fn file(self) -> String {
        format!("{self}.ftl")
    }

    pub fn of_file(name: &str) -> Option<Self> {
        name.strip_suffix(".ftl")?.parse().ok()
    }

    /// For a device's locale, such as `pt_PT.UTF-8`: that very one, or another of its language, or
    /// else English.
    pub fn nearest(locale: &str, offered: impl Iterator<Item = Self>) -> Self {
        let tag = locale.split(['.', '@']).next().unwrap_or_default();
        let wanted: LanguageIdentifier = tag.parse().unwrap_or_default();
        // Android still has Indonesian's old code.
        let base = if wanted.language == "in" { "id" } else { wanted.language.as_str() };
        let alike = offered.filter(|it| it.identifier().language == base);
        alike.min_by_key(|it| it.identifier() != wanted).unwrap_or(Self::ENGLISH)
    }
}

fn built_in(file: &str) -> Option<&'static str> {
    TEXT.get_file(file)?.contents_utf8()
}

/// A language's name in itself. Only a changed file is parsed for it, since the built-in ones pass
/// `check`, and a launch needs just one of them.
pub fn name_of(language: Language, files: &Sources) -> Result<String, Faults> {
    let file = language.file();
    let unchanged = built_in(&file).filter(|text| files.0.get(&file).is_some_and(|it| it == text));
    let name = unchanged.and_then(|text| text.split_once("\nlanguage_name = ")?.1.lines().next());
    match name {
        Some(name) => Ok(name.into()),
        None => Ok(Translator::new(language, files)?.say(Phrase::LanguageName)),
    }
}

fn parse(file: &str, text: String) -> Result<FluentResource, Faults> {
    FluentResource::try_new(text).map_err(|(resource, errors)| {
        let fault = |error: &fluent_syntax::parser::ParserError| {
            let before = resource.source().bytes().take(error.pos.start);
            let line = before.filter(|byte| *byte == b'\n').count() + 1;
            Fault { line: Some(line), ..Fault::in_file(file, error) }
        };
        Faults(errors.iter().map(fault).collect())
    })
}

/// `{ ICON("coin") }` puts that icon in the line.
fn icon<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(name)] = arguments else { return FluentValue::Error };
    name.parse().map_or(FluentValue::Error, |icon: Icon| icon.letter().to_string().into())
}

impl Translator {
    /// A message that the file lacks comes from the built-in file of that language, or in English.
    pub fn new(language: Language, files: &Sources) -> Result<Self, Faults> {
        let file = language.file();
        let mut bundle = FluentBundle::new_concurrent(vec![language.identifier()]);
        // The screens are laid out from left to right, and the fonts have no isolation marks.
        bundle.set_use_isolating(false);
        let own = files.0.get(&file).map_or("", String::as_str);
        let mut errors = bundle.add_resource(parse(&file, own.into())?).err().unwrap_or_default();
        errors.extend(bundle.add_function("ICON", icon).err());
        if !errors.is_empty() {
            return Err(Faults(errors.iter().map(|error| Fault::in_file(&file, error)).collect()));
        }
        for spare in [file, Language::ENGLISH.file()] {
            if let Some(text) = built_in(&spare).filter(|text| *text != own) {
                // The only errors are the messages that it already has, which it keeps.
                bundle.add_resource(parse(&spare, with_unix_line_ends(text))?).ok();
            }
        }
        let mut translator = Self { language, bundle, numbers: Numbers::default() };
        let [mark, digits, suffixes] =
            [Phrase::DecimalMark, Phrase::LargeNumberDigits, Phrase::LargeNumberSuffixes]
                .map(|phrase| translator.say(phrase));
        translator.numbers = Numbers::new(&mark, &digits, &suffixes)
            .map_err(|cause| Faults(vec![Fault::in_file(language.file(), cause)]))?;
        if mark == "," {
            translator.bundle.set_formatter(Some(|value, _| with_comma(value)));
        }
        Ok(translator)
    }

    pub fn has(&self, key: Key) -> bool {
        self.bundle.has_message(&key.to_string())
    }

    /// A missing message shows as its key, which `check` would have reported.
    pub fn say_with(&self, key: impl Into<Key>, facts: Facts) -> String {
        let key = key.into().to_string();
        let Some(pattern) = self.bundle.get_message(&key).and_then(|message| message.value())
        else {
            return key;
        };
        let arguments: FluentArgs = facts.iter().cloned().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    pub fn say(&self, key: impl Into<Key>) -> String {
        self.say_with(key, &[])
    }

    /// For a message whose one value is `$n`.
    pub fn say_n<'a>(&self, key: impl Into<Key>, n: impl Into<FluentValue<'a>>) -> String {
        self.say_with(key, &[("n", n.into())])
    }

    pub fn date(&self, day: Day) -> String {
        let date = day.date();
        let facts = [
            ("day", date.day().into()),
            ("month", date.month().into()),
            ("year", date.year().into()),
        ];
        self.say_with(Phrase::Date, &facts)
    }

    /// It rounds down, so a purse never shows more than it holds.
    pub fn amount(&self, value: impl Into<f64>) -> String {
        self.numbers.shortened(value.into(), |digits| (digits + 1e-9).floor())
    }

    /// To three digits, so that a small gain shows.
    pub fn figure(&self, value: f64) -> String {
        let (digits, suffix) = self.numbers.figure(value);
        self.say_n(Phrase::Figure, digits) + suffix
    }

    /// A price or a goal, which reads as more than `amount(held)` exactly when it is more.
    pub fn amount_against(&self, needed: impl Into<f64>, held: impl Into<f64>) -> String {
        let (needed, held) = (needed.into(), held.into());
        if needed <= held {
            self.amount(needed)
        } else {
            self.numbers.shortened(needed, |digits| (digits - 1e-9).ceil())
        }
    }
}

fn with_comma(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

/// As `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock(seconds: f64) -> String {
    let whole = seconds.ceil() as u64;
    match whole / 3600 {
        0 => format!("{}:{:02}", whole / 60, whole % 60),
        hours => format!("{}:{:02}:{:02}", hours.min(99), whole / 60 % 60, whole % 60),
    }
}
