//! One run of a program on one puzzle.

use std::rc::Rc;

use super::arena::Arena;
use super::engine::{Cause, Ending, Engine, EngineJob, Message, MessageKind, Reply};
use super::exercise::Exercise;
use super::verdict::{self, Verdict};
use crate::bridge::Bridge;
use crate::bridge::puzzle::folded;
use crate::error::Result;
use crate::formats::json::compact;
use crate::formats::program::{Language, Program};
use crate::formats::reading::{Picks, Reader};
use crate::formats::scenario::PuzzleKind;
use crate::formats::{Scenario, prolog};
use crate::text::mistakes;
use crate::work::Work;

/// How long a run may take. The engine is asked to stop it then.
const RUN_SECONDS: f64 = 6.0;
const RUN_EFFORT: u32 = 6_000;
/// How much longer the page waits before it ends the engine itself.
const GRACE_SECONDS: f64 = 2.0;
const MOST_ANSWERS: usize = 10_000;
const MOST_OUTPUT: usize = 200_000;

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// With none, the exercise's own goal is run, and judged.
    pub goal: Option<&'a str>,
    pub solutions: usize,
    pub is_traced: bool,
    pub seconds: f64,
    pub effort: u32,
}

impl Default for Request<'_> {
    fn default() -> Self {
        Self {
            goal: None,
            solutions: 1,
            is_traced: false,
            seconds: RUN_SECONDS,
            effort: RUN_EFFORT,
        }
    }
}

pub(crate) struct Execution {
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
    pub verdict: Option<Verdict>,
}

impl Execution {
    pub(crate) fn is_right(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.check.ok)
    }

    /// Says so if the puzzle that it was judged on is not the one that it was given.
    pub(crate) fn caveat(&self) -> Option<&'static str> {
        mistakes::caveat(self.has_own_toys, self.has_own_terms)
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
    Exercise::of(scenario, program.language)?;
    engine.start().await?;
    let mut arena = match scenario {
        Scenario::Cave(cave) => Some(Arena::new(cave)),
        Scenario::Bridge(_) => None,
    };
    let mut answers = Vec::new();
    let mut printed = Vec::new();
    let mut bytes = 0;
    // The first answer's value, and how many entries had been made by then.
    let mut first = None;
    let deadline = engine.clock() + request.seconds + GRACE_SECONDS;
    let mut outgoing = compact(&job(program, scenario, arena.as_mut(), request));
    let ending = loop {
        let Message { happenings, ending } = match deadline - engine.clock() {
            left if left > 0.0 => engine.exchange(&outgoing, left).await,
            _ => Message::ended(Cause::Killed),
        };
        let mut reply = Reply::default();
        for happening in happenings {
            work.spend(200).await;
            let steps = arena.as_ref().map_or(0, |arena| arena.entries.len());
            match (happening.kind, &mut arena) {
                (MessageKind::Print, _) if bytes < MOST_OUTPUT => {
                    bytes += happening.text.len() + 1;
                    printed.push((steps, happening.text));
                }
                (MessageKind::Answer, _) if answers.len() < request.solutions.min(MOST_ANSWERS) => {
                    first.get_or_insert((happening.value, steps));
                    answers.push(happening.text);
                }
                (MessageKind::Query | MessageKind::Shoot | MessageKind::Act, Some(arena)) => {
                    reply = arena.answer(&happening)
                }
                _ => {}
            }
        }
        match ending {
            Some(ending) => break ending,
            None => outgoing = compact(&reply),
        }
    };
    if ending.cause.ends_engine() {
        engine.end();
    }

    let (entries, transcript) =
        arena.map(|arena| (arena.entries, arena.transcript)).unwrap_or_default();
    let (scenario, has_own_toys, has_own_terms) = match scenario {
        Scenario::Bridge(given) if !ending.cause.is_before_the_run() => {
            let (bridge, has_own_toys) = own_bridge(program, &ending, given, work).await;
            let has_own_terms =
                (bridge.limit(), bridge.capacity()) != (given.limit(), given.capacity());
            (Scenario::Bridge(bridge), has_own_toys, has_own_terms)
        }
        given => (given.clone(), false, false),
    };
    let verdict = match request.goal {
        None => Some(verdict::judge(&scenario, program, &ending, first, entries, work).await),
        Some(_) => None,
    };
    Ok(Execution {
        scenario: scenario.into(),
        has_own_toys,
        has_own_terms,
        ending,
        answers,
        printed,
        transcript,
        verdict,
    })
}

fn job<'a>(
    program: &'a Program,
    scenario: &Scenario,
    arena: Option<&mut Arena>,
    Request { goal, solutions, is_traced, seconds, effort }: Request<'a>,
) -> EngineJob<'a> {
    let (facts, parameters, side) = match scenario {
        Scenario::Bridge(bridge) => (bridge_facts(bridge), bridge_parameters(bridge), 0),
        Scenario::Cave(cave) => {
            let (rows, cols) = cave.size();
            (format!("[cave_size({rows},{cols})]"), format!("[{rows},{cols}]"), rows.max(cols))
        }
    };
    let task = match Exercise::nearest(scenario, program.language) {
        Exercise::BridgeInProlog | Exercise::BridgeInPython => "bridge",
        Exercise::SearchInProlog => "search",
        Exercise::AgentInProlog | Exercise::AgentInPython => "agent",
    };
    let (opening, most_actions) =
        arena.map(|arena| (arena.opening(), arena.most_actions())).unwrap_or_default();
    let source = program.source.trim_start_matches('\u{feff}');
    EngineJob {
        source,
        task,
        goal,
        solutions,
        facts,
        parameters,
        side,
        opening,
        most_actions,
        is_traced,
        seconds,
        effort,
    }
}

/// As in the exported program.
fn bridge_facts(bridge: &Bridge) -> String {
    let fact = |toy: &crate::bridge::Toy| {
        format!("toy_time({},{}),", prolog::atom(&toy.name().to_lowercase()), toy.time())
    };
    let toys: String = bridge.toys().iter().map(fact).collect();
    let limit = bridge.limit().map_or("none".into(), |limit| limit.to_string());
    format!("[{toys}capacity({}),limit({limit})]", bridge.capacity())
}

fn bridge_parameters(bridge: &Bridge) -> String {
    let times: Vec<String> = bridge
        .toys()
        .iter()
        .map(|toy| format!("{}:{}", compact(&toy.name()), toy.time()))
        .collect();
    let limit = bridge.limit().map_or("null".into(), |limit| limit.to_string());
    format!("[{{{}}},{},{limit}]", times.join(","), bridge.capacity())
}

/// The bridge that a Prolog program really solved, and whether its toys are its own.
async fn own_bridge(
    program: &Program,
    ending: &Ending,
    given: &Bridge,
    work: &Work,
) -> (Bridge, bool) {
    let mentions_toys = |text: &str| prolog::mentions(text, "toy_time");
    // A program that never asks for the page's toys may keep its own under any predicate.
    let facts = if mentions_toys(&program.source) { &ending.own_facts } else { &*program.source };
    if program.language != Language::Prolog || facts.is_empty() {
        return (given.clone(), false);
    }
    let has_toys = mentions_toys(facts) || !mentions_toys(&program.source);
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
