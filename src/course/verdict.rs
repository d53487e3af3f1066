//! The judgement on a program's run, by the judges that Check uses.

use super::dialogue::Dialogue;
use super::engine::{Cause, Diagnostic, Ending};
use super::exercise::Exercise;
use super::findings;
use super::searching::Searched;
use crate::bridge::{Bridge, Schedule, judge as bridge_judge};
use crate::check::Check;
use crate::error::{Result, invalid};
use crate::formats::Scenario;
use crate::formats::bridge::answer::{self, Marked};
use crate::formats::program::Language;
use crate::graph::habits::Suspects;
use crate::mistake::Mistake;
use crate::text::words::{quoted, sentence};
use crate::text::{self, mistakes};
use crate::work::Work;
use crate::wumpus::judge::{self as cave_judge, AnswerLine, Finding};
use crate::wumpus::{Action, Cave, Rules, Square};

pub(crate) struct Verdict {
    pub check: Check,
    /// Failures are grouped by it.
    pub mistake: Mistake,
    pub played: Played,
}

pub(crate) enum Played {
    /// The moves that could be made, and then the one that could not.
    Bridge(Schedule, Option<String>),
    Cave(Box<cave_judge::Judgement>),
    Graph(Box<Searched>),
}

impl Verdict {
    /// Names a search's mistake again, now that its other runs are known.
    pub(super) fn reconsider(&mut self, suspects: Suspects) {
        if let Played::Graph(searched) = &self.played {
            (self.check, self.mistake) = searched.verdict(suspects);
        }
    }
}

pub(super) async fn judge(
    scenario: &Scenario,
    exercise: Exercise,
    dialogue: &Dialogue,
    work: &Work,
) -> Verdict {
    let Dialogue { explored, answers, ending, holding, .. } = dialogue;
    let first = answers.first();
    let value = first.map(|answer| answer.values.first().map_or("", |value| value));
    let has_result = first.is_some() || ending.cause.is_normal();
    let verdict = match scenario {
        Scenario::Bridge(bridge) if ending.cause == Cause::Printed => {
            on_bridge(bridge, answer::judge(bridge, &dialogue.output(), work).await)
        }
        Scenario::Bridge(bridge) => {
            on_bridge(bridge, schedule(bridge, value, has_result, work).await)
        }
        Scenario::Cave(cave) => {
            let mut entries = explored.entries.clone();
            if let (Rules::Exercise, true) = (cave.rules(), has_result) {
                entries.truncate(first.map_or(usize::MAX, |answer| answer.steps));
                entries.push(value.map_or(Ok(AnswerLine::Act(Action::GiveUp, None)), place));
            }
            exploration(cave, entries, has_result, work).await
        }
        Scenario::Sentences(_) => unreachable!("no program is admitted to sentences"),
        Scenario::Graph(graph) => {
            let searched = Searched::of(graph, holding.algorithm, value, ending, work).await;
            let (check, mistake) = match searched.verdict(holding.suspects) {
                verdict if has_result => verdict,
                _ if ending.cause.is_over_budget() && searched.goes_in_circles() => {
                    (Check::unfinished(text::graph::NO_MEMORY.into()), Mistake::NoMemory)
                }
                _ => {
                    let (mistake, message) = breakdown(ending, exercise);
                    (Check::unfinished(message), mistake)
                }
            };
            return Verdict { check, mistake, played: Played::Graph(searched.into()) };
        }
    };
    if has_result && !verdict.check.ok && is_unfit(scenario) {
        let check = Check::unfinished(mistakes::UNFIT.into());
        return Verdict { check, mistake: Mistake::UnfitCave, ..verdict };
    }
    // A wrong step before the program broke down is the first mistake.
    if has_result || verdict.check.step.is_some() {
        return verdict;
    }
    let (mistake, message) = breakdown(ending, exercise);
    Verdict { check: Check::unfinished(message), mistake, ..verdict }
}

/// On the latest answer to a query, or what it printed, if either is meant as a schedule.
pub(super) async fn judge_query(
    bridge: &Bridge,
    dialogue: &Dialogue,
    work: &Work,
) -> Option<Verdict> {
    let values = dialogue.answers.last().into_iter().flat_map(|answer| answer.values.clone());
    let mut meant = Vec::new();
    for text in values.chain([dialogue.output()]).filter(|_| dialogue.ending.cause.is_normal()) {
        let Ok(marked) = answer::judge(bridge, &text, work).await else { continue };
        let moves = marked.judgement.schedule.groups().len();
        // A list of toys or of times reads as one move, and then a wrong one.
        let is_nested = text.strip_prefix('[').is_some_and(|items| items.contains(['(', '[']));
        let is_read = moves > 0 || marked.refused.is_some();
        if moves > 1 || (is_read && (marked.check.ok || is_nested)) {
            meant.push(on_bridge(bridge, Ok(on_one_line(marked))));
        }
    }
    meant.into_iter().min_by_key(|verdict| !verdict.check.ok)
}

