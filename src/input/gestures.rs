//! What a finger does when it lands, moves, lifts or is cancelled.

use bevy::input::touch::TouchPhase;
use bevy::math::DVec2;
use bevy::prelude::*;

use super::repeat_tap::LastTap;
use super::{Finger, Fingers, Grip, STICK_REACH};
use crate::action::{Action, Screen};
use crate::rules::armoury::{ArmouryCommand, Slot};
use crate::rules::battle::{Battle, Command};
use crate::rules::content::TeamId;
use crate::rules::game::GameCommand;
use crate::rules::refusal::Refusal;
use crate::rules::save::Toggle;
use crate::session::{Navigation, Session};
use crate::theme::{Canvas, Control, Layout, Scrolls, Target, slider_share};

pub(super) const TAP_SLOP: f32 = 10.0;
/// Aim moves in steps of this many to a u, so that a resting finger's tremor neither re-picks nor
/// fills the replay.
const AIM_STEPS: f64 = 4.0;

pub struct Gestures<'a> {
    pub fingers: &'a mut Fingers,
    pub canvas: &'a Canvas,
    pub scrolls: &'a mut Scrolls,
    /// The picture on screen is an older one than the canvas.
    pub is_loading: bool,
    pub layout: &'a Layout,
    pub session: &'a Session,
    pub navigation: &'a Navigation,
    pub send: &'a mut dyn FnMut(Action),
}

