//! A student's run: the exercise's transcript, or the textbook's actions.

pub(crate) mod actions;
mod transcript;
mod written;

use self::written::Written;
use crate::check::Check;
use crate::error::Result;
use crate::formats::input;
use crate::formats::reading::{skipped_lines, source};
use crate::text;
use crate::work::Work;
use crate::wumpus::judge::{self, AnswerLine, Finding, Judgement};
use crate::wumpus::{Action, Cave, Outcome, Rules};

const FACING_NORTH: &str = " These actions would win if the robot started facing north, but here \
    it starts facing east: put a left turn in front.";

pub(crate) struct Marked {
    /// The cave by the rules that the answer was held to.
    pub cave: Cave,
    pub judgement: Judgement,
    pub check: Check,
}

pub(crate) async fn judge(cave: &Cave, answer: &str, work: &Work) -> Result<Marked> {
    let answer = input::admit(answer)?;
    let unwrapped = source::unwrapped(answer, work).await;
    // `grid.pl` keeps the exercise's rules in any cave, so a transcript is always held to those.
    let rules = if transcript::is_one(&unwrapped) { Rules::Exercise } else { cave.rules() };
    let cave =
        Cave::new(cave.setting().with_rules(rules), cave.wumpus(), cave.gold(), cave.pits())?;
    let Written { entries, lines } = read(rules, &unwrapped, work).await;
    let judgement = judge::check(&cave, entries.iter().cloned(), work).await;
    let mut check = text::cave::answer::check(&judgement);
    if rules == Rules::Textbook && judgement.run.outcome() != Some(Outcome::Gold) {
        let turned = std::iter::once(Ok(AnswerLine::Act(Action::Left, None))).chain(entries);
        if judge::check(&cave, turned, work).await.run.outcome() == Some(Outcome::Gold) {
            check.message += FACING_NORTH;
        }
    }
    if let Some((line, claimed)) = claimed_score(&unwrapped).filter(|_| check.ok)
        && judgement.run.score().is_some_and(|score| score != claimed)
    {
        check.message += &format!(" But line {line} gives the score as {claimed}.");
    }
    if !matches!(judgement.finding, Finding::Wrong { .. }) {
        check.message += &skipped_lines(answer, &lines, work).await;
    }
    Ok(Marked { cave, judgement, check })
}

/// The score on the last line, with that line's number.
fn claimed_score(text: &str) -> Option<(usize, i32)> {
    let (before, last) = text.trim_end().rsplit_once('\n')?;
    let last = input::head(last, 200).to_ascii_lowercase();
    let (_, rest) = last.split_once("score")?;
    let line = before.bytes().filter(|&byte| byte == b'\n').count() + 2;
    Some((line, rest.trim_matches(|c: char| " :=.".contains(c)).parse().ok()?))
}

/// The actions in `answer`, as far as they can be read, whether or not they are wise.
pub(crate) async fn actions_in(rules: Rules, answer: &str, work: &Work) -> Vec<Action> {
    let entries = read(rules, &source::unwrapped(answer, work).await, work).await.entries;
    let action =
        |entry| if let Ok(AnswerLine::Act(action, _)) = entry { Some(action) } else { None };
    entries.into_iter().map_while(action).collect()
}

async fn read(rules: Rules, text: &str, work: &Work) -> Written {
    match rules {
        Rules::Exercise => transcript::read(text, work).await,
        Rules::Textbook => actions::read(text, work).await,
    }
}