/// Whether it is a cave in which a right `search/2` may go wrong, for want of knowing its shape.
pub(super) fn is_unfit(scenario: &Scenario) -> bool {
    let Scenario::Cave(cave) = scenario else { return false };
    let (rows, cols) = cave.size();
    cave.rules() == Rules::Exercise && (rows != cols || cave.start() != Square::new(0, 0))
}

async fn schedule(
    bridge: &Bridge,
    moves: Option<&str>,
    has_result: bool,
    work: &Work,
) -> Result<Marked> {
    match moves {
        Some("") => Err(invalid!("moves/1 succeeded, but left Ms unbound")),
        Some(moves) => answer::judge(bridge, moves, work).await.map(on_one_line),
        None if has_result => Ok(answer::judge_none(bridge, work).await),
        None => Err(invalid!("there is no answer")),
    }
}

/// For an answer that was never a text with lines.
fn on_one_line(mut marked: Marked) -> Marked {
    let message = &mut marked.check.message;
    *message = message.replacen(": line 1:", ":", 1).replacen("Line 1: ", "", 1);
    marked
}

fn on_bridge(bridge: &Bridge, marked: Result<Marked>) -> Verdict {
    match marked {
        Ok(Marked { judgement: bridge_judge::Judgement { schedule, finding }, check, refused }) => {
            let mistake = findings::on_bridge(&finding);
            let played = Played::Bridge(schedule, refused);
            Verdict { check, mistake, played }
        }
        Err(error) => Verdict {
            check: Check::unfinished(sentence(error)),
            mistake: Mistake::UnreadableResult,
            played: Played::Bridge(Schedule::new(bridge, &[]), None),
        },
    }
}

async fn exploration(
    cave: &Cave,
    entries: Vec<Result<AnswerLine>>,
    has_result: bool,
    work: &Work,
) -> Verdict {
    let judgement = cave_judge::check(cave, entries, work).await;
    let mut check = text::cave::answer::check(&judgement);
    if has_result && matches!(judgement.finding, Finding::Unfinished(_)) {
        check.message = mistakes::cut_off(&judgement.run);
    }
    Verdict {
        check,
        mistake: findings::in_cave(&judgement),
        played: Played::Cave(judgement.into()),
    }
}

fn place(site: &str) -> Result<AnswerLine> {
    let numbers = site.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    match numbers.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(row), Ok(col)] => Ok(AnswerLine::Place(Square::new(row, col))),
        _ if site.is_empty() => Err(invalid!("search/2 succeeded, but left Site unbound")),
        _ => Err(invalid!("Site is {}, which is not a square such as (0, 3)", quoted(site))),
    }
}

/// The kind of mistake that `ending` is, and a message for it.
pub(super) fn breakdown(ending: &Ending, exercise: Exercise) -> (Mistake, String) {
    let Ending { cause, detail, diagnostics, .. } = ending;
    let first_error = diagnostics.iter().find(|diagnostic| diagnostic.is_error());
    let error = || first_error.map_or(detail.clone(), Diagnostic::in_words);
    let is_prolog = exercise.language() == Language::Prolog;
    match cause {
        Cause::Unloaded => {
            (Mistake::DoesNotLoad, format!("The program does not load. {}", error()))
        }
        Cause::Missing => {
            (Mistake::NothingToRun, mistakes::missing(exercise.wants(), &ending.offers))
        }
        Cause::Error => {
            (Mistake::Throws, format!("The program stopped with an error. {}", error()))
        }
        Cause::Undecided => (Mistake::NoAction, mistakes::UNDECIDED.into()),
        Cause::Halt => (Mistake::Halts, mistakes::halted(is_prolog).into()),
        Cause::Input => (Mistake::ReadsInput, mistakes::INPUT.into()),
        Cause::Steps => (Mistake::Endless, mistakes::STEPS.into()),
        Cause::Time | Cause::Killed => (Mistake::Endless, mistakes::TIME.into()),
        Cause::Stopped => (Mistake::Endless, mistakes::QUERIES.into()),
        Cause::Stack | Cause::Overflow => (Mistake::Endless, mistakes::STACK.into()),
        Cause::Memory => (Mistake::OutOfMemory, mistakes::MEMORY.into()),
        _ => (Mistake::Crashes, mistakes::CRASH.into()),
    }
}
