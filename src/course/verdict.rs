//! The judgement on a program's run, by the judges that Check uses.

use super::engine::{Cause, Ending};
use super::findings;
use crate::bridge::{Bridge, Schedule, judge as bridge_judge};
use crate::check::Check;
use crate::error::{Result, invalid};
use crate::formats::Scenario;
use crate::formats::bridge::answer::{self, Marked};
use crate::formats::program::{Language, Program};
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
}

/// `first` is the first answer's value, and how many of the `entries` came before it.
pub(super) async fn judge(
    scenario: &Scenario,
    program: &Program,
    ending: &Ending,
    first: Option<(String, usize)>,
    mut entries: Vec<Result<AnswerLine>>,
    work: &Work,
) -> Verdict {
    let has_result = first.is_some() || ending.cause.is_normal();
    let verdict = match scenario {
        Scenario::Bridge(bridge) => {
            schedule(bridge, first.map(|(value, _)| value), has_result, work).await
        }
        Scenario::Cave(cave) => {
            if let (Rules::Exercise, true) = (cave.rules(), has_result) {
                entries.truncate(first.as_ref().map_or(usize::MAX, |&(_, before)| before));
                entries.push(
                    first.map_or(Ok(AnswerLine::Act(Action::GiveUp, None)), |(site, _)| {
                        place(&site)
                    }),
                );
            }
            exploration(cave, entries, has_result, work).await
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
    let (mistake, message) = breakdown(ending, program.language);
    Verdict { check: Check::unfinished(message), mistake, ..verdict }
}

/// Whether it is a cave in which a right `search/2` may go wrong, for want of knowing its shape.
fn is_unfit(scenario: &Scenario) -> bool {
    let Scenario::Cave(cave) = scenario else { return false };
    let (rows, cols) = cave.size();
    cave.rules() == Rules::Exercise && (rows != cols || cave.start() != Square::new(0, 0))
}

async fn schedule(
    bridge: &Bridge,
    moves: Option<String>,
    has_result: bool,
    work: &Work,
) -> Verdict {
    let marked = match moves {
        Some(moves) if moves.is_empty() => Err(invalid!("moves/1 succeeded, but left Ms unbound")),
        Some(moves) => answer::judge(bridge, &moves, work).await,
        None if has_result => Ok(answer::judge_none(bridge, work).await),
        None => Err(invalid!("there is no answer")),
    };
    match marked {
        Ok(Marked {
            judgement: bridge_judge::Judgement { schedule, finding },
            mut check,
            refused,
        }) => {
            // The answer was never a text with lines.
            check.message = check.message.replacen(": line 1:", ":", 1).replacen("Line 1: ", "", 1);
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
pub(crate) fn breakdown(ending: &Ending, language: Language) -> (Mistake, String) {
    let Ending { cause, detail, diagnostics, .. } = ending;
    let first_error = diagnostics.iter().find(|diagnostic| diagnostic.severity == "error");
    let error = || match first_error {
        Some(error) => mistakes::error_on_line(error.line, &error.message),
        None => detail.clone(),
    };
    match cause {
        Cause::Unloaded => {
            (Mistake::DoesNotLoad, format!("The program does not load. {}", error()))
        }
        Cause::Missing => {
            (Mistake::NothingToRun, format!("The program loads, but does not define {detail}."))
        }
        Cause::Error => {
            (Mistake::Throws, format!("The program stopped with an error. {}", error()))
        }
        Cause::Undecided => (Mistake::NoAction, mistakes::UNDECIDED.into()),
        Cause::Halt => (Mistake::Halts, mistakes::halted(language == Language::Prolog).into()),
        Cause::Input => (Mistake::ReadsInput, mistakes::INPUT.into()),
        Cause::Steps => (Mistake::Endless, mistakes::STEPS.into()),
        Cause::Time | Cause::Killed => (Mistake::Endless, mistakes::TIME.into()),
        Cause::Stopped => (Mistake::Endless, mistakes::QUERIES.into()),
        Cause::Stack | Cause::Overflow => (Mistake::Endless, mistakes::STACK.into()),
        Cause::Memory => (Mistake::OutOfMemory, mistakes::MEMORY.into()),
        _ => (Mistake::Crashes, mistakes::CRASH.into()),
    }
}
