//! The story: scenes of a few pictures, between the stages.

use serde::Deserialize;

use super::bounds::filled;
use super::{Content, Id};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneDef {
    /// The stage whose win it follows. At zero it opens the game.
    pub after: u32,
    /// Each is a drawing and a line of text.
    #[serde(deserialize_with = "filled")]
    pub pictures: Vec<Id>,
}

impl Content {
    pub fn scene_after(&self, stage: u32) -> Option<Id> {
        self.story.iter().find(|(_, scene)| scene.after == stage).map(|(id, _)| id)
    }
}
