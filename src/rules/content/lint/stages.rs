//! Written stages that name what exists, fit the field, and can be won.

use super::Lint;
use crate::rules::content::{Id, MOST_BLOCKS, MOST_PLACED, MOST_WAVES, MOST_WRITTEN, Stage};

const FILE: &str = "campaign.ron";

impl Lint<'_> {
    pub(super) fn stages(&mut self) {
        let content = self.content;
        for stage in content.campaign.stages() {
            let def = &stage.def;
            for (kind, _) in def.members() {
                self.require_known(FILE, "unit", kind, &content.units);
            }
            if let Some(terrain) = def.terrain {
                self.require_known(FILE, "terrain", terrain, &content.terrain);
            }
            if let Some(twist) = def.twist {
                self.require_known(FILE, "twist", twist, &content.twists);
            }
            self.stage(&stage);
        }
        for twist in content.twists.values() {
            for kind in twist.ally.into_iter().chain(twist.nest) {
                self.require_known("twists.ron", "unit", kind, &content.units);
            }
        }
    }

    fn stage(&mut self, stage: &Stage) {
        let (content, def) = (self.content, &stage.def);
        let Some(bare) = content.modes.fields.get(content.modes.campaign.field) else { return };
        let place: Id = def.name.unwrap_or(stage.chapter_id);
        let mut require = |holds, cause: &str| {
            self.require(holds, FILE, place, format!("in stage {}, {cause}", stage.number));
            holds
        };
        require(def.waves.len() <= MOST_WAVES, &format!("there are more than {MOST_WAVES} waves"));
        let count: usize = def.members().map(|(_, count)| count as usize).sum();
        require(count <= MOST_WRITTEN, &format!("there are more than {MOST_WRITTEN} enemies"));
        let lanes = bare.lanes();
        let mut groups = def.waves.iter().flat_map(|wave| &wave.groups);
        require(
            groups
                .all(|group| group.lane.is_none_or(|lane| (lanes.from..=lanes.to).contains(&lane))),
            &format!("each lane must be from {} to {}", lanes.from, lanes.to),
        );
        require(
            def.terrain.is_some() != def.patches.is_empty(),
            "`terrain` and `patches` go together",
        );
        if let Some(twist) = def.twist_def(content) {
            let needs_places = twist.trap.is_some() || twist.ally.or(twist.nest).is_some();
            require(
                needs_places != def.places.is_empty(),
                "`places` go with a twist that has a trap, an ally or a nest",
            );
        }
        require(
            def.pits.is_empty() || def.terrain_def(content).is_some_and(|it| it.pit.is_some()),
            "`pits` need a terrain that has a `pit`",
        );
        let mut regions = def.patches.iter().chain(&def.pits);
        let mut corners = regions
            .clone()
            .flat_map(|patch| [patch.min, patch.max])
            .chain(def.places.iter().copied());
        let fits = require(
            corners.all(|point| bare.contains(point))
                && regions.all(|it| it.min.cmple(it.max).all()),
            "each patch and place must lie on the field, with a `min` below and left of its `max`",
        );
        let are_few = require(
            def.places.len().max(def.pits.len()) <= MOST_PLACED
                && bare.blocks.len() + def.patches.len() <= MOST_PLACED.min(MOST_BLOCKS),
            &format!("there can be at most {MOST_PLACED} patches, and as many pits and places"),
        );
        if fits && are_few && def.terrain.is_some() && bare.can_be_crossed() {
            require(
                def.field(bare, content).can_be_crossed(),
                "the patches leave no way from one wall to the other",
            );
        }
    }
}
