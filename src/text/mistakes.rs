//! Each kind of mistake in a few words, and why a program's run broke down.

use super::words::counted;
use crate::mistake::Mistake;
use crate::wumpus::Run;
use crate::wumpus::agents::tournament::Estimate;

pub(crate) const STEPS: &str = "The program took more steps than it is allowed, and was stopped. \
    Look for a loop that never ends, or a search that meets the same state again.";
pub(crate) const TIME: &str = "The program ran out of time, and was stopped. It may be in a loop, \
    or this computer may be slow or busy.";
pub(crate) const STACK: &str = "The program ran out of stack, and was stopped. Look for a \
    recursion that never reaches its base case.";
pub(crate) const MEMORY: &str =
    "The program asked for more memory than its 512 MB, and was stopped.";
pub(crate) const QUERIES: &str =
    "The program went on querying and shooting far past what the cave needs, and was stopped.";
pub(crate) const INPUT: &str =
    "The program tried to read input, but nobody can type to it here. Pass it what it needs.";
pub(crate) const UNDECIDED: &str = "run_agent/2 failed, so the robot has no action to take.";
pub(crate) const UNFIT: &str = "search/2 is told only N, so the exercise needs a square cave that \
    starts on (0,0). Change the cave, or press Test.";
pub(crate) const CRASH: &str = "The program crashed its engine. Your text is safe.";
pub(crate) const OWN_TOYS: &str = "The program defines its own toys, so it was tried on those \
    alone. To try others, let the page supply toy_time/2.";
pub(crate) const OWN_TERMS: &str =
    "The program defines its own limit or capacity, which was used in place of the page's.";
pub(crate) const SCRIPT: &str = "A script is not given the page's toys, so it was tried on this \
    bridge alone. To try others, define solve(times, capacity, limit).";
pub(crate) const BROKEN_GAMES: &str =
    "In the mean, a game that breaks down or is not played counts as −1000.";

pub(crate) fn missing(wanted: &str, offers: &[String]) -> String {
    let offer = offers.first().map(|query| format!(" Or ask it a query, such as {query}."));
    format!("The program loads, but does not define {wanted}.{}", offer.unwrap_or_default())
}

/// `idling` is the first thing that was given in place of an action, and how many turns had none.
pub(crate) fn own_score(score: i32, idling: Option<(&str, usize)>) -> String {
    let why = match idling {
        Some((given, turns)) => {
            format!("in {} it gave no action, but {given}", counted(turns, "turn"))
        }
        None => "a shot costs 10 in all there".into(),
    };
    format!("As its own simulator counts, it scores {score}, since {why}.")
}

pub(crate) fn not_run(count: usize, was_cut_short: bool) -> String {
    let why = if was_cut_short {
        "The clock stopped a run, so"
    } else {
        "So many runs never finished that"
    };
    format!("{why} the last {count} were not tried.")
}

pub(crate) fn halted(is_prolog: bool) -> &'static str {
    if is_prolog {
        "The program called halt or abort before it had an answer. It should succeed or fail."
    } else {
        "The program called exit before it had an answer. It should return one."
    }
}

pub(crate) fn error_at(file: Option<&str>, line: Option<u32>, message: &str) -> String {
    let stop = if message.ends_with(['.', '?', '!', '"']) { "" } else { "." };
    match (file, line) {
        (Some(file), Some(line)) => format!("Line {line} of {file}: {message}{stop}"),
        (None, Some(line)) => format!("Line {line}: {message}{stop}"),
        (_, None) => format!("{message}{stop}"),
    }
}

pub(crate) fn cut_off(run: &Run) -> String {
    format!(
        "The run was cut off after {}, with the robot still in the cave. Score: {}.",
        counted(run.steps().len(), "action"),
        run.score().unwrap_or(0)
    )
}

