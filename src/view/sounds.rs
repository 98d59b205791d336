//! Which sound, tune and pulse goes with what.

use bevy::prelude::*;

use super::effects::Effects;
use super::voices::{Mixer, Voices};
use crate::action::{Action, Screen};
use crate::assets::{AssetName, Sound, SoundOf, Tune};
use crate::frame::Frame;
use crate::platform::Pulse;
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::{Announcement, Command, Event, Opponent, Outcome, Period};
use crate::rules::content::{BoxKind, Id};
use crate::rules::content::{Source, TeamId};
use crate::rules::game::{GameCommand, GameEvent};
use crate::rules::progress::Prize;
use crate::rules::save::Channel;
use crate::session::{Happened, Navigation};

/// The screens keep time with these.
pub const BOX_SHAKES_SECONDS: f32 = 0.9;
pub const WHEEL_TURNS_SECONDS: f32 = 2.4;
pub const STAR_SECONDS: [f32; 3] = [0.35, 0.65, 0.95];
const TROPHY_SECONDS: f32 = 2.0;
const STAR_PITCHES: [f32; 3] = [1.0, 1.12, 1.33];

pub fn plugin(app: &mut App) {
    app.init_resource::<Voices>()
        .add_systems(Update, (sound_events, sound_screens).chain().in_set(Frame::React))
        // These two must run in the frame of a suspend, whatever else is held back.
        .add_systems(
            Update,
            (sound_actions, keep_music).chain().after(Frame::React).before(Frame::Show),
        );
}

/// From 0 to 1, slowing down.
pub fn wheel_progress(seconds: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(seconds / WHEEL_TURNS_SECONDS)
}

impl Mixer<'_> {
    fn battle_event(&mut self, event: Event) {
        let look = |id| self.session.catalog.looks.attacks.get(id);
        let sound: Option<AssetName> = match event {
            Event::Armoury(ArmouryEvent::Fused { first_ever, level, .. }) => {
                self.play_and_pulse(
                    Sound::Fuse,
                    if first_ever { Pulse::Heavy } else { Pulse::Medium },
                );
                let is_first = self.session.content().guns.begins_material(level);
                first_ever
                    .then_some(if is_first { Sound::NewMaterial } else { Sound::NewGun }.into())
            }
            Event::Armoury(ArmouryEvent::Bought(_)) => Some(Sound::Buy.into()),
            Event::Armoury(ArmouryEvent::Moved { to, .. }) => {
                let lends = self.session.armoury().grid.lends_to_best(to);
                Some(if lends { Sound::Link } else { Sound::PutDown }.into())
            }
            Event::Armoury(ArmouryEvent::Split { .. }) => {
                return self.play_and_pulse(Sound::Split, Pulse::Medium);
            }
            Event::Armoury(ArmouryEvent::Pinned) => {
                return self.play_and_pulse(Sound::Pin, Pulse::Light);
            }
            Event::Absorbed { popped, .. } => {
                Some(if popped { Sound::BubblePop } else { Sound::BubbleHit }.into())
            }
            Event::Cracked => Some(Sound::WallCrack.into()),
            Event::WaveBegan => Some(Sound::WaveHorn.into()),
            Event::Died { slain: false, boss: true, .. } => None,
            Event::Armoury(ArmouryEvent::Sold) => Some(Sound::Sell.into()),
            Event::Armoury(ArmouryEvent::Restored(_)) => Some(Sound::Undo.into()),
            Event::Armoury(ArmouryEvent::Upgraded) => Some(Sound::Upgrade.into()),
            Event::Shot { slot: None, .. } => Some(Sound::ShotSuper.into()),
            Event::Shot { slot: Some(slot), .. } => self.session.armoury().grid[slot]
                .map(|gun| SoundOf::Shot.named(self.session.content().guns.type_at(gun.level).0)),
            Event::Reloading => Some(Sound::Reload.into()),
            Event::Arrived { team: TeamId::Enemy, .. } => {
                self.session.battle().and_then(|battle| battle.arena()).map(|_| Sound::Spawn.into())
            }
            Event::WindingUp { boss } => boss.then_some(Sound::BossWindup.into()),
            Event::Launched { look: id } => {
                look(id).and_then(|look| look.launch_sound).map(Into::into)
            }
            Event::Landed { look: id, .. } => {
                look(id).and_then(|look| look.land_sound).map(Into::into)
            }
            Event::Touched { look: id, .. } => {
                look(id).and_then(|look| look.touch_sound).map(Into::into)
            }
            Event::Infused { elements, .. } => {
                return elements.iter().for_each(|element| self.play(Id::of(element.into())));
            }
            Event::Knocked { source: Source::Sword, is_centre: true, .. } => {
                return self.play_and_pulse(Sound::SwordCrit, Pulse::Medium);
            }
            Event::Knocked { team: TeamId::Enemy, .. } => Some(Sound::SwordHit.into()),
            Event::Slammed { .. } => return self.play_and_pulse(Sound::WallSlam, Pulse::Heavy),
            Event::Dashed { .. } => return self.play_and_pulse(Sound::Sidestep, Pulse::Light),
            Event::Parried { .. } => Some(Sound::Parry.into()),
            Event::KegLit => Some(Sound::KegFuse.into()),
            Event::DoorsRose => Some(Sound::DoorsOpen.into()),
            Event::DoorEntered => Some(Sound::DoorEnter.into()),
            Event::Knocked { .. } => return self.play_and_pulse(Sound::Hurt, Pulse::Heavy),
            Event::Died { kind, .. } if self.session.content().is_ally(kind) => {
                Some(self.own_or(SoundOf::Death.named(kind), Sound::AllyDeath))
            }
            Event::KeepWoke => Some(Sound::KeepWakes.into()),
            Event::Died { kind, coins, .. } => {
                self.play(SoundOf::Death.named(kind));
                (coins > 0.0).then_some(Sound::Coin.into())
            }
            Event::FortHit { .. } => return self.play_and_pulse(Sound::FortHit, Pulse::Light),
            Event::Announced(Announcement::Boss) => {
                let boss = self
                    .session
                    .battle()
                    .and_then(|battle| battle.bosses(self.session.content()).last());
                let own =
                    boss.map(|boss| self.own_or(SoundOf::Entry.named(boss.kind), Sound::BossEntry));
                return self.play_and_pulse(own.unwrap_or(Sound::BossEntry.into()), Pulse::Heavy);
            }
            Event::Announced(_) => Some(Sound::Banner.into()),
            Event::Cast { spell, .. } => {
                return self
                    .play_and_pulse(SoundOf::Cast.named(Id::of(spell.into())), Pulse::Light);
            }
            Event::LevelUp(_) => return self.play_and_pulse(Sound::LevelUp, Pulse::Medium),
            Event::Picked { .. } => return self.play_and_pulse(Sound::ElementPick, Pulse::Medium),
            Event::CardPlayed { card, .. } => {
                let sound = self.own_or(SoundOf::Card.named(card), Sound::PutDown);
                return self.play_and_pulse(sound, Pulse::Light);
            }
            Event::RelicTaken(_) => return self.play_and_pulse(Sound::Relic, Pulse::Medium),
            Event::RelicEarned => Some(Sound::Relic.into()),
            Event::ItemUsed(item) => Some(Id::of(item.into()).into()),
            Event::ItemBoxDropped { .. } => Some(Sound::Gem.into()),
            Event::CrateOpened { .. } => Some(Sound::CrateOpen.into()),
            Event::SuperReady => Some(Sound::SuperReady.into()),
            Event::SuperReleased => return self.play_and_pulse(Sound::Super, Pulse::Heavy),
            Event::WaveCleared => Some(Sound::WaveClear.into()),
            Event::LifeTaken { .. } => Some(Sound::Life.into()),
            Event::Arrived { .. }
            | Event::Attacked { .. }
            | Event::Harmed { .. }
            | Event::Hurt { .. }
            | Event::Interrupted { .. }
            | Event::RelicActed { .. }
            | Event::TrapSprung
            | Event::WaveCalled => None,
        };
        if let Some(sound) = sound {
            self.play(sound);
        }
    }
}

