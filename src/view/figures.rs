//! Everything that stands on the ground, from the back to the front.

use bevy::prelude::*;

use super::marks::mark_unit;
use super::motion::Motion;
use super::units::shadow;
use super::{Scene, arena, terrain, units};
use crate::assets::{Art, Folder, Fx, Hue, Icon, Ui};
use crate::rules::battle::Door;
use crate::rules::content::{TeamId, UnitDef};
use crate::theme::{Painter, Pose, throb};

const MAGE_DENSITY: f32 = 44.0;

pub struct Standing {
    depth: f32,
    who: Who,
}

enum Who {
    Unit(usize),
    Mage,
    Prop(Art, Vec2),
    Clump(Art, Vec2),
    Trap(Art, Vec2),
    Pickup(Art, Vec2),
    Keg { at: Vec2, is_lit: bool },
    Door(Door),
}

pub fn paint(painter: &mut Painter, scene: Scene, order: &mut Vec<Standing>) {
    let Scene { battle, content, ground, .. } = scene;
    let standing = |y: f64, who| Standing { depth: y as f32, who };
    let units = battle.units.iter().enumerate().filter(|(_, unit)| unit.swallowed_by.is_none());
    order.extend(units.map(|(index, unit)| {
        // Flyers pass over their neighbours, and in a siege nobody buries a boss.
        let is_boss =
            battle.arena().is_none() && content.units.get(unit.kind).is_some_and(|def| def.boss);
        // Nor does the mage hide whoever is biting the wall behind him.
        let is_at_wall = battle.is_siege()
            && unit.team() == TeamId::Enemy
            && unit.at.x < battle.field.homes.player.mage + 1.5;
        let is_part = unit.def(content).is_some_and(UnitDef::is_escort);
        let forward = match () {
            () if is_at_wall || is_part => 7.0,
            () if unit.flying || is_boss => 3.0,
            () => 0.0,
        };
        standing(unit.at.y - unit.radius - forward, Who::Unit(index))
    }));
    order.extend(
        scene
            .guns()
            .into_iter()
            .flat_map(|guns| &guns.crates)
            .map(|at| standing(at.y - 20.0, Who::Pickup(Fx::Crate.into(), ground.to_screen(*at)))),
    );
    order.extend(
        terrain::clumps(scene)
            .map(|(art, at)| standing(f64::from(at.y) - 0.3, Who::Clump(art, ground.place(at)))),
    );
    if let Some(trap) =
        battle.ruleset.stage.def.twist_def(content).and_then(|twist| twist.trap.as_ref())
    {
        let art = Art::new(Folder::Prop, trap.prop);
        order.extend(
            battle
                .ground
                .traps
                .iter()
                .map(|at| standing(at.y - 1.5, Who::Trap(art, ground.to_screen(*at)))),
        );
    }
    match battle.arena() {
        Some(arena) => {
            let layout = arena.layout(content);
            let prop = Art::new(Folder::Prop, content.arena.room_of(layout).prop);
            order.extend(
                layout
                    .obstacles
                    .iter()
                    .map(|at| standing(at.y - 0.4, Who::Prop(prop, ground.to_screen(*at)))),
            );
            order.extend(arena::kegs(scene).map(|(at, is_lit)| {
                standing(at.y - 0.4, Who::Keg { at: ground.to_screen(at), is_lit })
            }));
            order
                .extend(arena.doors.iter().map(|door| standing(door.at.y + 0.6, Who::Door(*door))));
            order.extend(
                arena.lives_on_floor.iter().map(|at| {
                    standing(at.y, Who::Pickup(Icon::Heart.into(), ground.to_screen(*at)))
                }),
            );
        }
        // He walks through his troops and buildings, and stays in front of those that he overlaps.
        None => order
            .extend(battle.player().caster.map(|caster| standing(caster.at.y - 3.0, Who::Mage))),
    }
    order.sort_unstable_by(|a, b| b.depth.total_cmp(&a.depth));
    for Standing { who, .. } in order.drain(..) {
        match who {
            Who::Unit(index) => {
                let unit = &battle.units[index];
                if let Some(def) = content.units.get(unit.kind) {
                    units::paint(painter, scene, unit, def);
                    mark_unit(painter, scene, unit, def);
                }
            }
            Who::Mage => paint_mage(painter, scene),
            Who::Keg { at, is_lit } => arena::paint_keg(painter, scene, at, is_lit),
            Who::Door(door) => arena::paint_door(painter, scene, door),
            Who::Prop(art, at) => {
                let motion = Motion { seconds: scene.effects.seconds * 2.0 + at.x, ..default() };
                shadow(painter, at + Vec2::Y * 0.45 * ground.unit, 2.3 * ground.unit);
                painter.figure(
                    art,
                    Pose::new(at + Vec2::Y * 0.2 * ground.unit, ground.unit / 40.0),
                    |limb, number| motion.limb(limb, number),
                );
            }
            Who::Clump(art, at) => painter.draw(art, Pose::new(at, ground.unit / terrain::DENSITY)),
            Who::Trap(art, at) => {
                let (motion, feet) = (
                    Motion { seconds: scene.effects.seconds * 3.0 + at.x, ..default() },
                    at + Vec2::Y * 0.6 * ground.unit,
                );
                let ring = painter.sized(
                    Ui::Ring,
                    feet,
                    (2.1 + 0.3 * throb(scene.effects.seconds, 1.0)) * ground.unit,
                );
                painter.draw(Ui::Ring, ring.stretched(1.0, 0.45).tinted(Hue::Gold));
                painter.figure(
                    art,
                    Pose::new(feet, ground.unit / terrain::DENSITY),
                    |limb, number| motion.limb(limb, number),
                );
            }
            Who::Pickup(art, at) => {
                let pulse = throb(scene.effects.seconds, 1.5);
                painter.tinted_icon(
                    Fx::Glow,
                    at,
                    (2.6 + 0.6 * pulse) * ground.unit,
                    Hue::Gold.alpha(0.7),
                );
                painter.icon(art, at - Vec2::Y * 0.2 * pulse * ground.unit, 1.35 * ground.unit);
            }
        }
    }
    units::paint_remains(painter, scene);
}

fn paint_mage(painter: &mut Painter, scene: Scene) {
    let Scene { battle, effects, ground, .. } = scene;
    let feet = ground.to_screen(super::mage_at(battle)) + Vec2::Y * 1.15 * ground.unit;
    let motion = Motion::of(effects.mage, scene, 0.0, 1.0);
    shadow(painter, feet, 2.0 * ground.unit);
    let body = Motion { strike: motion.strike * 0.3, ..motion }
        .body(Pose::new(feet, ground.unit / MAGE_DENSITY));
    painter.figure(Art::mage(), body, |limb, number| motion.limb(limb, number));
}
