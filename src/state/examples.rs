//! Ready puzzles, each of which teaches one thing.

use crate::bridge::Bridge;
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::json::Json;
use crate::formats::reading::{Picks, Reader};
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::View;
use crate::work::finish;

#[derive(PartialEq, Eq)]
pub(crate) struct Example {
    pub puzzle: PuzzleKind,
    pub title: &'static str,
    pub lesson: &'static str,
    /// As Open would take it.
    text: &'static str,
    /// Where its lesson shows best, as a view in JSON.
    view: &'static str,
}

const fn bridge(
    title: &'static str,
    lesson: &'static str,
    text: &'static str,
    view: &'static str,
) -> Example {
    Example { puzzle: PuzzleKind::Bridge, title, lesson, text, view }
}

const fn cave(
    title: &'static str,
    lesson: &'static str,
    text: &'static str,
    view: &'static str,
) -> Example {
    Example { puzzle: PuzzleKind::Wumpus, title, lesson, text, view }
}

const fn graph(
    title: &'static str,
    lesson: &'static str,
    text: &'static str,
    view: &'static str,
) -> Example {
    Example { puzzle: PuzzleKind::Graph, title, lesson, text, view }
}

const fn sentences(
    title: &'static str,
    lesson: &'static str,
    text: &'static str,
    view: &'static str,
) -> Example {
    Example { puzzle: PuzzleKind::Sentences, title, lesson, text, view }
}

const WATCH: &str = "{}";
const COMPARE: &str = r#"{"mode":"compare"}"#;
const LOGIC: &str = r#"{"agent":"logic"}"#;