fn sound_events(
    mut happened: MessageReader<Happened>,
    mut mixer: Mixer,
    mut effects: ResMut<Effects>,
    navigation: Res<Navigation>,
) {
    for cue in effects.cues.drain(..) {
        match cue {
            Sound::BossFall | Sound::FortCrumble => mixer.play_and_pulse(cue, Pulse::Heavy),
            Sound::FortCrack | Sound::LastKill => mixer.play_and_pulse(cue, Pulse::Medium),
            _ => mixer.play(cue),
        }
    }
    // A box's prize is granted before it is shown, and its sound must not give it away.
    let in_shop = matches!(navigation.top(), Screen::Shop | Screen::Tasks | Screen::Map);
    for happened in happened.read() {
        match *happened {
            Happened::Game(GameEvent::Battle(event)) => mixer.battle_event(event),
            Happened::Game(GameEvent::FirstSight(_)) => mixer.play(Sound::FirstSight),
            Happened::Game(GameEvent::MixFound(_)) => {
                mixer.play_and_pulse(Sound::MixFound, Pulse::Heavy)
            }
            Happened::Game(GameEvent::Evolved(_)) => {
                mixer.play_and_pulse(Sound::Evolution, Pulse::Heavy)
            }
            Happened::Game(GameEvent::CardLevelled) => {
                mixer.play_and_pulse(Sound::Upgrade, Pulse::Medium)
            }
            Happened::Game(GameEvent::Granted(Prize::Boost { .. })) if in_shop => {
                mixer.play(Sound::Boost)
            }
            Happened::Game(GameEvent::Granted(_)) if in_shop => mixer
                .play(if navigation.top() == Screen::Tasks { Sound::TaskDone } else { Sound::Gem }),
            Happened::Refused(_) => mixer.play(Sound::Refuse),
            _ => {}
        }
    }
}

