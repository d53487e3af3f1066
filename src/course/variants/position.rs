//! Another position: a new cave, as many visited squares, and the sentence moved to squares that
//! play the same parts.

use super::Variant;
use super::cave::{draws, redrawn};
use super::parts::{moved, plain_verdict};
use crate::course::tasks::Question;
use crate::course::tasks::sentence::Asked;
use crate::course::tasks::squares::safe;
use crate::formats::Scenario;
use crate::formats::worksheet::{Dealing, Step};
use crate::text::logic::Naming;
use crate::work::Work;
use crate::wumpus::reasoning::{Inference, Knowledge, survey};
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::world::{Dice, Squares};
use crate::wumpus::{Cave, Setting, Square};

/// How many draws go into looking for the opposite verdict, which a small position may not have.
const DRAWS_FOR_OPPOSITE: usize = 150;
/// How many go into one aim, before another is taken.
const DRAWS_FOR_AIM: usize = 500;

/// Near a fixed start there are few positions, and so few answers. So version 2 first aims at a
/// square for the answer to turn on, each as likely as another, and moves the start to suit.
pub(super) async fn draw(
    like: &Step,
    original: &Cave,
    question: &Question,
    dealing: Dealing,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let original = &match question {
        Question::Chance(..) => reweighed(original, dealing, dice)?,
        _ => original.clone(),
    };
    let before = survey(original, like.visited()?).ok()?;
    let pattern = Pattern { like, original, question, before };
    if dealing == Dealing::Version2
        && let Some(focus) = pattern.focus()
        && let Some(variant) = pattern.draw(Some(focus), dice, work).await
    {
        return Some(variant);
    }
    pattern.draw(None, dice, work).await
}

/// What a variant must be like.
struct Pattern<'a> {
    like: &'a Step,
    original: &'a Cave,
    question: &'a Question,
    before: Knowledge,
}

impl Pattern<'_> {
    /// The square that the answer turns on.
    fn focus(&self) -> Option<Square> {
        let Some(asked) = asked(self.question) else { return hardest_safe(&self.before).first() };
        asked.squares().first().copied()
    }

    async fn draw(&self, focus: Option<Square>, dice: &mut Dice, work: &Work) -> Option<Variant> {
        let size = self.original.setting().size();
        let count = self.before.visited().len();
        let draws = draws(self.original);
        // If every student's verdict were the same, it could be copied.
        let may_turn =
            matches!(self.question, Question::Entails(asked) if asked.answer != Answer::Unknown);
        let turns = may_turn && dice.chance(0.5);
        let mut aim = None;
        for attempt in 0..draws {
            work.spend(1_000 * count + 20 * size.area()).await;
            if focus.is_some() && attempt % DRAWS_FOR_AIM == 0 {
                aim = dice.pick(&Squares::all(size));
            }
            let is_turning = turns && attempt < DRAWS_FOR_OPPOSITE.min(draws / 4);
            if let Some(setting) = self.setting(focus.zip(aim), dice)
                && let Some((cave, after)) = self.position(setting, attempt < draws / 2, dice)
                && aim.is_none_or(|aim| self.is_as_hard(&after, aim))
                && let Some((step, wanted)) = self.step(&after, is_turning, aim, dice)
                && let Some(variant) = Variant::moved(&step, Scenario::Cave(cave), work).await
                && let Some(question) = variant.question.as_deref()
                && asked(question).map(|asked| asked.answer) == wanted
                && (!is_prior(question) || is_prior(self.question))
            {
                return Some(variant);
            }
        }
        None
    }

    /// Its start is as far from the aim as it was from the focus.
    fn setting(&self, aiming: Option<(Square, Square)>, dice: &mut Dice) -> Option<Setting> {
        let setting = self.original.setting();
        let Some((focus, aim)) = aiming else { return Some(setting) };
        let distance = setting.start().distance(focus);
        let starts = setting.size().squares().filter(|start| start.distance(aim) == distance);
        setting.with_start(dice.pick(&starts.collect())?).ok()
    }

    /// A cave, and what is known from some connected squares of it. If it `is_cautious`, each was
    /// provably safe when it was entered.
    fn position(
        &self,
        setting: Setting,
        is_cautious: bool,
        dice: &mut Dice,
    ) -> Option<(Cave, Knowledge)> {
        let count = self.before.visited().len();
        let start = setting.start();
        if !is_cautious {
            let everywhere = Squares::all(setting.size());
            let mut visited = Squares::only(start);
            for _ in 1..count {
                visited.insert(dice.pick(&((visited.spread() & everywhere) - visited))?);
            }
            let cave = redrawn(self.original, setting, 0.0, visited, dice)?;
            let knowledge = survey(&cave, &Vec::from_iter(visited.iter())).ok()?;
            return Some((cave, knowledge));
        }
        let cave = redrawn(self.original, setting, 0.0, Squares::NONE, dice)?;
        let mut knowledge = survey(&cave, &[start]).ok()?;
        for _ in 1..count {
            let next = safe(&knowledge, Inference::Complete) - Squares::only(cave.gold());
            knowledge.survey(&cave, dice.pick(&next)?);
        }
        Some((cave, knowledge))
    }

    /// A start away from the walls has more squares round it to think about.
    fn is_as_hard(&self, after: &Knowledge, aim: Square) -> bool {
        let is_near = |count: fn(&Knowledge) -> usize| {
            count(after).abs_diff(count(&self.before)) <= (count(&self.before) / 4).max(1)
        };
        match self.question {
            Question::SafeSquares(_) => {
                hardest_safe(after).has(aim)
                    && is_near(|known| safe(known, Inference::Complete).len())
            }
            Question::Chance(..) => is_near(|known| {
                let everywhere = Squares::all(known.setting().size());
                ((known.breezy().spread() & everywhere) - known.clear()).len()
            }),
            _ => true,
        }
    }

    /// The step about `after`, and the verdict that it must have.
    fn step(
        &self,
        after: &Knowledge,
        is_turning: bool,
        aim: Option<Square>,
        dice: &mut Dice,
    ) -> Option<(Step, Option<Answer>)> {
        let mut step = self.like.clone();
        let task = step.task.as_mut()?;
        *task.visited_mut()? = after.visited().iter().collect();
        let Some(asked) = asked(self.question) else {
            return (squares_kind(after) == squares_kind(&self.before)).then_some((step, None));
        };
        let sentence = moved(&asked.sentence, [&self.before, after], is_turning, aim, dice)?;
        task.about_sentence_mut()?.sentence = asked.basis.notation().write(&sentence).into();
        let wanted = if is_turning { opposite(asked.answer) } else { asked.answer };
        let may_fit = plain_verdict(&sentence, after).is_none_or(|verdict| verdict == wanted);
        may_fit.then_some((step, Some(wanted)))
    }
}

