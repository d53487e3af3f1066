//! Another position: a new cave, as many visited squares, and the sentence moved to squares that
//! play the same parts.

use super::Variant;
use super::cave::{draws, redrawn};
use crate::course::tasks::Question;
use crate::course::tasks::sentence::{Asked, TOLERANCE};
use crate::course::tasks::squares::safe;
use crate::formats::Scenario;
use crate::formats::worksheet::Step;
use crate::logic::{Sentence, Symbol};
use crate::work::Work;
use crate::wumpus::reasoning::{Inference, Knowledge, survey};
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::working::{Letter, Vocabulary};
use crate::wumpus::world::{Dice, Squares};
use crate::wumpus::{Cave, Square};

/// How many draws go into looking for the opposite verdict, which a small position may not have.
const DRAWS_FOR_OPPOSITE: usize = 150;

pub(super) async fn draw(
    like: &Step,
    original: &Cave,
    question: &Question,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let original = &match question {
        Question::Chance(..) => reweighed(original, dice)?,
        _ => original.clone(),
    };
    let before = survey(original, like.visited()?).ok()?;
    let count = before.visited().len();
    let draws = draws(original);
    // If every student's verdict were the same, it could be copied.
    let may_turn = matches!(question, Question::Entails(asked) if asked.answer != Answer::Unknown);
    let turns = may_turn && dice.chance(0.5);
    for attempt in 0..draws {
        work.spend(1_000 * count + 20 * original.setting().size().area()).await;
        let is_turning = turns && attempt < DRAWS_FOR_OPPOSITE.min(draws / 4);
        let Some((cave, after)) = position(original, count, attempt < draws / 2, dice) else {
            continue;
        };
        let mut step = like.clone();
        let task = step.task.as_mut()?;
        *task.visited_mut()? = after.visited().iter().collect();
        let wanted = match asked(question) {
            None if squares_kind(&after) != squares_kind(&before) => continue,
            None => None,
            Some(asked) => {
                let Some(sentence) = moved(&asked.sentence, [&before, &after], is_turning, dice)
                else {
                    continue;
                };
                task.about_sentence_mut()?.sentence = asked.base.vocabulary.write(&sentence).into();
                let wanted = if is_turning { opposite(asked.answer) } else { asked.answer };
                if plain_verdict(&sentence, &after).is_some_and(|verdict| verdict != wanted) {
                    continue;
                }
                Some(wanted)
            }
        };
        let variant = Variant::moved(&step, Scenario::Cave(cave), work).await;
        let verdict = |variant: &Variant| Some(asked(variant.question.as_deref()?)?.answer);
        let is_giveaway = |variant: &Variant| {
            variant.question.as_deref().is_some_and(is_prior) && !is_prior(question)
        };
        if let Some(variant) =
            variant.filter(|variant| verdict(variant) == wanted && !is_giveaway(variant))
        {
            return Some(variant);
        }
    }
    None
}

/// A small position has few shapes, so with one pit chance most students would have one answer.
/// A round chance stays round.
fn reweighed(cave: &Cave, dice: &mut Dice) -> Option<Cave> {
    let percent = (cave.setting().pit_chance().value() * 100.0).round() as usize;
    let stride = if percent >= 15 && percent.is_multiple_of(5) { 5 } else { 1 };
    let drawn = (percent + stride * dice.below(5)).saturating_sub(2 * stride).clamp(1, 99);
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
    (chance - asked.base.inquiry.setting.pit_chance().value()).abs() <= TOLERANCE
}

fn opposite(answer: Answer) -> Answer {
    if answer == Answer::Yes { Answer::No } else { Answer::Yes }
}

/// A cave, and what is known from `count` connected squares of it. If it `is_cautious`, each was
/// provably safe when it was entered.
fn position(
    original: &Cave,
    count: usize,
    is_cautious: bool,
    dice: &mut Dice,
) -> Option<(Cave, Knowledge)> {
    let everywhere = Squares::all(original.setting().size());
    let start = original.start();
    if !is_cautious {
        let mut visited = Squares::only(start);
        for _ in 1..count {
            visited.insert(dice.pick(&((visited.spread() & everywhere) - visited))?);
        }
        let cave = redrawn(original, 0.0, visited, dice)?;
        let knowledge = survey(&cave, &Vec::from_iter(visited.iter())).ok()?;
        return Some((cave, knowledge));
    }
    let cave = redrawn(original, 0.0, Squares::NONE, dice)?;
    let mut knowledge = survey(&cave, &[start]).ok()?;
    for _ in 1..count {
        let next = safe(&knowledge, Inference::Complete) - Squares::only(cave.gold());
        knowledge.survey(&cave, dice.pick(&next)?);
    }
    Some((cave, knowledge))
}

/// Whether any square is safe, whether one takes combining clues, and whether anything is sensed.
fn squares_kind(knowledge: &Knowledge) -> [bool; 3] {
    let [plain, all] = [Inference::Local, Inference::Complete].map(|by| safe(knowledge, by));
    [all.is_empty(), all != plain, (knowledge.breezy() | knowledge.smelly()).is_empty()]
}

