//! Why an answer got its mark. A reason says what is wrong, and leaves the right answer unsaid.

use super::search::Instance;
use super::words::{counted, grouped, listed, sentence};
use crate::error::Error;
use crate::mistake::Mistake;
use crate::wumpus::Square;
use crate::wumpus::reasoning::{Inference, Knowledge, Status};
use crate::wumpus::working::verdict::Answer;

/// The kind of mistake, and a message about this one.
pub(crate) type Reason = (Mistake, String);

pub(crate) const ONE_WAY: &str = "with one try, a move in the cave cannot be taken back";
pub(crate) const FINAL: &str = "this answer is final, and can no longer be changed";
pub(crate) const CUT_SHORT: &str = "the clock stopped the program before it had used up its steps. \
    Try again when this computer is less busy";
pub(crate) const ALL_SECRET: &str =
    "all its puzzles are secret, so only your instructor can mark it. Test tries others like them";
pub(crate) const BEYOND_NOTHING: &str =
    "The harder ones count for more, and those that need no work earn nothing.";
pub(crate) const ENTAILED: &str = "Right: it holds in every cave that fits the percepts.";
pub(crate) const REFUTED: &str = "Right: it fails in every cave that fits the percepts.";
pub(crate) const UNKNOWN: &str =
    "Right: it holds in some caves that fit the percepts, and fails in others.";

/// To two decimals at most.
pub(crate) fn points(points: f64) -> String {
    // Adding zero turns the -0 of an empty sum into 0.
    ((points * 100.0).round() / 100.0 + 0.0).to_string()
}

pub(crate) fn worth(earned: f64) -> String {
    format!("{} {}", points(earned), if earned == 1.0 { "point" } else { "points" })
}

pub(crate) fn blank() -> Reason {
    (Mistake::Blank, "There is no answer.".into())
}

pub(crate) fn unreadable(error: &Error) -> Reason {
    (Mistake::Unreadable, format!("This answer cannot be read. {}", sentence(error)))
}

pub(crate) fn unfinished() -> Reason {
    (Mistake::StoppedShort, "This answer is not finished, so you still have your try.".into())
}

pub(crate) fn unmarked(error: &Error) -> Reason {
    (Mistake::Unmarked, format!("This was not marked. {}", sentence(error)))
}

pub(crate) fn wrong_rules() -> Reason {
    (Mistake::OtherRules, "This is a transcript, but here the robot walks.".into())
}

pub(crate) fn sound_run(has_died: bool) -> String {
    let luck = if has_died { " The risk was fair, and bad luck costs nothing." } else { "" };
    format!("Right: every step was justified.{luck}")
}

pub(crate) fn lapse(step: usize, remark: &str, is_guess: bool) -> Reason {
    let kind = if is_guess { Mistake::NeedlessGuess } else { Mistake::Lapse };
    (kind, format!("Move {step}: {remark}."))
}

pub(crate) fn all_safe(knowledge: &Knowledge, safe: &[Square]) -> String {
    match safe {
        [] => "Right: no unvisited square is provably safe.".into(),
        [only] => format!("Right: only {} is provably safe.", knowledge.setting().label(*only)),
        _ => format!("Right: {} are provably safe.", knowledge.setting().labels(safe, "and")),
    }
}

pub(crate) fn not_safe(knowledge: &Knowledge, square: Square) -> Reason {
    let label = knowledge.setting().label(square);
    if knowledge.visited().has(square) {
        return (Mistake::ListsVisited, format!("{label} has been visited already."));
    }
    let hazards = [
        (!knowledge.clear().has(square), "a pit"),
        (knowledge.suspects(Inference::Complete).has(square), "the wumpus"),
    ];
    let hazards = listed(hazards.iter().filter(|(may_be, _)| *may_be).map(|(_, name)| name), "or");
    let kind = match knowledge.status(square) {
        Status::Deadly => Mistake::TrustsDeadly,
        _ => Mistake::TrustsUnproved,
    };
    (kind, format!("{label} is not provably safe: the percepts do not rule out {hazards} there."))
}

