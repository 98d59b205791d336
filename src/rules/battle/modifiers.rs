//! Modifiers at work: reading a stat through them, and delivering their attacks.

use super::limits::cost;
use super::targeting::Target;
use super::{Battle, Origin, Rank, Strike};
use crate::rules::content::{
    Change, Content, Filter, Knacks, LARGEST_AMOUNT, Modifier, Needs, Source, Stat, TeamId,
    TraitSet, UnitDef, When,
};
use crate::rules::time::ticks;

/// A unit, as a modifier meets it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub index: usize,
    pub def: &'a UnitDef,
    /// The source of the hit, if it is being hit.
    pub by: Option<Source>,
    pub knacks: Knacks,
}

impl<'a> Subject<'a> {
    pub fn new(index: usize, def: &'a UnitDef) -> Self {
        Self { index, def, by: None, knacks: Knacks::default() }
    }

    pub fn hit_by(self, source: Source) -> Self {
        Self { by: Some(source), ..self }
    }

    pub fn hit_from(self, origin: Origin) -> Self {
        Self { knacks: origin.knacks, ..self.hit_by(origin.source) }
    }

    /// The ruleset's, and then its own.
    fn modifiers(self, shared: &'a [Modifier]) -> impl Iterator<Item = &'a Modifier> {
        shared.iter().chain(&self.def.modifiers)
    }
}

impl Battle {
    #[inline]
    pub(super) fn stat(
        &mut self,
        stat: Stat,
        base: f64,
        subject: Subject,
        content: &Content,
    ) -> f64 {
        // Most stats have no modifier, and every hit reads several.
        if self.ruleset.changing(stat).is_empty() && subject.def.modifiers.is_empty() {
            return base;
        }
        let (mut value, mut steps) = (Changed::from(base), 0);
        for modifier in subject.modifiers(self.ruleset.changing(stat)) {
            steps += 1;
            if self.concerns(modifier, subject) && modifier.stat() == Some(stat) {
                steps += self.cost_of(modifier);
                if self.holds(modifier, subject, content) {
                    value.apply(modifier);
                }
            }
        }
        self.work.spend(steps);
        value.result()
    }

    pub(super) fn take_cover(&mut self, subject: Subject, content: &Content) {
        self.units[subject.index].hidden = self.stat(Stat::Cover, 0.0, subject, content) > 0.0;
    }

    pub(super) fn team_stat(&self, stat: Stat, base: f64, team: TeamId) -> f64 {
        let holds =
            |it: &&Modifier| self.has_begun(it) && it.to.team.is_none_or(|only| only == team);
        let mut value = Changed::from(base);
        self.ruleset.changing(stat).iter().filter(holds).for_each(|modifier| value.apply(modifier));
        value.result()
    }

    /// Queues the attacks that an arrival, a hit or a death sets off.
    pub(super) fn trigger(
        &mut self,
        when: When,
        subject: Subject,
        origin: Origin,
        content: &Content,
    ) {
        let is_set_off =
            |battle: &Self, it: &Modifier| battle.concerns(it, subject) && it.when == when;
        self.work.spend(self.ruleset.triggered().len() + subject.def.modifiers.len());
        if !subject.modifiers(self.ruleset.triggered()).any(|it| is_set_off(self, it)) {
            return;
        }
        let ruleset = self.ruleset.clone();
        for modifier in subject.modifiers(ruleset.triggered()) {
            if is_set_off(self, modifier)
                && let Some(strike) = self.set_off(modifier, subject, origin, content)
            {
                self.launch(strike);
            }
        }
    }

    /// A trait that is gained later does what it would have done on arrival.
    pub(super) fn welcome_traits(&mut self, gained: TraitSet, subject: Subject, content: &Content) {
        let (ruleset, origin) = (self.ruleset.clone(), self.units[subject.index].origin);
        self.work.spend(ruleset.triggered().len());
        for modifier in ruleset.triggered().iter().filter(|it| it.when == When::Arrival) {
            if matches!(modifier.needs, Needs::Trait(set) if set.meets(gained))
                && let Some(strike) = self.set_off(modifier, subject, origin, content)
            {
                self.launch(strike);
            }
        }
    }

    pub(super) fn run_timed_modifiers(&mut self, content: &Content) {
        if !self.ruleset.has_timed_units && !self.ruleset.timed().iter().any(|it| self.is_due(it)) {
            return;
        }
        let ruleset = self.ruleset.clone();
        for index in 0..self.units.len() {
            let (origin, Some(def)) = (self.units[index].origin, self.units[index].def(content))
            else {
                continue;
            };
            let subject = Subject::new(index, def);
            if !self.work.afford(ruleset.timed().len() + def.modifiers.len()) {
                return;
            }
            for modifier in subject.modifiers(ruleset.timed()) {
                // Not queued, so that it counts for the whole of this tick.
                if self.concerns(modifier, subject)
                    && self.is_due(modifier)
                    && let Some(strike) = self.set_off(modifier, subject, origin, content)
                {
                    self.land_at_once(strike, content);
                }
            }
        }
    }