/// The part that a symbol plays in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Part {
    is_visited: bool,
    is_near: bool,
    truth: Option<bool>,
    /// Beside a breeze or a stench that it could explain.
    is_warned: bool,
    /// One quiet neighbour does not settle it.
    needs_combining: bool,
}

/// All that [`Part`]s are read from, worked out once for a position.
struct Parts<'a> {
    knowledge: &'a Knowledge,
    near: Squares,
    pits: Squares,
    /// Each where its hazard is plainly absent, and where a warning is beside it.
    no_pit: [Squares; 2],
    no_wumpus: [Squares; 2],
}

impl<'a> Parts<'a> {
    fn of(knowledge: &'a Knowledge) -> Self {
        let visited = knowledge.visited();
        let clues = |felt: Squares| [visited | (visited - felt).spread(), felt.spread()];
        Self {
            knowledge,
            near: visited.spread(),
            pits: knowledge.certain_pits(),
            no_pit: clues(knowledge.breezy()),
            no_wumpus: clues(knowledge.smelly()),
        }
    }

    fn part(&self, letter: Letter, square: Square) -> Part {
        let known = self.knowledge;
        let is_visited = known.visited().has(square);
        let hazard = |[plain, warned]: &[Squares; 2], is_absent: bool, is_there: bool| {
            let truth = (is_absent || is_there).then_some(is_there);
            (truth, warned.has(square), !plain.has(square))
        };
        let pit = hazard(&self.no_pit, known.clear().has(square), self.pits.has(square));
        let wumpus = hazard(
            &self.no_wumpus,
            !known.lairs().has(square),
            known.certain_wumpus() == Some(square),
        );
        let (truth, is_warned, needs_combining) = match letter {
            Letter::Pit => pit,
            Letter::Wumpus => wumpus,
            Letter::Breeze => (is_visited.then(|| known.breezy().has(square)), false, false),
            Letter::Stench => (is_visited.then(|| known.smelly().has(square)), false, false),
            Letter::Safe => {
                let is_deadly = pit.0 == Some(true) || wumpus.0 == Some(true);
                let is_settled = is_deadly || (pit.0.is_some() && wumpus.0.is_some());
                (is_settled.then_some(!is_deadly), pit.1 || wumpus.1, pit.2 || wumpus.2)
            }
        };
        Part { is_visited, is_near: self.near.has(square), truth, is_warned, needs_combining }
    }
}

/// The verdict, if each symbol is settled by itself. It saves asking the solver of every draw.
fn plain_verdict(sentence: &Sentence, knowledge: &Knowledge) -> Option<Answer> {
    let parts = Parts::of(knowledge);
    let truth = |symbol: Symbol| {
        let (letter, square) = Vocabulary(knowledge.setting()).meaning(symbol);
        parts.part(letter, square).truth
    };
    let is_settled = sentence.symbols().into_iter().all(|symbol| truth(symbol).is_some());
    let holds = || sentence.holds(&|symbol| truth(symbol) == Some(true));
    is_settled.then(|| if holds() { Answer::Yes } else { Answer::No })
}

/// Each square goes to one of its own, whose symbols play the same parts. If it `is_turning`, a
/// settled symbol may be settled the other way.
fn moved(
    sentence: &Sentence,
    positions: [&Knowledge; 2],
    is_turning: bool,
    dice: &mut Dice,
) -> Option<Sentence> {
    let [before, after] = positions.map(Parts::of);
    let setting = positions[0].setting();
    let vocabulary = Vocabulary(setting);
    let meanings: Vec<_> =
        sentence.symbols().into_iter().map(|one| vocabulary.meaning(one)).collect();
    let is_alike = |old: Part, new: Part| {
        let outline = |part: Part| (part.is_visited, part.is_near, part.truth.is_some());
        if is_turning { outline(old) == outline(new) } else { old == new }
    };
    let mut places = Vec::<(Square, Square)>::new();
    let mut free = Squares::all(setting.size());
    for &(_, old) in &meanings {
        if places.iter().all(|&(placed, _)| placed != old) {
            let own = meanings.iter().filter(|(_, square)| *square == old);
            let parts: Vec<_> =
                own.map(|&(letter, _)| (letter, before.part(letter, old))).collect();
            let fits = |&new: &Square| {
                parts.iter().all(|&(letter, part)| is_alike(part, after.part(letter, new)))
            };
            let new = dice.pick(&free.iter().filter(fits).collect())?;
            free.remove(new);
            places.push((old, new));
        }
    }
    Some(sentence.renamed(&|symbol| {
        let (letter, old) = vocabulary.meaning(symbol);
        let new = places.iter().find(|&&(placed, _)| placed == old).map_or(old, |&(_, new)| new);
        vocabulary.symbol(letter, new)
    }))
}