impl<'a> Gestures<'a> {
    /// The battle, if it is the player's and has not ended.
    fn own_battle(&self) -> Option<&'a Battle> {
        self.session
            .battle()
            .filter(|battle| battle.outcome.is_none() && !self.session.is_watching())
    }

    /// The same, if nothing covers it.
    pub fn open_battle(&self) -> Option<&'a Battle> {
        self.own_battle().filter(|_| self.navigation.top() == Screen::Battle)
    }

    pub fn order(&mut self, command: Command) {
        (self.send)(command.into());
    }

    fn trade(&mut self, command: ArmouryCommand) {
        self.fingers.selected_gun = None;
        (self.send)(GameCommand::Armoury(command).into());
    }

    pub fn come_or_go(&mut self, here: bool) {
        if !here {
            self.fingers.let_go();
            self.match_battle_to_fingers();
        }
        (self.send)(if here { Action::Resume } else { Action::Suspend });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        // An id that starts again without having ended is a lost cancel.
        let known =
            self.fingers.down.iter().position(|finger| finger.id == id).filter(|_| at.is_finite());
        let finger = known.map(|index| {
            if matches!(phase, TouchPhase::Moved | TouchPhase::Ended) {
                self.slide(index, at);
            }
            let finger = &mut self.fingers.down[index];
            (finger.at, finger.dragged) =
                (at, finger.dragged || at.distance(finger.start) > TAP_SLOP);
            if let Grip::Stick = finger.grip {
                finger.start = at + (finger.start - at).clamp_length_max(STICK_REACH);
            }
            *finger
        });
        if phase != TouchPhase::Moved {
            self.fingers.down.retain(|finger| finger.id != id);
        }
        match (phase, finger) {
            (TouchPhase::Started, _) => self.land(id, at),
            (TouchPhase::Ended, Some(finger)) => self.lift(finger),
            _ => {}
        }
    }

    fn land(&mut self, id: u64, at: Vec2) {
        // A touch proves that the game is in front, whatever the system has or has not said.
        if self.session.pace.suspended {
            (self.send)(Action::Resume);
        }
        let target = self.canvas.target_at(at);
        let last_tap =
            self.fingers.last_tap.as_mut().filter(|_| !self.fingers.named_by_script.contains(&id));
        let is_repeat =
            last_tap.is_some_and(|tap| tap.absorbs(at, target, self.navigation.changes));
        if self.is_loading || !self.navigation.takes_touches() || !at.is_finite() {
            return;
        }
        let has_ended =
            self.navigation.top() == Screen::Battle && self.session.pace.seconds_since_end > 0.0;
        if has_ended && target.is_none() {
            (self.send)(Action::Hurry);
        }
        // What is on a list is slipping past any second finger.
        let target = target.filter(|target| !target.scrolls || self.fingers.scrolling().is_none());
        let scroll = self.scroll_under(at, target);
        let grip = match (
            scroll.filter(|scroll| self.stops(*scroll, id)),
            target.filter(|_| !is_repeat),
        ) {
            (Some(scroll), _) => Grip::Scroll(scroll),
            (None, target) => {
                target.and_then(|target| self.grip(target, at)).unwrap_or(Grip::Nothing)
            }
        };
        self.fingers.down.push(Finger {
            id,
            start: at,
            at,
            dragged: false,
            grip,
            scroll,
            seconds_down: 0.0,
            bought_at: None,
            was_answered: false,
            is_named: self.fingers.named_by_script.contains(&id),
        });
    }

    fn grip(&mut self, target: Target, at: Vec2) -> Option<Grip> {
        match target.control {
            // Two fingers on one button are one press.
            Control::Button(_) | Control::Bin
                if self.fingers.pressed().any(|it| it == target.control) =>
            {
                None
            }
            Control::Button(_) => Some(Grip::Press(target)),
            Control::Volume(_) | Control::Seek => Some(Grip::Slider(target)),
            _ if self.session.is_watching() => None,
            Control::Slot(slot) if self.fingers.holding(slot).is_some() => None,
            Control::Slot(slot) if self.session.armoury().grid[slot].is_some() => {
                Some(Grip::Gun(slot))
            }
            Control::Slot(_) | Control::Bin => Some(Grip::Press(target)),
            Control::Card(team, place) => {
                (!self.fingers.is_on_a_card(team)).then_some(Grip::Card(team, place))
            }
            Control::Field => {
                let point = self.layout.siege.field.to_world(at);
                let opens_crate = self
                    .open_battle()?
                    .player()
                    .guns
                    .as_ref()
                    .and_then(|guns| guns.crate_at(point))
                    .map(|_| Grip::Crate(point));
                Some(self.placing_at(point).or(opens_crate).unwrap_or(Grip::Aim))
            }
            Control::Stick => self.fingers.stick().is_none().then_some(Grip::Stick),
            Control::Attack => {
                self.press_attack();
                Some(Grip::Attack)
            }
            // As the finger lands, since a dash that waits for it to lift is too late.
            Control::Dash => {
                self.order(Command::Dash);
                Some(Grip::Dash)
            }
        }
    }

    /// With a card selected at each end, a touch is for the player whose half it is in.
    fn placing_at(&self, point: DVec2) -> Option<Grip> {
        let field = &self.open_battle()?.field;
        let free = TeamId::BOTH.into_iter().filter(|team| !self.fingers.is_on_a_card(*team));
        let selected = free.filter_map(|team| Some((team, self.fingers.selected_card[team]?)));
        let nearest =
            selected.min_by(|a, b| field.depth(a.0, point).total_cmp(&field.depth(b.0, point)));
        nearest.map(|(team, place)| Grip::Placing(team, place))
    }

    /// Sent at once, since the press may be over before the frame is.
    pub fn press_attack(&mut self) {
        if self.open_battle().is_some_and(|battle| battle.player().hero.is_some()) {
            self.order(Command::Swing(true));
            self.order(Command::Swing(false));
        }
    }

    fn lift(&mut self, finger: Finger) {
        // Not before it lifts, since a slow drag also begins with a rest.
        if let (Grip::Gun(slot), true) = (finger.grip, finger.has_rested()) {
            return self.trade(ArmouryCommand::Pin(slot));
        }
        let is_waiting =
            matches!(finger.grip, Grip::Press(target) if target.control.is_waited_on());
        let was_only_asking = finger.was_answered
            && !finger.is_named
            && !is_waiting
            && (!finger.dragged || finger.presses().is_some());
        if matches!(finger.grip, Grip::Nothing | Grip::Scroll(_))
            || was_only_asking
            || finger.bought_at.is_some()
        {
            return;
        }
        let under = self.canvas.target_at(finger.at).map(|target| target.control);
        // Whatever this lift was, an earlier tap is no longer the one to repeat.
        let landed_on = self
            .canvas
            .target_at(finger.start)
            .filter(|_| !finger.dragged || finger.presses().is_some());
        self.fingers.last_tap =
            landed_on.map(|target| LastTap::new(finger.at, target, self.navigation.changes));
        match finger.grip {
            Grip::Press(_) => self.release(finger),
            Grip::Gun(slot) if !finger.dragged => self.tap(Control::Slot(slot)),
            Grip::Gun(from) => match under {
                Some(Control::Slot(to)) if to != from && self.fingers.holding(to).is_none() => {
                    self.trade(ArmouryCommand::Drop { from, to })
                }
                Some(Control::Bin) => self.trade(ArmouryCommand::Sell(from)),
                Some(Control::BUY) => self.trade(ArmouryCommand::Split(from)),
                _ => {}
            },
            Grip::Card(team, place)
                if !finger.dragged || under == Some(Control::Card(team, place)) =>
            {
                self.select_card(team, place)
            }
            Grip::Card(team, place_in_hand) | Grip::Placing(team, place_in_hand) => {
                self.fingers.selected_card[team] = None;
                if let (Some(Control::Field), Some(battle)) = (under, self.session.battle()) {
                    let at = battle.field.clamp(self.layout.siege.field.to_world(finger.at));
                    (self.send)(match team {
                        TeamId::Player => Command::PlayCard { place_in_hand, at }.into(),
                        TeamId::Enemy => GameCommand::PlayFarCard { place_in_hand, at }.into(),
                    });
                }
            }
            Grip::Crate(point) => self.order(Command::OpenCrate(point)),
            // A tap that began and ended within one frame must still reach a keg.
            Grip::Aim if finger.seconds_down == 0.0 && self.fingers.aiming().is_none() => {
                self.order(Command::Aim(Some(self.layout.siege.field.to_world(finger.at))));
                self.order(Command::Aim(None));
            }
            // Only now, since each step back plays the replay from its start.
            Grip::Slider(Target { control: Control::Seek, rect, .. }) => {
                (self.send)(Action::Seek(slider_share(rect, finger.at)))
            }
            Grip::Slider(target) => self.set_slider(target, finger.at),
            Grip::Aim
            | Grip::Stick
            | Grip::Attack
            | Grip::Dash
            | Grip::Scroll(_)
            | Grip::Nothing => {}
        }
    }

    fn release(&mut self, finger: Finger) {
        // With a finger on each answer, the question has not been answered yet.
        let is_undecided = matches!(self.navigation.top(), Screen::Confirm(_))
            && self.fingers.pressed().any(|control| control == Action::Back.into());
        if let Some(control) = finger.presses().filter(|_| !is_undecided) {
            self.tap(control);
        }
    }

    fn tap(&mut self, control: Control) {
        let (armoury, content) = (self.session.armoury(), self.session.content());
        let selected = self
            .fingers
            .selected_gun
            .filter(|slot| armoury.grid[*slot].is_some() && self.fingers.holding(*slot).is_none());
        match (control, selected) {
            (Control::Button(action), _) => (self.send)(action),
            (Control::Slot(to), Some(from))
                if armoury.grid.can_fuse(from, to, content) || armoury.grid[to].is_none() =>
            {
                self.trade(ArmouryCommand::Drop { from, to });
            }
            (Control::Slot(slot), _) => {
                self.fingers.selected_gun =
                    Some(slot).filter(|_| selected != Some(slot) && armoury.grid[slot].is_some())
            }
            (Control::Bin, Some(slot)) => self.trade(ArmouryCommand::Sell(slot)),
            (Control::Bin, None) if armoury.last_sale.is_some() => {
                self.trade(ArmouryCommand::UndoSale)
            }
            (Control::Bin, None) => (self.send)(Action::Refuse(Refusal::NothingToSell)),
            _ => {}
        }
    }

    /// Tapping the selected card again cancels it.
    pub fn select_card(&mut self, team: TeamId, place: usize) {
        let Some(battle) = self.open_battle().filter(|battle| battle.teams[team].hand.is_some())
        else {
            return;
        };
        let can_pay = battle.blood_for(team, place, self.session.content()).is_some();
        if self.fingers.selected_card[team].take() == Some(place) {
            return;
        }
        if can_pay {
            self.fingers.selected_card[team] = Some(place)
        } else {
            (self.send)(Action::Refuse(Refusal::NoMana))
        }
    }

    /// Whatever is held is compared with the battle every frame, so no finger can stay stuck in it,
    /// even in a save.
    pub fn match_battle_to_fingers(&mut self) {
        let (selected, dragging) = (
            self.fingers.active_card(TeamId::Player).is_some(),
            self.fingers.carried_card(TeamId::Player).is_some(),
        );
        if (selected, dragging) != (self.session.pace.deliberating, self.session.pace.dragging_card)
        {
            (self.send)(Action::Deliberate { selected, dragging });
        }
        let Some(battle) = self.own_battle() else { return };
        if let Some(hero) = battle.player().hero {
            if hero.steering != self.fingers.steering() {
                self.order(Command::Steer(self.fingers.steering()));
            }
            let turns = self.session.is_on(Toggle::Turning);
            // A bot keeps its own.
            if hero.turns != turns && self.session.bot.is_none() {
                self.order(Command::Turning(turns));
            }
            if hero.attack_held != self.fingers.attacks() {
                self.order(Command::Swing(self.fingers.attacks()));
            }
        }
        let Some(guns) = &battle.player().guns else { return };
        let stepped = |finger: &Finger| {
            battle.field.clamp(
                (self.layout.siege.field.to_world(finger.at) * AIM_STEPS).round() / AIM_STEPS,
            )
        };
        let aim = self.fingers.aiming().map(stepped);
        if aim != guns.finger {
            self.order(Command::Aim(aim));
        }
        for slot in Slot::all() {
            let held = self.fingers.holding(slot).is_some();
            if held != guns.held[slot.index()] {
                self.order(Command::Hold { slot, held });
            }
        }
    }
}
