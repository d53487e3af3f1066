//! The numbers that variants and answers hang on, and the IDs that version 1 is given.
//!
//! Work is marked months after it is set, so what is written here may never change. That is why it
//! shares no writer with the file formats, which may. `tests/cases/variants.json` pins it.

use std::rc::Rc;

use super::step::{MAX_STEPS, Step};
use super::task::{ExpansionsTask, ProgramTask, Task};
use crate::bridge::Toy;
use crate::bridge::puzzle::folded;
use crate::formats::Scenario;
use crate::formats::id::{Id, digest};
use crate::formats::json::compact;
use crate::formats::student::Student;
use crate::graph::{Link, Sketch, Vertex};
use crate::named::Named;
use crate::search::{Algorithm, GoalTest, Strategy, TieRule};
use crate::wumpus::Square;

/// Version 1 knew a worksheet by its title, so its ID is this and then the title that it had.
const VERSION_1: &str = "v1:";

pub(crate) fn id_from_title(title: &str) -> Id {
    Id::from(&*format!("{VERSION_1}{}", title.trim()))
}

/// Version 1 knew a step by its fingerprint, and told copies of one step apart by their order.
pub(super) fn name_steps(steps: &mut [Step]) {
    let fingerprints = Vec::from_iter(steps.iter().map(Step::fingerprint));
    for (index, (step, fingerprint)) in steps.iter_mut().zip(&fingerprints).enumerate() {
        let copies = fingerprints[..index].iter().filter(|earlier| *earlier == fingerprint).count();
        step.id = Id::from(&*fingerprint.wrapping_add(copies as u64).to_string());
    }
}

/// The rules by which a worksheet's variants are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    Version1,
    /// Answers are spread so that few students share one, and puzzles are nearer in difficulty.
    Version2,
}

pub(super) fn dealing(worksheet: &Id) -> Dealing {
    if worksheet.as_str().starts_with(VERSION_1) { Dealing::Version1 } else { Dealing::Version2 }
}

/// Version 1 did not compose an ID's accents.
pub(super) fn seed(worksheet: &Id, step: &Id, student: &Student) -> u64 {
    digest(&match worksheet.as_str().strip_prefix(VERSION_1) {
        Some(title) => format!("{step}\n{title}\n{}", folded(student.id())),
        None => format!("{step}\n{worksheet}\n{}", student.key()),
    })
}

impl Step {
    /// A number for its puzzle and what it asks, whatever its text, points and starter.
    pub(crate) fn fingerprint(&self) -> u64 {
        let kind = self.kind().map_or("null".into(), |kind| compact(&kind.name()));
        let question = self.task.as_ref().map(question).unwrap_or_default();
        digest(&format!("[{},{kind},{{{question}}}]", puzzle(&self.scenario)))
    }

    /// The same, for what its students cannot see.
    pub(crate) fn secret_fingerprint(&self) -> u64 {
        let secrets = |task: &ProgramTask| format!("{}{}", task.withheld, puzzles(&task.secret));
        digest(&match &self.task {
            Some(Task::Program(task)) => secrets(task),
            Some(Task::Formalise(key)) => compact(key),
            Some(Task::Choice(task)) => compact(&task.key),
            Some(Task::Number(task)) => compact(&(task.key, task.within)),
            _ => String::new(),
        })
    }

    /// Whether it is as it was when an answer noted this fingerprint, or version 1's number for it.
    pub(crate) fn still_asks(&self, fingerprint: u64) -> bool {
        fingerprint.wrapping_sub(self.fingerprint()) < MAX_STEPS as u64
    }
}

