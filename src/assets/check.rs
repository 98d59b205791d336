//! Finds drawings and sounds that are missing, and those that nothing uses.

use std::collections::BTreeSet;
use std::path::Path;

use strum::IntoEnumIterator;

use super::looks::Looks;
use super::{AUDIO, Art, AssetName, Catalog, Folder, Fx, Icon, Sound, SoundOf, Tune, Ui};
use crate::rules::content::{Element, Fault, HazardKind, Id, Item, Spell, StatusKind, TeamId};

pub(super) type Names = BTreeSet<String>;

const UNUSED: &str = "nothing uses";

impl Catalog {
    /// A folder may leave built-in drawings, sounds and texts unused, and cannot remove them.
    pub fn check_with(&self, folder: &Path) -> Vec<Fault> {
        let mut faults = self.check();
        faults
            .retain(|fault| !fault.cause.starts_with(UNUSED) || folder.join(&fault.file).exists());
        faults
    }

    pub fn check(&self) -> Vec<Fault> {
        let mut faults = self.check_looks();
        let drawings = self.atlas.drawings.keys().cloned().collect();
        faults.extend(compare(
            "assets/art",
            "drawing",
            &self.drawings_needed(),
            &self.drawings_of_map(),
            &drawings,
        ));
        let (needed, optional) = self.sounds_named();
        faults.extend(compare(
            "assets/sound/effects",
            "sound",
            &needed,
            &optional,
            &self.cues.keys().cloned().collect(),
        ));
        let files = AUDIO.dirs().flat_map(|folder| folder.files());
        let tunes = names(files.filter_map(|file| file.path().file_stem()?.to_str()));
        faults.extend(compare(
            "assets/sound/music",
            "tune",
            &names(Tune::iter().map(<&str>::from)),
            &Names::new(),
            &tunes,
        ));
        faults.extend(self.check_texts());
        faults
    }

    fn check_looks(&self) -> Vec<Fault> {
        let (looks, content, used) = (&self.looks, &self.content, self.content.looks_used());
        let unknown = used.iter().filter(|it| !looks.attacks.contains(it.id));
        let mut faults: Vec<_> = unknown
            .map(|it| self.files.unknown(it.file, "look", it.id, looks.attacks.ids()))
            .collect();
        let unused = looks.attacks.ids().filter(|id| used.iter().all(|it| it.id != *id));
        faults.extend(unused.map(|id| {
            let cause = format!("{UNUSED} the look `{id}`");
            self.files.fault_across(Looks::FILE, &[Looks::MORE_FILE], id, cause)
        }));
        let no_unit = looks.figures.ids().filter(|id| !content.units.contains(*id));
        faults.extend(
            no_unit.map(|id| self.files.unknown(Looks::FILE, "unit", id, content.units.ids())),
        );
        faults.extend(compare(
            Looks::FILE,
            "look of the mix",
            &names(content.mixes.ids()),
            &Names::new(),
            &names(looks.mixes.ids()),
        ));
        faults
    }