    /// Scores its point or gives back its attack, if it holds.
    fn set_off(
        &mut self,
        modifier: &Modifier,
        subject: Subject,
        origin: Origin,
        content: &Content,
    ) -> Option<Strike> {
        self.work.spend(self.cost_of(modifier));
        if !self.holds(modifier, subject, content) {
            return None;
        }
        if let Change::Score = modifier.does {
            let tally = &mut self.teams.player.tally;
            tally.score = tally.score.saturating_add(1);
        }
        let unit = &self.units[subject.index];
        let strike = Strike::on_the_spot(
            modifier.attack()?,
            Origin { from_modifier: true, ..origin },
            unit.at,
        );
        Some(Strike { spared: Some(unit.id), ..strike.aimed_at(Target::Unit(unit.id)) })
    }

    /// The quick test, which most modifiers fail.
    #[inline]
    fn concerns(&self, modifier: &Modifier, subject: Subject) -> bool {
        match modifier.needs {
            Needs::Nothing => true,
            Needs::Trait(set) => self.units[subject.index].traits.meets(set),
            Needs::Knack(knack, rank) => subject.knacks.rank(knack) == rank,
        }
    }

    fn is_due(&self, modifier: &Modifier) -> bool {
        let When::Every(seconds) = modifier.when else { return false };
        self.has_begun(modifier) && self.tick.is_multiple_of(ticks(seconds).max(1))
    }

    fn has_begun(&self, modifier: &Modifier) -> bool {
        modifier.after == 0.0 || self.tick > ticks(modifier.after)
    }

    fn holds(&self, modifier: &Modifier, subject: Subject, content: &Content) -> bool {
        self.has_begun(modifier)
            && (modifier.by.is_empty()
                || subject.by.is_some_and(|source| modifier.by.contains(&source)))
            && self.matches(&modifier.to, subject, content)
    }

    pub(super) fn matches(
        &self,
        filter: &Filter,
        Subject { index, def, by, .. }: Subject,
        content: &Content,
    ) -> bool {
        let unit = &self.units[index];
        let agrees = |wanted: Option<bool>, fact: bool| wanted.is_none_or(|wanted| wanted == fact);
        filter.team.is_none_or(|team| team == unit.team())
            && agrees(filter.boss, def.boss)
            && agrees(filter.elite, unit.rank == Rank::Elite)
            && agrees(filter.flying, unit.flying)
            && agrees(filter.unstoppable, unit.condition.unstoppable)
            && agrees(filter.winding_up, unit.windup.is_some())
            && agrees(filter.wounded, unit.is_wounded())
            && agrees(filter.pushed, unit.shove.as_ref().is_some_and(|it| it.speed.is_none()))
            && agrees(filter.crawling, unit.condition.move_speed <= 0.5)
            && filter.kind.is_none_or(|kind| kind == unit.kind)
            && filter.with.is_none_or(|id| unit.traits.meets(content.trait_set([&id])))
            && (filter.free_of.is_empty()
                || !unit.statuses.iter().any(|it| filter.free_of.contains(it.status.kind)))
            && filter.having.is_none_or(|kind| unit.has_status(kind))
            && filter
                .used_to_it
                .is_none_or(|wanted| wanted == by.is_some_and(|it| unit.is_used_to(it)))
            && filter.aimed.is_none_or(|wanted| wanted == self.is_aimed_at(unit))
            && filter.on_terrain.is_none_or(|wanted| wanted == self.is_on_terrain(unit.at))
            && filter.inside.is_none_or(|region| region.contains(unit.at))
            && filter.escorted.is_none_or(|wanted| wanted == self.is_escorted(unit, content))
    }

    fn cost_of(&self, modifier: &Modifier) -> usize {
        cost::EFFECT / 2 + modifier.by.len() + modifier.to.escorted.map_or(0, |_| self.units.len())
    }
}

/// A stat on its way through its modifiers.
struct Changed {
    sum: f64,
    scale: f64,
}

impl Changed {
    fn from(base: f64) -> Self {
        Self { sum: base, scale: 1.0 }
    }

    fn apply(&mut self, modifier: &Modifier) {
        match modifier.does {
            Change::Add(_, amount) => self.sum += amount,
            Change::Scale(_, factor) => self.scale = (self.scale * factor).min(LARGEST_AMOUNT),
            Change::Deliver(_) | Change::Score => {}
        }
    }

    fn result(self) -> f64 {
        (self.sum * self.scale).max(0.0)
    }
}