fn puzzle(scenario: &Scenario) -> String {
    let fields = match scenario {
        Scenario::Bridge(bridge) => {
            let toy =
                |toy: &Toy| format!(r#"{{"name":{},"time":{}}}"#, compact(&toy.name()), toy.time());
            members([
                ("puzzle", Some(r#""bridge""#.into())),
                ("capacity", Some(bridge.capacity().to_string())),
                ("limit", bridge.limit().map(|limit| limit.to_string())),
                ("toys", Some(list(bridge.toys().iter().map(toy)))),
            ])
        }
        Scenario::Cave(cave) => members([
            ("puzzle", Some(r#""wumpus""#.into())),
            ("rules", Some(compact(&cave.rules().name()))),
            ("rows", Some(cave.size().0.to_string())),
            ("cols", Some(cave.size().1.to_string())),
            ("start", Some(square(cave.start()))),
            ("wumpus", Some(square(cave.wumpus()))),
            ("gold", Some(square(cave.gold()))),
            ("pits", Some(list(cave.pit_set().iter().map(square)))),
            ("pitChance", Some(cave.setting().pit_chance().to_string())),
        ]),
        Scenario::Graph(graph) => graph_members(graph.sketch()),
        Scenario::Sentences(sentences) => members([
            ("puzzle", Some(r#""sentences""#.into())),
            ("tell", Some(list(sentences.lines().map(|line| compact(&line))))),
        ]),
    };
    format!(r#"{{"version":1,{fields}}}"#)
}

/// Neither where the nodes are drawn nor the order in which anything is written plays a part.
fn graph_members(sketch: &Sketch) -> String {
    let name = |node| compact(&sketch.name(node));
    let sorted = |items: &mut dyn Iterator<Item = String>| {
        let mut items = Vec::from_iter(items);
        items.sort();
        Some(list(items.into_iter()))
    };
    let node = |node: &Vertex| format!("[{},{},{}]", compact(&node.name), node.h, node.is_goal);
    let link = |link: &Link| format!("[{},{},{}]", name(link.from), name(link.to), link.cost);
    members([
        ("puzzle", Some(r#""graph""#.into())),
        ("directed", Some(sketch.is_directed.to_string())),
        ("start", Some(name(sketch.start))),
        ("nodes", sorted(&mut sketch.nodes.iter().map(node))),
        ("edges", sorted(&mut sketch.links.iter().map(link))),
    ])
}

/// Empty for those that are as usual.
fn conventions(strategy: Strategy, rule: TieRule) -> String {
    let given = members([
        ("ties", (rule == TieRule::Strict).then(|| compact(&strategy.ties.name()))),
        ("goal", (strategy.goal == GoalTest::Generated).then(|| r#""generated""#.into())),
        ("reopen", (!strategy.reopens).then(|| "false".into())),
    ]);
    if given.is_empty() { given } else { format!(",{given}") }
}

fn puzzles(scenarios: &[Rc<Scenario>]) -> String {
    list(scenarios.iter().map(|scenario| puzzle(scenario)))
}

fn question(task: &Task) -> String {
    let text = |text: &Rc<str>| Some(compact(text));
    let visited = |squares: &[Square]| ("visited", Some(list(squares.iter().copied().map(square))));
    let counted = |count: Option<usize>| ("count", count.map(|count| count.to_string()));
    match task {
        Task::Schedule | Task::Explore | Task::Estimates | Task::Models => String::new(),
        Task::Formalise(_) | Task::Number(_) | Task::Text => String::new(),
        Task::Validity(sentence) | Task::Cnf(sentence) => members([("sentence", text(sentence))]),
        Task::Choice(task) => members([("choices", Some(compact(&task.choices)))]),
        Task::SafeSquares(task) => members([visited(&task.visited)]),
        Task::Entails(task) | Task::Resolution(task) | Task::Chance(task) => {
            members([("sentence", text(&task.sentence)), visited(&task.visited)])
        }
        Task::Expansions(ExpansionsTask { strategy, rule, heuristic, count }) => {
            members([
                ("algorithm", Some(compact(&strategy.algorithm.name()))),
                counted(*count),
                ("graph", (!strategy.is_graph).then(|| "false".into())),
                ("heuristic", text(heuristic).filter(|_| strategy.algorithm.is_informed())),
                ("prune", strategy.prunes.then(|| "true".into())),
            ]) + &conventions(*strategy, *rule)
        }
        Task::Path(strategy) => {
            members([
                ("algorithm", Some(compact(&strategy.algorithm.name()))),
                ("graph", Some(strategy.is_graph.to_string())),
            ]) + &conventions(*strategy, TieRule::Strict)
        }
        Task::Heuristic(task) => members([("beat", text(&task.beat))]),
        Task::Program(task) => members([
            (
                "algorithm",
                (task.algorithm != Algorithm::AStar).then(|| compact(&task.algorithm.name())),
            ),
            counted(task.count),
            ("language", Some(compact(&task.language.name()))),
            ("puzzles", (!task.puzzles.is_empty()).then(|| puzzles(&task.puzzles))),
            ("scores", task.scores.map(|[low, high]| format!("[{low},{high}]"))),
            ("seed", (task.seed > 0).then(|| task.seed.to_string())),
        ]),
    }
}

fn members<const N: usize>(members: [(&str, Option<String>); N]) -> String {
    let present =
        members.into_iter().filter_map(|(key, value)| Some(format!(r#""{key}":{}"#, value?)));
    Vec::from_iter(present).join(",")
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

fn square(Square { row, col }: Square) -> String {
    format!("[{row},{col}]")
}
