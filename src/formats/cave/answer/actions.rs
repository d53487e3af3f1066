//! The textbook's actions in the usual spellings, alone or in a simulator's log.

use super::{Written, is_shell_prompt};
use crate::error::invalid;
use crate::formats::input::{self, Line, is_one_of, label_words};
use crate::text::words::quoted;
use crate::work::Work;
use crate::wumpus::Action;
use crate::wumpus::judge::Entry;

const SPELLINGS: [(Action, &str); 6] = [
    (Action::Forward, "forward forwards fwd ahead advance f"),
    (Action::Left, "left l"),
    (Action::Right, "right r"),
    (Action::Grab, "grab grabs grabbed pick pickup picked take grabgold g"),
    (Action::Shoot, "shoot shoots shot fire fired shootarrow s"),
    (Action::Climb, "climb climbs climbed exit leave climbout c"),
];
const FILLERS: &str = "move moves moved moving go goes turn turns turned turning rotate walk step \
    action actions last agent robot the an a up out gold arrow cave of then and at to";
/// A line with one of these reports on the run, and may say "left" or "right" without acting.
const REPORTS: &str = "direction dir facing orientation heading percept percepts score arrows";

pub(super) async fn read(text: &str, work: &Work) -> Written {
    let mut written = Written::default();
    for line in input::lines(text).map(Line::uncommented) {
        work.spend(10 * line.cost()).await;
        let acts = acting_part(line.text);
        let words = || acts.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let has_action = words().take(50).flat_map(label_words).any(|word| action(word).is_some());
        let is_under_way = written
            .entries
            .last()
            .is_some_and(|last| !matches!(last, Ok(Entry::Act(Action::Climb, _))));
        // Between two actions, a lone word or a row of numbers is a slip rather than a remark.
        let is_slip = is_under_way
            && !line.text.contains([':', '=', '|'])
            && (words().count() == 1 || !acts.contains(char::is_alphabetic));
        if is_shell_prompt(line.text) || !(has_action || is_slip) {
            continue;
        }
        let mut rest = acts;
        let entries_before = written.entries.len();
        while let Some(start) = rest.find(char::is_alphanumeric) {
            work.spend(500).await;
            let length =
                rest[start..].find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len() - start);
            let (gap, word) = (&rest[..start], &rest[start..start + length]);
            rest = &rest[start + length..];
            // A square or a step's number may stand anywhere, but `forward 2` is not understood.
            let is_count = gap.trim().is_empty()
                && written.entries.len() > entries_before
                && !rest.starts_with(['.', ')', ':', ',']);
            let is_placed = word.parse::<u32>().is_ok() && has_action && !is_count;
            let parts = label_words(word);
            let is_known = |part: &&str| action(part).is_some() || is_one_of(part, FILLERS);
            if !is_placed && (!word.chars().all(char::is_alphabetic) || !parts.iter().all(is_known))
            {
                let word = quoted(word);
                let fault = invalid!("{word} is not forward, left, right, grab, shoot or climb");
                written.push(line.number, Err(fault));
            } else if let Some(action) = parts.into_iter().find_map(action) {
                written.push(line.number, Ok(Entry::Act(action, None)));
            }
            if written.has_failed() {
                return written;
            }
        }
    }
    written
}

/// The part of a line that may hold actions: what follows its label, and nothing of a report.
fn acting_part(line: &str) -> &str {
    let is_report = |part: &str| {
        let head = input::head(part, 200);
        label_words(head).into_iter().any(|word| is_one_of(word, REPORTS))
    };
    let label =
        line.as_bytes().windows(6).take(400).position(|six| six.eq_ignore_ascii_case(b"action"));
    let labelled = label.and_then(|at| line[at + 6..].trim_start().strip_prefix([':', '=']));
    match (labelled, line.split_once([':', '='])) {
        (Some(rest), _) => {
            let first = rest.split([',', ';', '|']).next().unwrap_or(rest);
            if rest.contains([':', '=']) { first } else { rest }
        }
        _ if is_report(line) || line.trim_start().starts_with("?-") => "",
        (_, Some((label, rest)))
            if !label_words(label).into_iter().any(|w| w.len() > 1 && action(w).is_some()) =>
        {
            rest
        }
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
