//! `explore`: play the cave. Only what came before the first lapse counts, so how a guess turned
//! out makes no difference.

use crate::course::findings;
use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, refuse};
use crate::formats::cave::answer::{Marked, actions_in, judge};
use crate::formats::cave::transcript;
use crate::formats::json::{Json, Raw};
use crate::mistake::Mistake;
use crate::text::cave::remarks::remark;
use crate::text::{marks, questions};
use crate::work::Work;
use crate::wumpus::agents::play;
use crate::wumpus::judge::{Fault, Finding};
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{Action, Agent, Cave, Rules, Run, Square};

/// The most for a run that is unfinished or has a lapse, by how far it had soundly got.
const FLAWED: f64 = 0.75;

pub(crate) fn written(cave: &Cave, run: &Run) -> Raw {
    Raw::of(&match cave.rules() {
        Rules::Exercise => transcript::write(cave, run),
        Rules::Textbook => Vec::from_iter(run.actions().into_iter().map(Action::name)).join(", "),
    })
}

/// Actions may also be listed as `solve` gives them, where giving up is left unsaid.
fn text(cave: &Cave, answer: Json) -> Result<String> {
    let Ok(list) = answer.list() else { return answer.text() };
    if let Ok(lines) = list.iter().map(|line| line.text()).collect::<Result<Vec<_>>>()
        && !lines.is_empty()
    {
        return Ok(lines.join("\n"));
    }
    let action =
        |json: Json| match json.read::<(String, u8, u8)>("an action, a row and a column")? {
            (name, row, col) if name == "query" => {
                Ok(Action::Query(Square::new(row.into(), col.into())))
            }
            (name, row, col) if name == "shoot" => {
                Ok(Action::ShootAt(Square::new(row.into(), col.into())))
            }
            _ => refuse!("an action is \"query\" or \"shoot\""),
        };
    let actions: Vec<_> =
        list.into_iter().map(action).chain([Ok(Action::GiveUp)]).collect::<Result<_>>()?;
    Ok(transcript::write(cave, &Run::replay(cave, &actions)))
}

pub(crate) async fn played(cave: &Cave, answer: Json<'_>, work: &Work) -> Result<Vec<Action>> {
    Ok(actions_in(cave.rules(), &text(cave, answer)?, work).await)
}

/// How many squares other than the start the first `steps` of `run` visit.
pub(crate) fn reach(run: &Run, steps: usize) -> usize {
    Knowledge::after(run, steps).visited().len() - 1
}

pub(super) async fn mark(cave: &Cave, answer: Json<'_>, work: &Work) -> Result<Mark> {
    let Marked { cave: held_to, judgement, check } =
        judge(cave, &text(cave, answer)?, work).await?;
    if held_to.rules() != cave.rules() {
        return Ok(Mark::wrong(marks::wrong_rules()));
    }
    let run = &judgement.run;
    let (sound_steps, reason) = match (judgement.lapses.first(), &judgement.finding) {
        (Some(&(step, lapse)), _) => {
            let words = remark(&run.setting(), lapse, &run.steps()[step - 1]);
            (step - 1, marks::lapse(step, &words, lapse.is_guess()))
        }
        (None, Finding::Right(_)) => return Ok(Mark::right(marks::sound_run(false))),
        (None, Finding::Wrong { fault: Fault::Died(..), .. }) => {
            return Ok(Mark::right(marks::sound_run(true)));
        }
        (None, finding) => {
            let steps = check.step.map_or(usize::MAX, |step| step - 1).min(run.steps().len());
            let is_unread = matches!(finding, Finding::Wrong { fault: Fault::Unreadable(_), .. });
            let mistake =
                if is_unread { Mistake::Unreadable } else { findings::in_cave(&judgement) };
            (steps, (mistake, check.message))
        }
    };
    let model = play(cave, Agent::Logic, work).await?.run;
    let progress = fraction(reach(run, sound_steps), reach(&model, model.steps().len()));
    Ok(Mark::partial(FLAWED * progress, reason))
}

pub(super) async fn key(cave: &Cave, work: &Work) -> Result<Key> {
    let run = play(cave, Agent::Logic, work).await?.run;
    Ok(Key { answer: Some(written(cave, &run)), working: questions::run_key(&run) })
}
