//! Modifiers at work: reading a stat through them, and delivering their attacks.

use super::changed::Changed;
use super::limits::cost;
use super::occasions::Occasion;
use super::targeting::Target;
use super::{Battle, Origin, Rank, Strike, Unit};
use crate::rules::content::{
    Change, Content, Filter, Knacks, Modifier, Needs, Source, Stat, StatusKind, TeamId, TraitSet,
    UnitDef, When,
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
    /// The hit is from the centre of a sword's arc.
    pub is_centred: bool,
}

impl<'a> Subject<'a> {
    pub fn new(index: usize, def: &'a UnitDef) -> Self {
        Self { index, def, by: None, knacks: Knacks::default(), is_centred: false }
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
        let (mut value, mut steps, mut shown) = (Changed::from(base), 0, None);
        for modifier in subject.modifiers(self.ruleset.changing(stat)) {
            steps += 1;
            if self.concerns(modifier, subject) && modifier.stat() == Some(stat) {
                steps += self.cost_of(modifier);
                if self.holds(modifier, subject, Occasion::default(), content) {
                    value.apply(modifier);
                    shown = modifier.owner.filter(|it| !self.has_shown(*it)).or(shown);
                }
            }
        }
        self.show_now_and_then(shown);
        self.work.spend(steps);
        value.result()
    }

    pub(super) fn take_cover(&mut self, subject: Subject, content: &Content) {
        self.units[subject.index].hidden = self.stat(Stat::Cover, 0.0, subject, content) > 0.0;
    }

    pub(super) fn team_stat(&self, stat: Stat, base: f64, team: TeamId) -> f64 {
        let holds = |it: &&Modifier| self.holds_for_team(it, team) && it.given.is_empty();
        let mut value = Changed::from(base);
        self.ruleset.changing(stat).iter().filter(holds).for_each(|modifier| value.apply(modifier));
        value.result()
    }

    pub(super) fn holds_for_team(&self, modifier: &Modifier, team: TeamId) -> bool {
        self.has_begun(modifier) && modifier.to.team.is_none_or(|only| only == team)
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
        let occasion = Occasion { origin: Some(&origin), ..Occasion::default() };
        let Unit { id, at, origin: own, .. } = self.units[subject.index];
        if !self.holds(modifier, subject, occasion, content) || !self.takes_turn(modifier, at) {
            return None;
        }
        let made_by = |usual: Origin| {
            let origin = modifier.maker.map_or(Some(usual), |it| self.origin_of(it, content))?;
            Some(Origin { from_modifier: true, ..origin })
        };
        match &modifier.does {
            Change::Deliver(attack) => {
                let strike = Strike::on_the_spot(attack, made_by(origin)?, at);
                return Some(Strike { spared: Some(id), ..strike.aimed_at(Target::Unit(id)) });
            }
            Change::Reflect(attack) => {
                let attacker = self.unit(origin.unit?)?;
                let strike = Strike::new(attack, made_by(own)?, at, attacker.at);
                return Some(strike.aimed_at(Target::Unit(attacker.id)));
            }
            Change::Score => {
                let tally = &mut self.teams.player.tally;
                tally.score = tally.score.saturating_add(1);
            }
            Change::Borrow => {
                let grid = &self.teams[own.team].guns.as_ref()?.armoury.grid;
                self.units[subject.index].origin.knacks = grid.knacks(grid.best()?.0, content);
            }
            _ => {}
        }
        None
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

    fn holds(
        &self,
        modifier: &Modifier,
        subject: Subject,
        occasion: Occasion,
        content: &Content,
    ) -> bool {
        self.has_begun(modifier)
            && (modifier.by.is_empty()
                || subject.by.is_some_and(|source| modifier.by.contains(&source)))
            && self.is_given(modifier, occasion, content)
            && self.matches(&modifier.to, subject, content)
    }

    pub(super) fn matches(
        &self,
        filter: &Filter,
        Subject { index, def, by, is_centred, .. }: Subject,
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
            && agrees(filter.pushed, unit.is_pushed())
            && agrees(filter.thrown, unit.is_thrown())
            && agrees(filter.centred, is_centred)
            && agrees(filter.crawling, unit.condition.move_speed <= 0.5)
            && agrees(filter.structure, def.is_structure())
            && filter.from.is_none_or(|source| source == unit.origin.source)
            && filter.kind.is_none_or(|kind| kind == unit.kind)
            && filter.with.is_none_or(|id| unit.traits.meets(content.trait_set([&id])))
            && (filter.free_of.is_empty()
                || !unit.statuses.iter().any(|it| filter.free_of.contains(it.status.kind)))
            && filter.slowed.is_none_or(|wanted| wanted == unit.has_status(StatusKind::Slow))
            && filter.slammed.is_none_or(|wanted| wanted == self.is_slammed(unit))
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
        let looks_round = modifier.to.escorted.or(modifier.to.slammed).is_some();
        cost::EFFECT / 2 * (1 + 2 * modifier.given.len())
            + modifier.by.len()
            + if looks_round { self.units.len() } else { 0 }
    }
}
