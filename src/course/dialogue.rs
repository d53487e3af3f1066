//! One job's talk with an engine: what it is given, and all that it does.

use super::arena::{Arena, Explored};
use super::engine::{Cause, Ending, Engine, EngineJob, Manner, Message, MessageKind, Reply};
use super::exercise::Exercise;
use super::searching::Holding;
use crate::bridge::{Bridge, Time, Toy};
use crate::error::Result;
use crate::formats::graph::writing;
use crate::formats::json::{Exact, compact};
use crate::formats::program::{Language, Program};
use crate::formats::{Scenario, prolog};
use crate::graph::Graph;
use crate::search::{Algorithm, Edge};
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
    /// With none, the exercise's own goal is run.
    pub goal: Option<&'a str>,
    pub solutions: usize,
    pub manner: Manner,
    /// It is given what the program prints, as that comes.
    pub watcher: Option<&'a dyn Fn(&str)>,
    pub seconds: f64,
    pub effort: u32,
    pub holding: Holding,
}

impl Default for Request<'_> {
    fn default() -> Self {
        Self {
            goal: None,
            solutions: 1,
            manner: Manner::Plain,
            watcher: None,
            seconds: RUN_SECONDS,
            effort: RUN_EFFORT,
            holding: Holding::to(Algorithm::default()),
        }
    }
}

pub(super) struct Answer {
    pub text: String,
    /// Of each of its variables.
    pub values: Vec<String>,
    /// How many steps had been taken by then.
    pub steps: usize,
}

pub(super) struct Dialogue {
    pub explored: Explored,
    pub answers: Vec<Answer>,
    /// Each piece with the number of steps that had been taken by then.
    pub printed: Vec<(usize, String)>,
    pub ending: Ending,
    pub holding: Holding,
}

impl Dialogue {
    pub(super) async fn hold(
        engine: &mut impl Engine,
        program: &Program,
        scenario: &Scenario,
        request: Request<'_>,
        work: &Work,
    ) -> Result<Self> {
        Self::order(engine, program, scenario, request).await?;
        Ok(Self::follow(engine, scenario, request, work).await)
    }

    pub(super) async fn order(
        engine: &mut impl Engine,
        program: &Program,
        scenario: &Scenario,
        request: Request<'_>,
    ) -> Result<()> {
        Exercise::of(scenario, program.language)?;
        engine.start(program).await?;
        let mut job = job(program, scenario, request);
        if let Some(mut arena) = arena(scenario) {
            job.opening = arena.opening();
            job.foreseen = arena.foreseen().filter(|_| engine.keeps_secrets());
        }
        engine.order(&compact(&job));
        Ok(())
    }

    /// Answers the earliest job that was ordered, until it ends.
    pub(super) async fn follow(
        engine: &mut impl Engine,
        scenario: &Scenario,
        request: Request<'_>,
        work: &Work,
    ) -> Self {
        let mut arena = arena(scenario);
        let mut answers = Vec::new();
        let mut printed = Vec::new();
        let mut bytes = 0;
        let deadline = engine.clock() + request.seconds + GRACE_SECONDS;
        let ending = loop {
            let Message { happenings, is_asking, ending } = match deadline - engine.clock() {
                left if left > 0.0 => engine.receive(left).await,
                _ => Message::ended(Cause::Killed),
            };
            let mut reply = Reply::default();
            for happening in happenings {
                work.spend(200).await;
                let steps = arena.as_ref().map_or(0, Arena::steps);
                let mut print = |text: String| {
                    request.watcher.inspect(|watcher| watcher(&text));
                    let length = text.len() + 1;
                    printed.push((steps, text));
                    length
                };
                match (happening.kind, &mut arena) {
                    (MessageKind::Print | MessageKind::Display, _) if bytes > MOST_OUTPUT => {}
                    (MessageKind::Print, _) => bytes += print(happening.text),
                    (MessageKind::Display, Some(arena)) => bytes += print(arena.sketch()),
                    (MessageKind::Answer, _) => {
                        let answer =
                            Answer { text: happening.text, values: happening.values, steps };
                        let has_room = answers.len() < request.solutions.min(MOST_ANSWERS);
                        answers.extend(has_room.then_some(answer));
                    }
                    (MessageKind::Simulator, Some(arena)) => arena.play_as(&happening.text),
                    (_, Some(arena)) => reply = arena.answer(happening),
                    (_, None) => {}
                }
            }
            match ending {
                Some(ending) => break ending,
                None if is_asking => engine.reply(&compact(&reply)),
                None => {}
            }
        };
        if ending.cause.ends_engine() {
            engine.end();
        }
        let explored = arena.map(Arena::close).unwrap_or_default();
        Self { explored, answers, printed, ending, holding: request.holding }
    }

    pub(super) fn output(&self) -> String {
        self.printed.iter().map(|(_, text)| &**text).collect()
    }
}

fn arena(scenario: &Scenario) -> Option<Arena<'_>> {
    if let Scenario::Cave(cave) = scenario { Some(Arena::new(cave)) } else { None }
}

fn job<'a>(program: &'a Program, scenario: &Scenario, request: Request<'a>) -> EngineJob<'a> {
    let (facts, parameters, side) = match scenario {
        Scenario::Bridge(bridge) => (bridge_facts(bridge), bridge_parameters(bridge), 0),
        Scenario::Cave(cave) => {
            let (rows, cols) = cave.size();
            (format!("[cave_size({rows},{cols})]"), format!("[{rows},{cols}]"), rows.max(cols))
        }
        Scenario::Graph(graph) if program.language == Language::Prolog => {
            (graph_facts(graph), String::new(), 0)
        }
        Scenario::Graph(graph) => (String::new(), graph_parameters(graph), 0),
        Scenario::Sentences(_) => Default::default(),
    };
    let task = match Exercise::nearest(scenario, program.language) {
        Exercise::BridgeInProlog | Exercise::BridgeInPython => "bridge",
        Exercise::SearchInProlog => "search",
        Exercise::AgentInProlog | Exercise::AgentInPython => "agent",
        Exercise::GraphInProlog | Exercise::GraphInPython => "graph",
    };
    let Request { goal, solutions, manner, watcher, seconds, effort, .. } = request;
    EngineJob {
        main: program.main_name(),
        task,
        goal,
        solutions,
        facts,
        parameters,
        side,
        opening: Reply::default(),
        foreseen: None,
        manner,
        is_watched: watcher.is_some(),
        seconds,
        effort,
    }
}

/// As in the exported program.
fn bridge_facts(bridge: &Bridge) -> String {
    let fact = |toy: &Toy| {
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

fn graph_facts(graph: &Graph) -> String {
    let facts = writing::facts(graph);
    let facts = Vec::from_iter(facts.lines().map(|fact| fact.trim_end_matches('.')));
    format!("[graph([{}])]", facts.join(","))
}

/// The start, and for each node whether it is a goal, its estimate and its successors.
fn graph_parameters(graph: &Graph) -> String {
    let successor = |edge: &Edge| (graph.name(edge.to), Exact(Time::from_thousandths(edge.cost)));
    let nodes = graph.sketch().nodes.iter().zip(&graph.space().edges).map(|(node, edges)| {
        (&*node.name, node.is_goal, Exact(node.h), Vec::from_iter(edges.iter().map(successor)))
    });
    compact(&(graph.name(graph.space().start), Vec::from_iter(nodes)))
}