/// A small position has few shapes, so with one pit chance most students would have one answer.
fn reweighed(cave: &Cave, dealing: Dealing, dice: &mut Dice) -> Option<Cave> {
    let percent = (cave.setting().pit_chance().value() * 100.0).round() as usize;
    let drawn = match dealing {
        Dealing::Version1 => {
            let stride = if percent >= 15 && percent.is_multiple_of(5) { 5 } else { 1 };
            (percent + stride * dice.below(5)).saturating_sub(2 * stride).clamp(1, 99)
        }
        // Some chances move by only a quarter as much as the pit chance does.
        Dealing::Version2 => 6 + dice.below(59),
    };
    let setting = cave.setting().with_pit_chance(drawn as f64 / 100.0).ok()?;
    Cave::new(setting, cave.wumpus(), cave.gold(), cave.pits()).ok()
}

fn asked(question: &Question) -> Option<&Asked> {
    match question {
        Question::Entails(asked) | Question::Chance(asked, _) => Some(asked),
        Question::Resolution(refutation) => Some(&refutation.asked),
        _ => None,
    }
}

/// Whether the pit chance, which the question states, would pass as its answer.
fn is_prior(question: &Question) -> bool {
    let Question::Chance(asked, chance) = question else { return false };
    asked.is_prior(*chance)
}

fn opposite(answer: Answer) -> Answer {
    if answer == Answer::Yes { Answer::No } else { Answer::Yes }
}

/// Those that take combining clues, or else all that are safe.
fn hardest_safe(knowledge: &Knowledge) -> Squares {
    let [plain, all] = [Inference::Local, Inference::Complete].map(|by| safe(knowledge, by));
    if all == plain { all } else { all - plain }
}

/// Whether any square is safe, whether one takes combining clues, and whether anything is sensed.
fn squares_kind(knowledge: &Knowledge) -> [bool; 3] {
    let [plain, all] = [Inference::Local, Inference::Complete].map(|by| safe(knowledge, by));
    [all.is_empty(), all != plain, (knowledge.breezy() | knowledge.smelly()).is_empty()]
}