/// The sounds that keep time with a screen's animation.
fn sound_screens(mut mixer: Mixer, navigation: Res<Navigation>, mut heard: Local<(u32, f32)>) {
    let (changes, age) = std::mem::replace(&mut *heard, (navigation.changes, navigation.age));
    let (before, now) = (if changes == navigation.changes { age } else { -1.0 }, navigation.age);
    let passed = |moment: f32| before < moment && moment <= now;
    let game = &mixer.session.game;
    match (navigation.top(), game.profile.reveal.map(|reveal| reveal.from)) {
        (Screen::Results, _) => {
            let Some(fight) = &game.fight else { return };
            let (won, stars) = (
                fight.battle.outcome == Some(Outcome::Won)
                    || fight.battle.plan.opponent() == Some(Opponent::Friend),
                fight.results.as_ref().map_or(0, |report| report.stars),
            );
            let has_trophy = fight.results.as_ref().is_some_and(|it| !it.trophies.is_empty());
            let is_hard = fight.battle.terms.hard;
            if stars == 3 && passed(STAR_SECONDS[2]) {
                mixer.play_and_pulse(Sound::ThreeStars, Pulse::Heavy);
            }
            if has_trophy && passed(TROPHY_SECONDS) {
                mixer.play(Sound::Trophy);
            }
            if won && is_hard && passed(1.1) {
                mixer.play(Sound::Medal);
            }
            if passed(0.0) {
                mixer.play(if won { Sound::Victory } else { Sound::Defeat });
            }
            for (_, pitch) in STAR_SECONDS
                .into_iter()
                .zip(STAR_PITCHES)
                .take(stars.into())
                .filter(|(moment, _)| passed(*moment))
            {
                mixer.play_at(Sound::Star.into(), pitch);
            }
        }
        (Screen::Haul, _) if passed(0.0) => mixer.play_and_pulse(Sound::BoxOpen, Pulse::Medium),
        (Screen::Reveal, Some(BoxKind::Draw)) if passed(WHEEL_TURNS_SECONDS) => {
            mixer.play_and_pulse(Sound::BoxOpen, Pulse::Medium)
        }
        (Screen::Reveal, Some(BoxKind::Draw))
            if (wheel_progress(before) * 24.0) as u8 != (wheel_progress(now) * 24.0) as u8 =>
        {
            mixer.play(Sound::WheelTick)
        }
        (Screen::Reveal, Some(BoxKind::Draw)) => {}
        (Screen::Reveal, _) if passed(0.0) => mixer.play(Sound::BoxShake),
        (Screen::Reveal, _) if passed(BOX_SHAKES_SECONDS) => {
            mixer.play_and_pulse(Sound::BoxOpen, Pulse::Medium)
        }
        _ => {}
    }
}

fn sound_actions(
    mut actions: MessageReader<Action>,
    mut mixer: Mixer,
    navigation: Res<Navigation>,
) {
    for action in actions.read() {
        match action {
            Action::Game(GameCommand::Battle(Command::Hold { held: true, .. })) => {
                mixer.play(Sound::PickUp)
            }
            Action::Deliberate { selected: true, .. } => mixer.play(Sound::CardSelect),
            // The rest of the battle's commands are heard through what they cause.
            Action::Game(GameCommand::Battle(_) | GameCommand::Armoury(_))
            | Action::Deliberate { .. }
            | Action::Refuse(_)
            | Action::Hurry
            | Action::Suspend
            | Action::Resume => {}
            Action::Open(Screen::Pause) => mixer.play(Sound::Pause),
            // So that the effects' slider is heard as it moves. The music's is anyway.
            Action::Volume(Channel::Effects, _) => mixer.play(Sound::Coin),
            Action::Volume(..) => {}
            Action::ListPage(_) if matches!(navigation.page, Screen::Scene(_)) => {
                mixer.play(Sound::PageTurn)
            }
            Action::Back => mixer.play(Sound::Back),
            Action::Toggle(_) | Action::Speed | Action::Consider(_) | Action::Weigh(_) => {
                mixer.play(Sound::Toggle)
            }
            _ => mixer.play(Sound::Tap),
        }
    }
}

fn keep_music(mut mixer: Mixer, navigation: Res<Navigation>) {
    let session = &mixer.session;
    let tune = match session.battle() {
        _ if matches!(navigation.page, Screen::Scene(_)) => Tune::Story,
        Some(battle) if battle.outcome.is_some() => Tune::Home,
        // The parts of a boss that has split are its second phase.
        Some(battle)
            if battle
                .bosses(session.content())
                .any(|it| it.is_wounded() || it.parent().is_some()) =>
        {
            Tune::BossRage
        }
        Some(battle) if battle.boss(session.content()).is_some() => Tune::Boss,
        Some(battle)
            if battle
                .duel(session.content())
                .is_some_and(|it| battle.period(it) > Period::Opening) =>
        {
            Tune::Boss
        }
        Some(battle) if battle.arena().is_some() || battle.is_duel() => Tune::Arena,
        Some(_) => Tune::Siege,
        None => Tune::Home,
    };
    mixer.keep_tune(tune, navigation.top() == Screen::Pause);
}
