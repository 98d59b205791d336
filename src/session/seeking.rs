//! Going to another moment of a replay. It can only be played forward, so back means from the start.

use super::{Session, Watched};

/// In a battle's steps, so that the picture keeps moving on the way.
const MOST_WORK_A_FRAME: u64 = 2_000_000;

impl Session {
    /// To this share of its length.
    pub(super) fn seek(&mut self, share: f32) {
        let Some(Watched::Replay(playback)) = &mut self.watched else { return };
        let tick = (f64::from(share) * f64::from(playback.replay.summary.result.ticks)) as u32;
        if tick < playback.battle.tick || playback.is_over() {
            playback.rewind();
        }
        (self.pace.seeking, self.pace.seconds_since_end) = (Some(tick), 0.0);
    }

    /// Says whether this frame was spent on it.
    pub(super) fn go_on_seeking(&mut self) -> bool {
        let (Some(tick), Some(Watched::Replay(playback))) =
            (self.pace.seeking.take(), &mut self.watched)
        else {
            return false;
        };
        let limit = playback.battle.work.steps() + MOST_WORK_A_FRAME;
        while playback.battle.tick < tick && !playback.is_over() {
            if playback.battle.work.steps() > limit {
                self.pace.seeking = Some(tick);
                break;
            }
            playback.step();
            playback.battle.events.clear();
        }
        self.pace.note_places(&playback.battle.units);
        self.news.start_afresh();
        true
    }
}