    fn drawings_needed(&self) -> Names {
        let (content, looks) = (&self.content, &self.looks);
        let auras = looks
            .mixes
            .values()
            .copied()
            .chain(Element::iter().map(|it| looks.elements[it]))
            .chain([looks.plain_magic]);
        let effects = looks
            .attacks
            .values()
            .flat_map(|look| look.sprites())
            .chain(auras.map(|aura| aura.emblem));
        let art = (Ui::iter()
            .map(Art::from)
            .chain(Icon::iter().map(Art::from))
            .chain(Fx::iter().map(Art::from)))
        .chain(effects.map(|id| Art::new(Folder::Fx, id)))
        .chain(
            content.units.ids().flat_map(|id| {
                [looks.portrait(id), looks.body(id), looks.body_for(id, TeamId::Enemy)]
            }),
        )
        .chain(content.trophies.values().map(|def| Art::new(Folder::Icon, def.icon)))
        .chain(content.rivals().map(|rival| Art::new(Folder::Rival, rival.id)))
        .chain((1..=content.guns.top_level()).map(|level| Art::gun(level, content)))
        .chain(content.relics.relics.ids().map(|id| Art::new(Folder::Relic, id)))
        .chain(content.relics.evolutions.ids().map(|id| Art::new(Folder::Evolution, id)))
        .chain(
            (content.relics.relics.ids().chain(content.relics.evolutions.ids()))
                .map(|id| Art::new(Folder::Badge, id)),
        )
        .chain(content.guns.types.ids().map(Art::tile))
        .chain(content.cards.cards.ids().map(|id| Art::new(Folder::Card, id)))
        .chain(content.arena.swords.ids().map(|id| Art::new(Folder::Sword, id)))
        .chain(content.arena.rooms.values().map(|room| Art::new(Folder::Prop, room.prop)))
        .chain(HazardKind::iter().map(Art::from))
        .chain(Spell::iter().map(Art::from))
        .chain(StatusKind::iter().filter(StatusKind::is_marked).map(Art::from))
        .chain(content.traits.ids().map(|id| Art::new(Folder::Trait, id)))
        .chain(content.knacks.ids().flat_map(|id| [Art::new(Folder::Knack, id), Art::shot(id)]))
        .chain(content.terrain.ids().map(|id| Art::new(Folder::Terrain, id)))
        .chain(
            content
                .terrain
                .iter()
                .filter(|(_, def)| def.has_quelled_look())
                .map(|(id, _)| Art::quelled(id)),
        )
        .chain(content.twists.ids().map(|id| Art::new(Folder::Twist, id)))
        .chain(
            content
                .twists
                .values()
                .filter_map(|def| Some(Art::new(Folder::Prop, def.trap.as_ref()?.prop))),
        )
        .chain(
            content
                .terrain
                .values()
                .filter_map(|def| Some(Art::new(Folder::Terrain, def.pit.as_ref()?.drawing))),
        )
        .chain(content.story.values().flat_map(|scene| &scene.pictures).copied().map(Art::story))
        .chain(content.campaign.chapters.ids().chain(content.arena.rooms.ids()).map(Art::scenery))
        .chain([Art::scenery(Id::of(Art::HOME_SCENERY))])
        .chain(Art::singles());
        names(art)
    }

    /// The map does without any of these that it lacks.
    fn drawings_of_map(&self) -> Names {
        let campaign = &self.content.campaign;
        let landmarks =
            campaign.stages().filter_map(|it| Some(Art::new(Folder::Landmark, it.def.name?)));
        names(landmarks.chain(campaign.chapters.ids().map(Art::map)))
    }

    /// Those that must exist, and those that are played if they do.
    fn sounds_named(&self) -> (Names, Names) {
        let content = &self.content;
        let needed = (Sound::iter().map(AssetName::from))
            .chain(self.looks.attacks.values().flat_map(|look| look.sounds()).map(AssetName::from))
            .chain(content.guns.types.ids().map(|id| SoundOf::Shot.named(id)))
            .chain(Spell::iter().map(|spell| SoundOf::Cast.named(Id::of(spell.into()))))
            .chain(Element::iter().map(|element| Id::of(element.into()).into()))
            .chain(Item::iter().map(|item| Id::of(item.into()).into()));
        let optional = content
            .units
            .ids()
            .flat_map(|id| [SoundOf::Death.named(id), SoundOf::Entry.named(id)])
            .chain(content.cards.cards.ids().map(|id| SoundOf::Card.named(id)));
        (names(needed), names(optional))
    }
}

pub(super) fn names<T: ToString>(items: impl Iterator<Item = T>) -> Names {
    items.map(|item| item.to_string()).collect()
}

pub(super) fn compare(
    place: &str,
    what: &str,
    needed: &Names,
    optional: &Names,
    present: &Names,
) -> Vec<Fault> {
    let missing = needed.difference(present).map(|name| format!("the {what} `{name}` is missing"));
    let unused = present
        .difference(needed)
        .filter(|name| !optional.contains(*name))
        .map(|name| format!("{UNUSED} the {what} `{name}`"));
    missing.chain(unused).map(|cause| Fault::in_file(place, cause)).collect()
}
