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
        for ally in content.twists.values().filter_map(|twist| twist.ally) {
            self.require_known("twists.ron", "unit", ally, &content.units);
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
            let needs_places = twist.trap.is_some() || twist.ally.is_some();
            require(
                needs_places != def.places.is_empty(),
                "`places` go with a twist that has a trap or an ally",
            );
        }
        let mut corners = def
            .patches
            .iter()
            .flat_map(|patch| [patch.min, patch.max])
            .chain(def.places.iter().copied());
        let fits = require(
            corners.all(|point| bare.contains(point))
                && def.patches.iter().all(|it| it.min.cmple(it.max).all()),
            "each patch and place must lie on the field, with a `min` below and left of its `max`",
        );
        let are_few = require(
            def.places.len() <= MOST_PLACED
                && bare.blocks.len() + def.patches.len() <= MOST_PLACED.min(MOST_BLOCKS),
            &format!("there can be at most {MOST_PLACED} patches, and as many places"),
        );
        if fits && are_few && def.terrain.is_some() && bare.can_be_crossed() {
            require(
                def.field(bare, content).can_be_crossed(),
                "the patches leave no way from one wall to the other",
            );
        }
    }
}
