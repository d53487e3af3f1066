//! The same sentences in disguise: other symbols, some with their signs flipped, in another order.
//!
//! A key plays no part in what is drawn, since a student's copy may not have it.

use std::collections::BTreeSet;

use super::Variant;
use crate::formats::Scenario;
use crate::formats::worksheet::{Step, Task};
use crate::logic::{Literal, Names, Sentence, Symbol};
use crate::sentences::Sentences;
use crate::text::logic::{Naming, tasks};
use crate::work::Work;
use crate::wumpus::working::Vocabulary;
use crate::wumpus::world::Dice;
use crate::wumpus::{Cave, Square};

/// None could be taken for a truth value, a connective, a digit or a sentence's number.
const LETTERS: &str = "ABCDEGHJKLMNPQSUWXYZ";

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last + 1));
    }
    items
}

pub(super) async fn draw(
    mut step: Step,
    original: &Sentences,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let mut names = original.names().clone();
    let asked = step.task.as_ref().and_then(Task::sentence).and_then(|text| names.learn(text).ok());
    // Only a key's own symbols keep their names, and the text must mention those.
    let is_worded = matches!(step.task, Some(Task::Formalise(_)));
    let words = step.text.split(|c: char| !c.is_alphanumeric()).filter(|_| is_worded);
    let mut fresh = Names::default();
    let disguises = disguises(&names, &words.collect(), &mut fresh, dice);
    let put = |Symbol(number)| disguises[number].sentence();
    let told = original.told().iter().map(|told| fresh.write(&told.substituted(&put)));
    let lines = shuffled(told.collect(), dice);
    step.scenario = Scenario::Sentences(Sentences::new(lines.iter().map(|it| &**it)).ok()?).into();
    if let Some((text, asked)) = step.task.as_mut().and_then(Task::sentence_mut).zip(asked) {
        *text = fresh.write(&asked.substituted(&put)).into();
    }
    if let Some(Task::Formalise(key)) = &mut step.task
        && names.count() > 0
    {
        let meanings = names.symbols().zip(&disguises).map(|(old, new)| {
            (fresh.name(new.symbol), names.literal(Literal { symbol: old, ..*new }))
        });
        step.text = format!("{}\n\n{}", step.text, tasks::legend(meanings)).into();
        if let Some(key) = key {
            let meaning = names.learn(key).ok()?;
            let kept = names.symbols().skip(disguises.len());
            let kept = Vec::from_iter(kept.map(|it| Literal::positive(fresh.add(names.get(it)))));
            let all = [disguises, kept].concat();
            *key = fresh.write(&meaning.substituted(&|Symbol(it)| all[it].sentence())).into();
        }
    }
    Variant::original(&step.into(), work).await.ok()
}

/// A literal for each of `names`, whose symbol is added to `fresh`.
fn disguises(
    names: &Names,
    taken: &BTreeSet<&str>,
    fresh: &mut Names,
    dice: &mut Dice,
) -> Vec<Literal> {
    let numbers = [String::new()].into_iter().chain((1..).map(|number: usize| number.to_string()));
    let all = numbers.flat_map(|number| LETTERS.chars().map(move |it| format!("{it}{number}")));
    let unused = all.filter(|name| !taken.contains(&**name));
    let pool = shuffled(unused.take(names.count().max(LETTERS.len())).collect(), dice);
    let literal =
        |name: &String| Literal { symbol: fresh.add(name), is_positive: dice.below(2) == 0 };
    pool.iter().take(names.count()).map(literal).collect()
}

/// The sentence is mirrored to other squares, and some of its signs are flipped.
pub(super) async fn draw_in_cave(
    mut step: Step,
    cave: &Cave,
    dice: &mut Dice,
    work: &Work,
) -> Option<Variant> {
    let (vocabulary, (rows, cols)) = (Vocabulary(cave.setting()), cave.size());
    let text = step.task.as_mut()?.sentence_mut()?;
    let sentence = vocabulary.read(text).ok()?;
    let [is_upended, is_reversed] = [(); 2].map(|()| dice.below(2) == 0);
    let symbols = BTreeSet::from_iter(sentence.symbols());
    let flipped = BTreeSet::from_iter(symbols.into_iter().filter(|_| dice.below(2) == 0));
    let put = |symbol| -> Sentence {
        let (letter, Square { row, col }) = vocabulary.meaning(symbol);
        let row = if is_upended { rows - 1 - row } else { row };
        let col = if is_reversed { cols - 1 - col } else { col };
        let moved = vocabulary.symbol(letter, Square::new(row, col));
        Literal { symbol: moved, is_positive: !flipped.contains(&symbol) }.sentence()
    };
    *text = vocabulary.write(&sentence.substituted(&put)).into();
    Variant::original(&step.into(), work).await.ok()
}
