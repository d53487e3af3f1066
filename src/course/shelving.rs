//! An instructor's own test puzzles, from a folder of course files.

use std::rc::Rc;

use super::tasks::program::admit;
use crate::bridge::Bridge;
use crate::error::{Error, Result};
use crate::formats::archive::{self, Archive};
use crate::formats::reading::{Picks, Reader};
use crate::formats::{Scenario, decode};
use crate::work::Work;

/// The puzzles in the files and zips that suit a step on `like`, in the order of their names. With
/// them is each file that has none, and why.
pub(crate) async fn read(
    chosen: Vec<(String, Rc<[u8]>)>,
    like: &Scenario,
    work: &Work,
) -> Result<(Vec<Rc<Scenario>>, Vec<(String, Error)>)> {
    let mut texts = Vec::new();
    for (name, bytes) in chosen.into_iter().filter(|(name, _)| !archive::is_clutter(name)) {
        if !archive::is_one(&bytes) {
            texts.push((name, decode(&bytes)));
            continue;
        }
        let mut zip = Archive::open(bytes).map_err(|error| error.at(&name))?;
        for (index, name) in std::mem::take(&mut zip.files) {
            work.spend(5_000).await;
            texts.push((name, zip.unpack(index).and_then(|bytes| decode(&bytes))));
        }
    }
    // So that world_2 comes before world_10.
    texts.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
    let (mut puzzles, mut faults) = (Vec::new(), Vec::new());
    for (name, text) in texts {
        match async { puzzle(&text?, like, work).await }.await {
            Ok(puzzle) => puzzles.push(puzzle.into()),
            Err(error) => faults.push((name, error)),
        }
    }
    Ok((puzzles, faults))
}

/// A cave is played under the step's rules, whichever its file implies, and from their corner.
async fn puzzle(text: &str, like: &Scenario, work: &Work) -> Result<Scenario> {
    let defaults = if let Scenario::Bridge(bridge) = like { bridge } else { &Bridge::default() };
    let reader = Reader { defaults, puzzle: like.puzzle(), only: true, picks: &Picks::default() };
    let puzzle = match (reader.read(text, work).await.parsed?.scenario, like) {
        (Scenario::Cave(cave), Scenario::Cave(like)) if cave.rules() != like.rules() => {
            let ruled = cave.with_setting(cave.setting().with_rules(like.rules()))?;
            let is_in_corner = cave.start() == cave.setting().usual_start();
            Scenario::Cave(if is_in_corner { ruled.mirrored()? } else { ruled })
        }
        (puzzle, _) => puzzle,
    };
    admit(&puzzle, like).map(|()| puzzle)
}
