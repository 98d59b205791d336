//! Modifiers that can happen, name what exists, and are few enough.

use strum::IntoEnumIterator;

use super::Lint;
use crate::rules::content::{
    Change, Effect, Element, Filter, Id, MOST_KNACKS, MOST_MODIFIERS, MOST_TRAITS, When,
};

impl Lint<'_> {
    pub(super) fn modifiers(&mut self) {
        let content = self.content;
        for (file, place, modifier) in content.written_modifiers() {
            let lends = matches!(modifier.does, Change::Lend(_));
            self.require(
                file == "relics.ron" || (modifier.nth == 1 && modifier.rest == 0.0 && !lends),
                file,
                place,
                "only a relic's modifier can have `nth`, `rest` or `Lend`",
            );
            self.require(
                (modifier.stat().is_some() || lends) == (modifier.when == When::Always),
                file,
                place,
                "a modifier that delivers an attack needs a `when`, and one that changes a stat takes none",
            );
            self.filter(file, &modifier.to);
        }
        for (id, unit) in content.units.iter() {
            for only in unit.abilities.iter().filter_map(|ability| ability.only) {
                self.filter("units.ron", &only);
            }
            let cause = format!("`{id}` has more than {MOST_MODIFIERS} traits and modifiers");
            let count = unit.modifiers.len() + unit.traits.len();
            self.require(count <= MOST_MODIFIERS, "units.ron", id, cause);
        }
        for mode in content.modes.all() {
            let terrain =
                content.modes.fields.get(mode.field).into_iter().flat_map(|field| &field.terrain);
            let count = mode.ruleset.modifiers.len()
                + terrain.map(|patch| patch.modifiers.len()).sum::<usize>();
            let cause = format!(
                "a ruleset and its field's terrain have more than {MOST_MODIFIERS} modifiers"
            );
            self.require(count <= MOST_MODIFIERS, "modes.ron", "modifiers", cause);
        }
        let count = content.written_modifiers().filter(|(it, ..)| *it == "relics.ron").count();
        let cause = format!("this file has more than {} modifiers", 2 * MOST_MODIFIERS);
        self.require(count <= 2 * MOST_MODIFIERS, "relics.ron", "does", cause);
        for file in ["traits.ron", "knacks.ron", "terrain.ron", "twists.ron", "arena.ron"] {
            let count = content.written_modifiers().filter(|(it, ..)| *it == file).count();
            let cause = format!("this file has more than {MOST_MODIFIERS} modifiers");
            self.require(count <= MOST_MODIFIERS, file, "does", cause);
        }
    }

    fn filter(&mut self, file: &str, filter: &Filter) {
        self.known_traits(file, &filter.with);
        if let Some(kind) = filter.kind {
            self.require_known(file, "unit", kind, &self.content.units);
        }
    }

    fn known_traits<'a>(&mut self, file: &str, ids: impl IntoIterator<Item = &'a Id>) {
        for id in ids {
            self.require_known(file, "trait", *id, &self.content.traits);
        }
    }

    pub(super) fn traits_and_knacks(&mut self) {
        let content = self.content;
        self.known_traits(
            "units.ron",
            content.units.values().flat_map(|unit| unit.traits.iter().chain(&unit.brings)),
        );
        self.known_traits("knacks.ron", content.knacks.values().flat_map(|it| &it.answers));
        self.known_traits("cards.ron", content.cards.cards.values().flat_map(|it| &it.answers));
        self.known_traits("mage.ron", Element::iter().flat_map(|it| &content.mage.answers[it].0));
        self.known_traits("twists.ron", content.twists.values().flat_map(|it| &it.traits));
        self.known_traits("terrain.ron", content.terrain.values().flat_map(|it| &it.traits));
        content.walk_attacks(|file, attack| {
            for effect in &attack.effects {
                if let Effect::Status(status) | Effect::Spawn { with: Some(status), .. } = effect {
                    self.known_traits(file, &status.grants);
                }
            }
        });
        for knack in content.guns.types.values().filter_map(|gun| gun.knack) {
            self.require_known("guns.ron", "knack", knack, &content.knacks);
        }
        if let Some(id) = content.traits.ids().nth(MOST_TRAITS) {
            self.require(
                false,
                "traits.ron",
                id,
                format!("there can be at most {MOST_TRAITS} traits"),
            );
        }
        if let Some(id) = content.knacks.ids().nth(MOST_KNACKS) {
            self.require(
                false,
                "knacks.ron",
                id,
                format!("there can be at most {MOST_KNACKS} knacks"),
            );
        }
    }
}