pub(crate) static EXAMPLES: [Example; 25] = [
    bridge(
        "Escape from Zurg",
        "The obvious plan takes 65. Two plans take 60.",
        "Buzz 5\nWoody 10\nRex 20\nHamm 25\nlimit 60",
        WATCH,
    ),
    bridge(
        "When escorting wins",
        "With a slow second toy, the two slowest should cross apart.",
        "Ada 1\nBo 8\nCleo 9\nDot 10\nlimit 29",
        COMPARE,
    ),
    bridge(
        "A family of five",
        "Pair the slowest two, then escort the rest.",
        "Ada 1\nBo 3\nCleo 6\nDot 8\nEmil 12\nlimit 30",
        WATCH,
    ),
    bridge(
        "Fewest crossings is not fastest",
        "Breadth-first search finds three crossings. Five are quicker.",
        "1 1 4 4 4\ncapacity 3\nlimit 8",
        r#"{"mode":"reason","algorithm":"breadth-first"}"#,
    ),
    bridge(
        "Out of time",
        "No schedule fits, and the fastest shows by how much.",
        "1 2 5 10\nlimit 15",
        WATCH,
    ),
    bridge(
        "A needle in a haystack",
        "Of eight billion schedules, 48 are in time.",
        "5 10 20 25 30 35 40 45\nlimit 190",
        WATCH,
    ),
    bridge(
        "A wider bridge",
        "Three may cross at once, and there are billions of ways to be in time.",
        "1 2 3 5 7 9 11 14 17 20\ncapacity 3\nlimit 80",
        WATCH,
    ),
    cave(
        "The exercise's cave",
        "Local wastes its arrow on a square that logic proves safe.",
        "A..G\n..W.\n..P.\n....",
        COMPARE,
    ),
    cave(
        "The textbook's figure 7.2",
        "A breeze here and a stench there make a third square safe.",
        "...P\nWGP.\n....\nA.P.",
        WATCH,
    ),
    cave(
        "Three models of eight",
        "After two squares of figure 7.2, entailment is one set inside another.",
        "...P\nWGP.\n....\nA.P.",
        r#"{"mode":"reason","step":99,
            "logic":{"view":{"question":"¬P[1,2]","pane":"models","moves":1}}}"#,
    ),
    cave(
        "Where the wumpus must be",
        "After three squares of figure 7.2, resolution proves it in seven steps.",
        "...P\nWGP.\n....\nA.P.",
        r#"{"mode":"reason","step":99,
            "logic":{"view":{"question":"W[1,3]","pane":"resolution","moves":6}}}"#,
    ),
    cave(
        "The last explanation",
        "When a breeze has one neighbour left, that is the pit.",
        "A...\n....\nPGP.\n.WP.",
        LOGIC,
    ),
    cave(
        "The wumpus in the way",
        "Find where it is from its stench, then spend the arrow.",
        "A..P.\n....P\nW.P..\n...G.\n.....",
        LOGIC,
    ),
    cave(
        "31%, 86%, 31%",
        "Three unknown squares, and one is far worse than the others.",
        "..WG\n....\n.P..\nA...",
        r#"{"odds":true,"step":6,"fog":true}"#,
    ),
    cave(
        "Worth the risk",
        "Logic goes home. The gambler weighs the odds and steps on.",
        ". P . .\n. . . .\n. . PW G\nA . . .",
        r#"{"agent":"gambler","odds":true}"#,
    ),
    cave(
        "Out of reach",
        "Pits wall the gold in, and no reasoning can help.",
        "..P.G\n...P.\nW...P\n.....\nA....",
        WATCH,
    ),
    cave(
        "A long way round",
        "Dozens of small deductions add up to a safe path.",
        "A.W.....\n........\n........\n.....PP.\n...P....\n........\n......PP\n...G...P",
        LOGIC,
    ),
    graph(
        "Romania",
        "Russell and Norvig's map. A* finds 418, and greedy search 450.",
        include_str!("romania.json"),
        r#"{"mode":"reason"}"#,
    ),
    graph(
        "Five nodes for an exam",
        "In what order does each search take them, and which path does it return?",
        "S-A 2, S-B 7, A-B 4, A-C 8, B-C 2, B-G 6, C-G 3\nh: S 7, A 6, B 2, C 1",
        r#"{"mode":"reason"}"#,
    ),
    graph(
        "Stopping too soon",
        "A search that stops on generating the goal pays 11, where 7 would do.",
        "S->A 2, S->B 3, A->G 9, B->C 2, C->G 2\nh: S 4, A 2, B 4, C 2",
        r#"{"mode":"reason","goal":"generated"}"#,
    ),
    graph(
        "Closed too soon",
        "The estimates are admissible but not consistent, so a closed set loses the best path.",
        "S->A 1, S->B 1, A->C 1, B->C 3, C->G 5\nh: S 2, A 6, B 1",
        r#"{"mode":"reason","reopen":false}"#,
    ),
    sentences(
        "The unicorn",
        "Nobody can say whether it is mythical. Even so, it must be magical.",
        "Mythical => Immortal  # a myth never dies\n\
         ~Mythical => ~Immortal & Mammal  # otherwise it is a mammal, and dies\n\
         Immortal | Mammal => Horned  # either way it has a horn\n\
         Horned => Magical  # and a horn means magic",
        r#"{"mode":"reason","logic":{"view":{"question":"Magical"}}}"#,
    ),
    sentences(
        "Knights and knaves",
        "Knights tell the truth, and knaves lie. Three speak: who is which?",
        "Knight(A) <=> ~Knight(B)  # A calls B a knave\n\
         Knight(B) <=> (Knight(A) <=> Knight(C))  # B says that A and C are alike\n\
         Knight(C) <=> Knight(B)  # C calls B a knight",
        r#"{"mode":"reason","logic":{"view":{"question":"Knight(A)"}}}"#,
    ),
    sentences(
        "Will the bread rise?",
        "Horn clauses. Backward chaining tries a dead end first, as Prolog would.",
        "Flour & Leaven & Warm => Rises\nYeast => Leaven\nStarter & Fed => Leaven\n\
         Oven => Warm\nSunny => Warm\nFlour\nStarter\nFed\nSunny",
        r#"{"mode":"reason","step":99,"logic":{"view":{"question":"Rises","pane":"backward"}}}"#,
    ),
    sentences(
        "A wrong guess",
        "No symbol is pure and no clause is a unit, so DPLL must split, and then backtrack.",
        "A | B | D\nA | ~B | D\n~A | C | D\n~A | ~C | D",
        r#"{"mode":"reason","step":99,"logic":{"view":{"question":"D","pane":"dpll"}}}"#,
    ),
];

impl Example {
    pub(crate) fn read(&self) -> Result<(Scenario, View)> {
        let defaults = &Bridge::default();
        let picks = &Picks::default();
        let reader = Reader { defaults, puzzle: self.puzzle, only: true, picks };
        let parsed = finish(async |work| reader.read(self.text, work).await).parsed?;
        Ok((parsed.scenario, View::read(Json::parse(self.view)?)?))
    }
}
