//! The part that each square plays in a position, by which a sentence is moved to another.

use crate::logic::{Sentence, Symbol};
use crate::wumpus::Square;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::working::{Letter, Vocabulary};
use crate::wumpus::world::{Dice, Squares};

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
pub(super) fn plain_verdict(sentence: &Sentence, knowledge: &Knowledge) -> Option<Answer> {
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
/// settled symbol may be settled the other way. The first square goes to `aim`, if there is one.
pub(super) fn moved(
    sentence: &Sentence,
    positions: [&Knowledge; 2],
    is_turning: bool,
    aim: Option<Square>,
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
            let open = aim.filter(|_| places.is_empty()).map_or(free, Squares::only);
            let new = dice.pick(&open.iter().filter(fits).collect())?;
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
