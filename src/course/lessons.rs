//! The lessons that come with the page. Each is an ordinary worksheet file.

use crate::error::Result;
use crate::formats::scenario::PuzzleKind;
use crate::formats::worksheet::Worksheet;

pub(crate) struct Lesson {
    /// What it teaches, in a line.
    pub gist: &'static str,
    json: &'static str,
}

impl Lesson {
    pub(crate) fn worksheet(&self) -> Result<Worksheet> {
        Worksheet::from_json(self.json)
    }
}

/// Challenges, each of which needs one new idea.
pub(crate) struct Ladder {
    pub puzzle: PuzzleKind,
    pub challenges: Lesson,
    /// For each challenge, which of the [`LESSONS`] teaches its idea.
    taught_in: [usize; 12],
}

impl Ladder {
    pub(crate) fn lesson_for(worksheet: &Worksheet, step: usize) -> Option<Worksheet> {
        let is_it = |it: &&Self| it.challenges.worksheet().is_ok_and(|own| own == *worksheet);
        LESSONS[*LADDERS.iter().find(is_it)?.taught_in.get(step)?].worksheet().ok()
    }
}

pub(crate) const LADDERS: [Ladder; 2] = [
    Ladder {
        puzzle: PuzzleKind::Bridge,
        challenges: Lesson {
            gist: "From two toys to a wider bridge.",
            json: include_str!("lessons/bridge-ladder.json"),
        },
        taught_in: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
    },
    Ladder {
        puzzle: PuzzleKind::Wumpus,
        challenges: Lesson {
            gist: "From one silent square to the gold.",
            json: include_str!("lessons/cave-ladder.json"),
        },
        taught_in: [2, 2, 2, 3, 2, 2, 2, 2, 3, 4, 4, 2],
    },
];

/// In the order in which to take them.
pub(crate) const LESSONS: [Lesson; 8] = [
    Lesson {
        gist: "The obvious plan is too slow. Find out why, and when it is not.",
        json: include_str!("lessons/escort.json"),
    },
    Lesson {
        gist: "Run three searches by hand, and invent a heuristic.",
        json: include_str!("lessons/a-star.json"),
    },
    Lesson {
        gist: "Prove squares safe from a breeze, a stench, or nothing at all.",
        json: include_str!("lessons/knowing.json"),
    },
    Lesson {
        gist: "From listing models to proofs with a single rule.",
        json: include_str!("lessons/resolution.json"),
    },
    Lesson {
        gist: "When nothing is provably safe, work out the odds.",
        json: include_str!("lessons/odds.json"),
    },
    Lesson {
        gist: "Finish a Prolog program that explores the cave.",
        json: include_str!("lessons/search.json"),
    },
    Lesson {
        gist: "Break A* in three ways on small graphs, and see what each of its rules is for.",
        json: include_str!("lessons/needs.json"),
    },
    Lesson {
        gist: "Turn clues into sentences, count their models, and prove who did it.",
        json: include_str!("lessons/english.json"),
    },
];
