//! One run of a program on one puzzle.

use std::rc::Rc;

use super::arena::Explored;
use super::dialogue::{Dialogue, Request};
use super::engine::{Cause, Ending, Engine, Manner};
use super::exercise::Exercise;
use super::searching::Searched;
use super::verdict::{self, Played, Verdict};
use crate::bridge::Bridge;
use crate::bridge::puzzle::folded;
use crate::error::Result;
use crate::formats::program::{Language, Program};
use crate::formats::reading::{Picks, Reader};
use crate::formats::scenario::PuzzleKind;
use crate::formats::{Scenario, prolog};
use crate::mistake::Mistake;
use crate::text::mistakes;
use crate::work::Work;
use crate::wumpus::Run;
use crate::wumpus::world::STAKE;

pub(crate) struct Execution {
    pub exercise: Exercise,
    /// The puzzle that it was judged on.
    pub scenario: Rc<Scenario>,
    /// The program defines other toys than the page's.
    pub has_own_toys: bool,
    /// It defines another limit or capacity.
    pub has_own_terms: bool,
    pub ending: Ending,
    pub answers: Vec<String>,
    /// What it printed, each piece with the number of steps that it had taken by then.
    pub printed: Vec<(usize, String)>,
    /// The lines of `grid.pl`, a step each.
    pub transcript: Vec<String>,
    /// Under textbook rules, as the program's own simulator counts it.
    pub score: Option<i32>,
    /// Why that is not the textbook's.
    remark: Option<String>,
    /// A query has one only if its answer is a schedule.
    pub verdict: Option<Verdict>,
}

impl Execution {
    pub(crate) fn is_right(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.check.ok)
    }

    /// Says so if the puzzle that it was judged on, or its score, is not the page's.
    pub(crate) fn caveat(&self) -> Option<&str> {
        let is_prolog = self.exercise.language() == Language::Prolog;
        let own_toys = (self.has_own_toys && is_prolog).then_some(mistakes::OWN_TOYS);
        own_toys.or(self.has_own_terms.then_some(mistakes::OWN_TERMS)).or(self.remark.as_deref())
    }

    pub(crate) fn breakdown(&self) -> (Mistake, String) {
        verdict::breakdown(&self.ending, self.exercise)
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        match &self.verdict.as_ref()?.played {
            Played::Cave(judgement) => Some(&judgement.run),
            Played::Bridge(..) | Played::Graph(_) => None,
        }
    }

    pub(crate) fn searched(&self) -> Option<&Searched> {
        if let Played::Graph(searched) = &self.verdict.as_ref()?.played {
            Some(searched)
        } else {
            None
        }
    }

    /// What it counts for in a mean. Breaking down in the cave is no better than dying there.
    pub(crate) fn standing(&self) -> Option<i32> {
        let has_ended = self.run()?.outcome().is_some();
        self.score.map(|score| if has_ended { score } else { score.min(-STAKE) })
    }

    /// As a terminal would have shown it.
    pub(crate) fn output(&self) -> String {
        let mut output = String::new();
        let mut lines = self.transcript.iter().enumerate().peekable();
        for (steps, text) in self.printed.iter().chain([&(usize::MAX, String::new())]) {
            while let Some((_, line)) = lines.next_if(|(index, _)| index < steps) {
                output += &format!("{line}\n");
            }
            output += text;
        }
        output
    }
}

pub(crate) async fn run(
    engine: &mut impl Engine,
    program: &Program,
    scenario: &Scenario,
    request: Request<'_>,
    work: &Work,
) -> Result<Execution> {
    let mut dialogue = Dialogue::hold(engine, program, scenario, request, work).await?;
    if (dialogue.ending.cause, program.language) == (Cause::Error, Language::Prolog) {
        // Keeping every frame takes too much stack for a first run, which may be a long one.
        let request = Request { manner: Manner::Debugged, watcher: None, ..request };
        let again = Dialogue::hold(engine, program, scenario, request, work).await?.ending;
        if again.cause == Cause::Error {
            dialogue.ending.diagnostics = again.diagnostics;
        }
    }
    Ok(judge(dialogue, program, scenario, request.goal.is_some(), work).await)
}

pub(super) async fn judge(
    mut dialogue: Dialogue,
    program: &Program,
    scenario: &Scenario,
    is_query: bool,
    work: &Work,
) -> Execution {
    let exercise = Exercise::nearest(scenario, program.language);
    let is_script = dialogue.ending.cause == Cause::Printed;
    if is_script && dialogue.output().trim().is_empty() {
        dialogue.ending.cause = match &*dialogue.ending.detail {
            // A main that fails has found no schedule.
            "failed" => Cause::Exhausted,
            "halted" => Cause::Halt,
            _ => Cause::Missing,
        };
    }
    let (judged, has_own_toys, has_own_terms) = match scenario {
        _ if dialogue.ending.cause.is_before_the_run() => (scenario.clone(), false, false),
        Scenario::Bridge(given) if program.language == Language::Prolog => {
            let (bridge, has_own_toys) = own_bridge(program, &dialogue.ending, given, work).await;
            let has_own_terms =
                (bridge.limit(), bridge.capacity()) != (given.limit(), given.capacity());
            (Scenario::Bridge(bridge), has_own_toys, has_own_terms)
        }
        // A Python script is told nothing of the page's toys.
        _ => (scenario.clone(), is_script, false),
    };
    let verdict = match (is_query, &judged) {
        (false, _) => Some(verdict::judge(&judged, exercise, &dialogue, work).await),
        (true, Scenario::Bridge(bridge)) => verdict::judge_query(bridge, &dialogue, work).await,
        (true, _) => None,
    };
    let Dialogue { explored, answers, printed, ending, .. } = dialogue;
    let Explored { transcript, score, remark, .. } = explored;
    Execution {
        exercise,
        scenario: judged.into(),
        has_own_toys,
        has_own_terms,
        ending,
        answers: answers.into_iter().map(|answer| answer.text).collect(),
        printed,
        transcript,
        score,
        remark,
        verdict,
    }
}

/// The bridge that a Prolog program really solved, and whether its toys are its own.
async fn own_bridge(
    program: &Program,
    ending: &Ending,
    given: &Bridge,
    work: &Work,
) -> (Bridge, bool) {
    let mentions_toys = |text: &str| prolog::mentions(text, "toy_time");
    let listing = program.listing();
    let asks_for_toys = mentions_toys(&listing);
    // A program that never asks for the page's toys may keep its own under any predicate.
    let facts = if asks_for_toys { &ending.own_facts } else { &listing };
    if facts.is_empty() {
        return (given.clone(), false);
    }
    let has_toys = mentions_toys(facts) || !asks_for_toys;
    let stand_in = if has_toys { "" } else { "toy_time(a, 1).\n" };
    let reader = Reader {
        defaults: given,
        puzzle: PuzzleKind::Bridge,
        only: true,
        picks: &Picks::default(),
    };
    let Some(own) = reader.read_facts(&format!("{stand_in}{facts}"), work).await else {
        return (given.clone(), false);
    };
    let roll = |bridge: &Bridge| {
        let mut roll: Vec<_> =
            bridge.toys().iter().map(|toy| (folded(toy.name()), toy.time())).collect();
        roll.sort();
        roll
    };
    let toys = if has_toys && roll(&own) != roll(given) { own.toys() } else { given.toys() };
    (Bridge::new(toys.to_vec(), own.capacity(), own.limit()).unwrap_or(own), has_toys)
}