pub(crate) fn missed_safe(count: usize, needs_combining: bool) -> Reason {
    let missing = format!("You have missed {}.", counted(count, "safe square"));
    match needs_combining {
        true => (
            Mistake::CluesUncombined,
            format!("{missing} There is only one wumpus, so each stench limits where it can be."),
        ),
        false => (
            Mistake::MissesSafe,
            format!("{missing} No breeze rules out a pit next door, and no stench the wumpus."),
        ),
    }
}

pub(crate) fn wrong_verdict(given: Answer) -> Reason {
    let (kind, words) = match given {
        Answer::Yes => (
            Mistake::SaysEntailed,
            "It is not entailed: some cave fits all the percepts and makes it false.",
        ),
        Answer::No => (
            Mistake::SaysRefuted,
            "It is not refuted: some cave fits all the percepts and makes it true.",
        ),
        Answer::Unknown => (
            Mistake::SaysUnknown,
            "The percepts do settle it. Try to draw one cave that fits them where it is true, and \
             one where it is false.",
        ),
    };
    (kind, words.into())
}

pub(crate) fn right_chance(chance: f64) -> String {
    format!("Right: the chance is {chance:.3}.")
}

pub(crate) fn prior_chance() -> Reason {
    (Mistake::PriorChance, "That is the chance of a pit before anything is sensed.".into())
}

pub(crate) fn opposite_chance() -> Reason {
    (Mistake::OppositeChance, "That is the chance that the sentence is false.".into())
}

pub(crate) fn wrong_chance(is_high: bool, is_close: bool) -> Reason {
    let (kind, side) = if is_high { (Mistake::TooHigh, "high") } else { (Mistake::TooLow, "low") };
    match is_close {
        true => (Mistake::NearChance, format!("That is a little too {side}.")),
        false => (
            kind,
            format!(
                "That is too {side}. Weigh each model that fits the percepts, and divide the \
                 weight of those where the sentence holds by the weight of them all."
            ),
        ),
    }
}

pub(crate) fn refuted(steps: usize) -> String {
    let reach = if steps == 1 { "reaches" } else { "reach" };
    format!("Right: {} {reach} the empty clause.", counted(steps, "resolution step"))
}

pub(crate) fn not_given(clause: &str) -> Reason {
    let words =
        format!("{clause} is a clause of neither the knowledge base nor the negated sentence.");
    (Mistake::AssumesClause, words)
}

pub(crate) fn not_resolvent([left, right]: [String; 2], claimed: &str, why: &str) -> Reason {
    (Mistake::WrongResolvent, format!("{left} and {right} do not give {claimed}. {why}"))
}

pub(crate) fn no_empty_clause() -> Reason {
    (
        Mistake::Unfinished,
        "Every step so far is sound, but the empty clause has not been reached.".into(),
    )
}

pub(crate) fn right_order(count: usize) -> String {
    format!("Right: the search can expand {} in that order.", counted(count, "state"))
}

pub(crate) fn not_next(instance: &Instance, index: usize, state: usize, why: &str) -> Reason {
    (Mistake::WrongNode, format!("Expansion {} is not {}. {why}", index + 1, instance.named(state)))
}

pub(crate) fn not_in_frontier(instance: &Instance, index: usize, state: usize) -> Reason {
    let why = match instance.space().is_goal[state] {
        true => "It is the goal, which is never expanded.",
        false => "It is not in the frontier then, or the search has ended.",
    };
    (Mistake::NotInFrontier, not_next(instance, index, state, why).1)
}

pub(crate) fn too_few_states(given: usize, count: usize) -> Reason {
    (Mistake::Unfinished, format!("Right so far, but that is {given} of the {count} states."))
}

pub(crate) fn too_many_states(count: usize) -> Reason {
    (Mistake::TooManyStates, format!("Those are right, but only the first {count} were asked for."))
}

pub(crate) fn uses_true_cost() -> Reason {
    (
        Mistake::UsesTrueCost,
        "true_cost is what a heuristic estimates, so it may not be used.".into(),
    )
}

