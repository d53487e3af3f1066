//! What goes wrong with a program: each kind of mistake in a few words, and why a run broke down.

use super::words::counted;
use crate::bridge::judge as bridge;
use crate::bridge::rules::Illegal;
use crate::wumpus::Run;
use crate::wumpus::judge::{self as cave, Remark};

pub(crate) const UNREADABLE: &str = "Gives an answer that cannot be read";
pub(crate) const ENDLESS: &str = "Does not finish";

pub(crate) const TIME: &str = "The program ran out of time, and was stopped. Look for a loop that \
    never ends, or a search that meets the same state again.";
pub(crate) const STACK: &str = "The program ran out of stack, and was stopped. Look for a \
    recursion that never reaches its base case.";
pub(crate) const MEMORY: &str =
    "The program asked for more memory than its 512 MB, and was stopped.";
pub(crate) const QUERIES: &str =
    "The program went on querying and shooting far past what the cave needs, and was stopped.";
pub(crate) const INPUT: &str =
    "The program tried to read input, but nobody can type to it here. Pass it what it needs.";
pub(crate) const UNDECIDED: &str = "run_agent/2 failed, so the robot has no action to take.";
pub(crate) const CRASH: &str = "The program crashed its engine. Your text is safe.";

pub(crate) fn caveat(has_own_toys: bool, has_own_terms: bool) -> Option<&'static str> {
    let toys = "The program defines its own toys, so it was tried on those alone. To try others, \
        let the page supply toy_time/2.";
    let terms = "The program defines its own limit or capacity, which was used in place of the \
        page's.";
    has_own_toys.then_some(toys).or(has_own_terms.then_some(terms))
}

pub(crate) fn halted(is_prolog: bool) -> &'static str {
    if is_prolog {
        "The program called halt or abort before it had an answer. It should succeed or fail."
    } else {
        "The program called exit before it had an answer. It should return one."
    }
}

pub(crate) fn error_on_line(line: Option<u32>, message: &str) -> String {
    let stop = if message.ends_with(['.', '?', '!']) { "" } else { "." };
    line.map_or(format!("{message}{stop}"), |line| format!("Line {line}: {message}{stop}"))
}

pub(crate) fn cut_off(run: &Run) -> String {
    format!(
        "The run was cut off after {}, with the robot still in the cave. Score: {}.",
        counted(run.steps().len(), "action"),
        run.score().unwrap_or(0)
    )
}

pub(crate) fn on_bridge(finding: &bridge::Finding) -> &'static str {
    use bridge::{Fault, Finding};
    match finding {
        Finding::Right | Finding::NoSchedule { .. } => "Finds no schedule where there is one",
        Finding::Unfinished { .. } => "Leaves toys behind",
        Finding::Wrong { fault, .. } => match fault {
            Fault::Unreadable(_) => UNREADABLE,
            Fault::OverTheLimit => "Goes over the limit",
            Fault::WrongDirection { .. } => "Crosses the wrong way",
            Fault::Illegal(Illegal::AlreadyAcross) => "Goes on after everyone is across",
            Fault::Illegal(Illegal::NobodyCarriesTheTorch) => "Sends the torch alone",
            Fault::Illegal(Illegal::NamedTwice { .. }) => "Pairs a toy with itself",
            Fault::Illegal(Illegal::TooMany { .. }) => "Overloads the bridge",
            Fault::Illegal(Illegal::AwayFromTheTorch { .. }) => "Moves a toy from the wrong bank",
        },
    }
}

pub(crate) fn in_cave(judgement: &cave::Judgement) -> &'static str {
    use cave::{Fault, Finding};
    let (finding, is_shot_due) = (&judgement.finding, judgement.target_by_local.is_some());
    let Finding::Wrong { fault, .. } = finding else { return "Never leaves the cave" };
    match fault {
        Fault::Unreadable(_) | Fault::Illegal(_) | Fault::FalsePercepts { .. } => UNREADABLE,
        Fault::Died(..) => "Dies",
        Fault::FalsePlace { gold: None, .. } => "Answers before it has seen the glitter",
        Fault::FalsePlace { .. } => "Names the wrong square",
        Fault::WentOnAfterGold => "Does not stop at the gold",
        Fault::Lapse(remark, _) => match remark {
            Remark::RepeatedQuery => "Queries a square twice",
            Remark::ChangeOfRule => "Mixes local's rule with logic's",
            Remark::EarlyShot { .. } if is_shot_due => "Shoots the wrong square",
            Remark::EarlyExit { .. } if is_shot_due => "Gives up with a useful arrow",
            Remark::EarlyShot { .. } => "Shoots while a safe square is left",
            Remark::PointlessShot | Remark::WrongTarget { .. } => "Shoots the wrong square",
            Remark::ShotNotQueried { .. } => "Does not query the square that it shot",
            Remark::EarlyExit { .. } => "Gives up while a safe square is left",
            Remark::ExitWithArrow { .. } => "Gives up with a useful arrow",
            Remark::GoldLeft { .. } => "Leaves the gold behind",
            _ => "Enters a square that is not known to be safe",
        },
    }
}
