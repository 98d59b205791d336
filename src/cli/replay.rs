//! `replay`: plays a recording again, and holds it against its summary.

use std::io::Write;
use std::path::Path;

use super::last_line::LastLine;
use super::{Failure, json_line};
use crate::assets::read_at_most;
use crate::rules::content::Content;
use crate::rules::input_limits::PACKED_FILE_BYTES;
use crate::rules::replay::{BadReplay, Playback, Replay};

pub fn read(path: &Path) -> Result<Result<Playback, BadReplay>, Failure> {
    let file =
        read_at_most(path, PACKED_FILE_BYTES).map_err(|error| Failure::in_file(path, error))?;
    Ok(Replay::decode(&file).and_then(Playback::new))
}

pub fn run(path: &Path, content: &Content, out: &mut impl Write) -> Result<(), Failure> {
    let file = path.display();
    let mut playback = match read(path)? {
        Err(BadReplay::OtherRules(summary)) => {
            eprintln!(
                "{file}: it was played under other rules, so this is its recorded result, not verified"
            );
            return json_line(
                out,
                &LastLine {
                    verdict: summary.result,
                    siege: None,
                    verified: false,
                    comparable: false,
                },
            );
        }
        playback => playback.map_err(|error| Failure::in_file(path, error))?,
    };
    let verdict = playback.run().map_err(|error| Failure::in_file(path, error))?;
    let comparable = playback.is_comparable(content);
    json_line(
        out,
        &LastLine {
            comparable,
            ..LastLine::new(verdict, &playback.replay.setup, &playback.battle)
        },
    )?;
    if !playback.agrees() {
        let recorded = &playback.replay.summary;
        let (ticks, kills, hash) = (recorded.result.ticks, recorded.kills, &recorded.result.hash);
        let record = format!("{ticks} ticks, {kills} kills and hash {hash}");
        return Err(Failure::Failed(format!("{file}: it diverges from its record of {record}")));
    }
    if !comparable {
        eprintln!(
            "{file}: its content, start or record is not this version's, so its score is not comparable"
        );
    }
    Ok(())
}
