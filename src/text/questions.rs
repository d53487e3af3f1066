//! What each task asks, and the working in its key.

use super::bridge::schedule;
use super::cave::run;
use super::graph;
use super::search::{Instance, algorithms, conventions};
use super::sheet::Sheet;
use super::words::{counted, grouped, listed};
use crate::bridge::{Bridge, Schedule};
use crate::search::{Algorithm, Strategy, TieRule};
use crate::wumpus::reasoning::{Knowledge, explain};
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::{Rules, Run, Setting, Square};

const MOST_STEPS_EXPLAINED: usize = 100;

pub(crate) const SAFE_SQUARES: &str = "Which unvisited squares are provably safe?";
pub(crate) const ESTIMATES: &str = "Are these estimates admissible? Are they consistent?";
pub(crate) const SYMBOLS: &str = "P is a pit, W the wumpus, B a breeze and S a stench. OK means no \
                                  pit and no live wumpus.";

pub(crate) fn schedule(bridge: &Bridge) -> String {
    match bridge.limit() {
        Some(limit) => {
            format!("Get everyone across within {limit}, or say that it cannot be done.")
        }
        None => "Get everyone across.".into(),
    }
}

pub(crate) fn explore(rules: Rules) -> &'static str {
    match rules {
        Rules::Exercise => {
            "Find the gold. Query only squares that are provably safe. With none left, shoot the \
             first square, by row and then column, that has no pit but may hold the wumpus, and \
             query it. Otherwise give up."
        }
        Rules::Textbook => {
            "Fetch the gold and climb out. While any square is provably safe, or the arrow could \
             make one so, neither take a risk nor give up. Reasoning is marked, not luck."
        }
    }
}

pub(crate) fn entails(sentence: &str) -> String {
    format!("From what the robot knows, must {sentence} be true, must it be false, or neither?")
}

pub(crate) fn verdict(answer: Answer) -> &'static str {
    match answer {
        Answer::Yes => "Yes: it must be true",
        Answer::No => "No: it must be false",
        Answer::Unknown => "Unknown: it could be either",
    }
}

pub(crate) fn resolution(sentence: &str) -> String {
    format!("Prove {sentence} by resolution: assume its negation, and derive the empty clause.")
}

pub(crate) fn chance(sentence: &str, setting: Setting) -> String {
    format!(
        "What is the chance of {sentence}, to within 0.005? Before any percept, each square but \
         the start has a pit with chance {}, and the wumpus is as likely on one as another.",
        setting.pit_chance()
    )
}

/// Which search it is, and all that its answer depends on. On a bridge, h has a `formula`.
fn search(instance: &Instance, strategy: Strategy, formula: Option<&str>) -> String {
    let guide = match formula {
        _ if !strategy.algorithm.is_informed() || instance.graph().is_some() => String::new(),
        Some(formula) => format!(", with h = {formula}"),
        None => ", with h as given for each state".into(),
    };
    format!("{}{guide}.", algorithms::title(strategy))
}

fn terms(instance: &Instance, strategy: Strategy, rule: TieRule) -> String {
    let successors = instance.graph().map(|_| conventions::SUCCESSORS.into());
    Vec::from_iter([conventions::in_words(strategy, rule)].into_iter().chain(successors)).join(" ")
}

pub(crate) fn expansions(
    instance: &Instance,
    (strategy, rule): (Strategy, TieRule),
    formula: Option<&str>,
    count: usize,
) -> String {
    format!(
        "{} Give the first {} that it expands, beginning with the start.\n{}",
        search(instance, strategy, formula),
        counted(count, if instance.graph().is_some() { "node" } else { "state" }),
        terms(instance, strategy, rule)
    )
}

pub(crate) fn path(instance: &Instance, strategy: Strategy) -> String {
    let [search, terms] =
        [search(instance, strategy, None), terms(instance, strategy, TieRule::Strict)];
    format!("{search} Give the path that it returns, or say that it finds none.\n{terms}")
}

pub(crate) fn heuristic(most: usize) -> String {
    format!(
        "Write an admissible heuristic with which A* expands at most {}.",
        counted(most, "node")
    )
}

pub(crate) fn promise(algorithm: Algorithm) -> String {
    format!("As {}, it must find {}.", algorithms::name(algorithm), graph::promise(algorithm))
}

pub(crate) fn program(
    given: usize,
    drawn: usize,
    secret: usize,
    scores: Option<[f64; 2]>,
) -> String {
    let kinds = [
        (given, format!("the {} that Test begins with", counted(given, "set puzzle"))),
        (drawn, format!("{} like those in Test", counted(drawn, "puzzle"))),
        (secret, counted(secret, "secret puzzle")),
    ];
    let puzzles = listed(kinds.iter().filter(|(count, _)| *count > 0).map(|(_, kind)| kind), "and");
    match scores {
        Some([low, high]) => format!(
            "Write the agent. It is marked by its mean score on {puzzles}: nothing at {low}, and \
             full marks at {high}."
        ),
        None => format!(
            "Write the program. It is marked on {puzzles}, where the harder count for more."
        ),
    }
}

fn numbered(title: String, lines: impl Iterator<Item = String>) -> Sheet {
    let rows = (1..).zip(lines).map(|(number, line)| vec![grouped(number), line]).collect();
    Sheet { title, rows, ..Sheet::default() }
}

/// `shown` is in time, or else it is a fastest one.
pub(crate) fn schedule_key(bridge: &Bridge, shown: &Schedule) -> Sheet {
    let total = shown.total();
    let title = match bridge.fits(total) {
        true => format!("This schedule takes {total}. Any legal one that is in time is right."),
        false => format!("It cannot be done: a fastest schedule takes {total}."),
    };
    let line = |index| {
        format!(
            "{} The clock reads {}.",
            schedule::step(bridge, shown, index),
            shown.time_after(index + 1)
        )
    };
    numbered(title, (0..shown.groups().len()).map(line))
}

pub(crate) fn run_key(played: &Run) -> Sheet {
    let title = "One sound run. Safe squares may be taken in any order.".into();
    let mut knowledge = Knowledge::after(played, 0);
    let line = |index| {
        let step = &played.steps()[index];
        let mut sentences = vec![run::step(played, index) + "."];
        let square = step.robot.pose.at;
        if index < MOST_STEPS_EXPLAINED && !knowledge.visited().has(square) {
            sentences.extend(explain(&knowledge, square).sentences());
        }
        knowledge.learn(step);
        sentences.join(" ")
    };
    numbered(title, (0..played.steps().len()).map(line))
}

pub(crate) fn squares_key(knowledge: &Knowledge, safe: &[Square]) -> Sheet {
    let setting = knowledge.setting();
    let row =
        |&square| vec![setting.label(square), explain(knowledge, square).sentences().join(" ")];
    let title = match safe {
        [] => "No unvisited square is provably safe.".into(),
        _ => format!("Provably safe: {}.", setting.labels(safe, "and")),
    };
    Sheet { title, rows: safe.iter().map(row).collect(), ..Sheet::default() }
}

pub(crate) fn heuristic_key(expression: &str, effort: &str) -> Sheet {
    let remarks = vec![format!("It is one answer among many: {effort}")];
    Sheet { title: format!("h = {expression}"), remarks, ..Sheet::default() }
}

pub(crate) fn program_key(model: Option<String>) -> Sheet {
    let title = match model {
        Some(_) => "A model program.",
        None => "There is no one answer. Test, in the editor, tries a program as marking does.",
    };
    Sheet { title: title.into(), code: model.unwrap_or_default(), ..Sheet::default() }
}