pub(crate) fn inadmissible(witness: &str) -> Reason {
    (Mistake::Inadmissible, format!("It is not admissible. {witness}"))
}

pub(crate) fn negative_at_goal() -> Reason {
    (Mistake::NotZeroAtGoal, "It is below 0 at the goal, so A* stops at a slower schedule.".into())
}

pub(crate) fn effort(expanded: usize, most: usize) -> String {
    format!(
        "it is admissible, and A* expands {} where {} are allowed.",
        counted(expanded, "node"),
        grouped(most)
    )
}

pub(crate) fn too_weak(expanded: usize, most: usize) -> Reason {
    let effort = effort(expanded, most);
    (
        Mistake::TooWeak,
        format!("Not enough: {effort} Count more of the time that cannot be avoided."),
    )
}

pub(crate) fn passed(passed: usize, total: usize) -> String {
    format!("It passes {} of {}.", grouped(passed), counted(total, "puzzle"))
}

pub(crate) fn mean_score(mean: f64, caves: usize, [low, high]: [f64; 2]) -> String {
    let caves = counted(caves, "cave");
    format!(
        "Its mean score in {caves} is {mean:.1}, where {low} earns nothing and {high} earns all."
    )
}

pub(crate) fn on_a_secret(mistake: &str) -> String {
    format!("On a secret puzzle: {}.", mistake.to_lowercase())
}

pub(crate) fn secrets_count(count: usize) -> String {
    format!(
        "Your instructor's mark takes in {} too, and may differ.",
        counted(count, "secret puzzle")
    )
}

pub(crate) fn own_puzzle() -> Reason {
    let words = "The program defines its own toys, capacity or limit, so it cannot be tested on \
                 others. Leave those to the page.";
    (Mistake::OwnPuzzle, words.into())
}

pub(crate) fn wrong_language() -> Reason {
    (Mistake::WrongLanguage, "The program is not in the language that was asked for.".into())
}

pub(crate) fn given_to_all(comment: &str) -> String {
    with_comment("Everyone is given full marks for this task.", comment)
}

pub(crate) const MARKED: &str = "The marker has set this mark.";

pub(crate) fn by_hand(comment: &str, found: &str) -> String {
    with_comment(&format!("{MARKED} The page had said: {found}"), comment)
}

/// `s123, step 2: 1.5 points. Comment: …`. With no `owner`, it is for everyone.
pub(crate) fn ruling(owner: &str, step: usize, earned: Option<f64>, comment: &str) -> String {
    let owner = if owner.is_empty() { "Everyone" } else { owner };
    let earned = earned.map_or("the page's mark".into(), worth);
    with_comment(&format!("{owner}, step {step}: {earned}."), comment)
}

pub(crate) fn with_comment(message: &str, comment: &str) -> String {
    if comment.is_empty() { message.into() } else { format!("{message} Comment: {comment}") }
}

/// A headline and its detail, as is the next.
pub(crate) fn step_changed(step: usize, students: usize) -> (String, String) {
    let detail = format!(
        "{} answered it with another puzzle or task, so its marks may be wrong. Undo the change, \
         or go back to the version that you handed out.",
        counted(students, "student")
    );
    (format!("Step {step} has changed."), detail)
}

pub(crate) fn step_added(step: usize, students: usize) -> (String, String) {
    let who = counted(students, "student");
    (format!("Step {step} is new."), format!("{who} did not have it, and so got nothing for it."))
}

pub(crate) fn right_path(found: Option<(String, String)>) -> String {
    found.map_or("Right: it finds no path.".into(), |(path, cost)| {
        format!("It returns {path}, at a cost of {cost}.")
    })
}

/// `shared` is as much of the answer as is right.
pub(crate) fn other_path(shared: &str) -> Reason {
    let words = format!("That is a path, but the one that it returns leaves yours after {shared}.");
    (Mistake::OtherPath, words)
}

pub(crate) fn finds_a_path() -> Reason {
    (Mistake::MissesPath, "It does find a path.".into())
}
