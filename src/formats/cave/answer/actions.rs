//! The textbook's actions in the usual spellings, alone or in a simulator's log.

use super::written::{Written, is_shell_prompt};
use crate::error::{Error, invalid};
use crate::formats::input::{self, Line, is_one_of, label_words};
use crate::text::words::quoted;
use crate::work::Work;
use crate::wumpus::Action;
use crate::wumpus::judge::AnswerLine;

const SPELLINGS: [(Action, &str); 6] = [
    (Action::Forward, "forward forwards fwd ahead advance f"),
    (Action::Left, "left l"),
    (Action::Right, "right r"),
    (Action::Grab, "grab grabs grabbed pick pickup picked take grabgold g"),
    (Action::Shoot, "shoot shoots shot fire fired shootarrow s"),
    (Action::Climb, "climb climbs climbed exit leave climbout c"),
];
const MOVING: &str = "move moves moved moving go goes walk";
const FILLERS: &str = "turn turns turned turning rotate step action actions last agent robot the \
    an a up out gold arrow cave of then and at to try face north south east west";
/// What follows one of these reports on the run, and may say "left" or "right" without acting.
const REPORTS: &str = "direction dir facing orientation heading percept percepts score arrows";

pub(super) async fn read(text: &str, work: &Work) -> Written {
    let mut written = Written::default();
    for line in input::lines(text).map(Line::uncommented) {
        work.spend(10 * line.cost()).await;
        let acts = acting_part(line.text);
        if is_meant_as_actions(line.text, acts, &written) {
            read_line(line.number, acts, &mut written, work).await;
        }
        if written.has_failed() {
            break;
        }
    }
    written
}

/// The one action that `text` names, as a program gives it.
pub(crate) fn named(text: &str) -> crate::Result<Action> {
    let words = label_words(text);
    let action = words.iter().find_map(|word| action(word));
    action.filter(|_| words.iter().all(|word| is_known(word))).ok_or_else(|| no_action(text))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_meant_as_actions(line: &str, acts: &str, written: &Written) -> bool {
    let first_words: Vec<&str> = words(acts).take(50).collect();
    let parts = || first_words.iter().flat_map(|word| label_words(word));
    let named: Vec<Action> = parts().filter_map(action).collect();
    let is_menu = line.contains(':')
        && named.len() == Action::TEXTBOOK.len()
        && Action::TEXTBOOK.iter().all(|action| named.contains(action))
        && written.entries.is_empty();
    let last = written.entries.last();
    let has_climbed = matches!(last, Some(Ok(AnswerLine::Act(Action::Climb, _))));
    let is_step_number = line.trim().parse() == Ok(written.entries.len() + 1);
    if is_shell_prompt(line) || is_menu || is_step_number || (has_climbed && first_words.len() > 3)
    {
        return false;
    }
    // `Move to (2,1)`, a row of numbers, or a lone word among actions is a slip, not a remark.
    let is_slip = !line.contains([':', '=', '|'])
        && !first_words.is_empty()
        && (parts().next().is_none_or(|first| is_one_of(first, MOVING))
            || (last.is_some() && first_words.len() == 1));
    !named.is_empty()
        || first_words.iter().any(|word| is_initials(word))
        || (is_slip && !has_climbed)
}

async fn read_line(line: usize, acts: &str, written: &mut Written, work: &Work) {
    let mut rest = acts;
    let entries_before = written.entries.len();
    let mut numbers_in_a_row = 0;
    while let Some(start) = rest.find(char::is_alphanumeric).filter(|_| !written.has_failed()) {
        work.spend(500).await;
        let word = words(rest).next().unwrap_or_default();
        let is_after_action =
            rest[..start].trim().is_empty() && written.entries.len() > entries_before;
        rest = &rest[start + word.len()..];
        // A step's number and a square may stand by an action. A count or a route may not.
        numbers_in_a_row = if word.parse::<u32>().is_ok() { numbers_in_a_row + 1 } else { 0 };
        let is_count = is_after_action && !rest.starts_with(['.', ')', ':', ',']);
        let parts = if is_initials(word) {
            word.split_inclusive(|_| true).collect()
        } else {
            label_words(word)
        };
        if numbers_in_a_row > 4 {
            written.push(line, Err(no_action(acts.trim())));
        } else if word.chars().all(char::is_alphabetic) && parts.iter().all(|part| is_known(part)) {
            for action in parts.into_iter().filter_map(action) {
                written.push(line, Ok(AnswerLine::Act(action, None)));
            }
        } else if numbers_in_a_row == 0 || is_count {
            written.push(line, Err(no_action(word)));
        }
    }
    if written.entries.len() == entries_before {
        written.push(line, Err(no_action(acts.trim())));
    }
}

/// The part of a line that may hold actions: after its label, and before any report.
fn acting_part(line: &str) -> &str {
    let opening = input::head(line, 400).to_ascii_lowercase();
    let labelled =
        opening.find("action").and_then(|at| line[at + 6..].trim_start().strip_prefix([':', '=']));
    if let Some(rest) = labelled {
        return if rest.contains([':', '=']) {
            rest.split([',', ';', '|']).next().unwrap_or(rest)
        } else {
            rest
        };
    }
    let is_report = |word: &&str| label_words(word).iter().any(|part| is_one_of(part, REPORTS));
    let report = words(input::head(line, 400)).find(is_report).and_then(|word| line.find(word));
    let line = &line[..report.unwrap_or(line.len())];
    let acts =
        |label: &str| words(label).take(50).any(|word| word.len() > 1 && action(word).is_some());
    match line.split_once([':', '=']) {
        _ if line.trim_start().starts_with("?-") => "",
        Some((label, rest)) if !acts(label) => rest,
        Some((label, _)) if line[label.len()..].starts_with(':') => label,
        _ => line,
    }
}

fn action(word: &str) -> Option<Action> {
    let is_prefix = |verb: &&str| word.get(..verb.len()).is_some_and(|head| is_one_of(head, verb));
    let verb = ["turn", "go", "move"].into_iter().find(is_prefix).unwrap_or_default();
    let name = &word[verb.len()..];
    let is_spelt = |&(_, known): &(Action, &str)| {
        is_one_of(name, known) && (verb.is_empty() || name.len() > 1)
    };
    SPELLINGS.into_iter().find(is_spelt).map(|(action, _)| action)
}

fn is_known(word: &str) -> bool {
    action(word).is_some() || is_one_of(word, MOVING) || is_one_of(word, FILLERS)
}

/// `FLFFG`.
fn is_initials(word: &str) -> bool {
    (3..10_000).contains(&word.len()) && word.chars().all(|letter| "FLRGSC".contains(letter))
}

fn no_action(text: &str) -> Error {
    invalid!("{} is not forward, left, right, grab, shoot or climb", quoted(text))
}