pub(crate) fn name(mistake: Mistake) -> &'static str {
    use Mistake::*;
    match mistake {
        Blank => "No answer",
        Unreadable => "Cannot be read",
        StoppedShort => "Not finished",
        Unmarked => "Could not be marked",
        Waiting => "Yours to mark",
        SaysValid => "Calls it valid",
        SaysSatisfiable => "Calls it satisfiable and no more",
        SaysUnsatisfiable => "Calls it unsatisfiable",
        NotCnf => "Not in CNF",
        TooStrong => "Says too much",
        AllowsTooMuch => "Says too little",
        OneDirection => "Writes ⇒ for ⇔",
        Converse => "Turns ⇒ round",
        OtherMeaning => "Means something else",
        WrongChoice => "Picks a wrong choice",
        MissesChoice => "Misses a right choice",
        Unfinished => "Unfinished",
        MissesSchedule => "Finds no schedule where there is one",
        LeavesToys => "Leaves toys behind",
        OverTheLimit => "Goes over the limit",
        WrongDirection => "Crosses the wrong way",
        GoesOnAcross => "Goes on after everyone is across",
        TorchAlone => "Sends the torch alone",
        ToyTwice => "Pairs a toy with itself",
        Overload => "Overloads the bridge",
        WrongBank => "Moves a toy from the wrong bank",
        OtherRules => "The other rules",
        NeedlessGuess => "Guesses needlessly",
        Lapse => "A lapse in reasoning",
        NeverLeaves => "Never leaves the cave",
        Dies => "Dies",
        AnswersUnseen => "Answers before it has seen the glitter",
        WrongPlace => "Names the wrong square",
        PassesGold => "Does not stop at the gold",
        RepeatedQuery => "Queries a square twice",
        MixesRules => "Mixes local's rule with logic's",
        WrongTarget => "Shoots the wrong square",
        KeepsArrow => "Gives up with a useful arrow",
        EarlyShot => "Shoots while a safe square is left",
        ShotNotQueried => "Does not query the square that it shot",
        EarlyExit => "Gives up while a safe square is left",
        LeavesGold => "Leaves the gold behind",
        EntersUnproved => "Enters a square that is not known to be safe",
        ListsVisited => "Lists a visited square",
        TrustsDeadly => "Trusts a deadly square",
        TrustsUnproved => "Trusts an unproved square",
        CluesUncombined => "Does not combine clues",
        MissesSafe => "Misses a safe square",
        SaysEntailed => "Says entailed",
        SaysRefuted => "Says refuted",
        SaysUnknown => "Says unknown",
        PriorChance => "Ignores the percepts",
        OppositeChance => "Gives the opposite chance",
        TooHigh => "Too high",
        TooLow => "Too low",
        NearChance => "Close, but not within 0.005",
        AssumesClause => "Assumes a clause",
        WrongResolvent => "A wrong resolvent",
        WrongNode => "Expands the wrong node",
        NotInFrontier => "Not in the frontier",
        TooManyStates => "Lists too many",
        UsesTrueCost => "Uses true_cost",
        Inadmissible => "Not admissible",
        NotZeroAtGoal => "Not 0 at the goal",
        TooWeak => "Too weak",
        Misjudges => "Misjudges the estimates",
        MissesPath => "Finds no path where there is one",
        InventsPath => "Gives a path where there is none",
        NotAPath => "Gives something that is not a path",
        OtherPath => "Gives another path",
        TooManyEdges => "Takes more edges than it needs",
        TooCostly => "Misses the cheapest path",
        Wasteful => "Expands more than A* would",
        IgnoresG => "Ignores g, the cost so far",
        IgnoresH => "Ignores h, the estimate",
        StopsOnGenerating => "Tests for the goal on generating it",
        KeepsFirstWay => "Keeps the first way found",
        NoMemory => "Has no memory of visited states",
        OwnPuzzle => "Defines its own puzzle",
        LowScore => "Scores too little",
        WrongLanguage => "The wrong language",
        UnreadableResult => "Gives an answer that cannot be read",
        DoesNotLoad => "Does not load",
        NothingToRun => "Has nothing to run",
        UnfitCave => "This cave does not suit the exercise",
        Throws => "Throws an error",
        NoAction => "Gives no action",
        Halts => "Halts",
        ReadsInput => "Reads input",
        Endless => "Does not finish",
        OutOfMemory => "Runs out of memory",
        Crashes => "Crashes",
    }
}

pub(crate) fn mean_score(Estimate { mean, margin }: Estimate) -> String {
    format!("Its mean score is {mean:.1} ± {margin:.1} (95% interval).")
}
