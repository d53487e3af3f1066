//! What the word or letter in front of some numbers stands for.

use super::placing::Thing;
use crate::formats::input::is_one_of;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Thing(Thing),
    Size,
    /// A word such as "world", which gives the size only with two numbers.
    Place,
    Rows,
    Cols,
    PitChance,
    /// Known, and of no use here.
    Aside,
}

impl Label {
    /// The last of `words` that means anything decides, as in "wumpus world" and "pit count".
    pub(super) fn of(words: &[&str]) -> Option<Self> {
        let has = |known: &str| words.iter().any(|word| is_one_of(word, known));
        match words {
            _ if has("no not") => Some(Self::Aside),
            _ if has("chance probability prob") => {
                Some(if has("pit pits") { Self::PitChance } else { Self::Aside })
            }
            _ if has("num number") && !has("rows cols columns") => Some(Self::Aside),
            // Several letters in a row are squares of a drawing.
            [.., other, last] if other.len() == 1 && last.len() == 1 => None,
            [.., last] if last.len() == 1 && !words.iter().any(|w| Self::called(w).is_some()) => {
                match last.chars().next()? {
                    'm' | 'M' | 'n' | 'N' => Some(Self::Size),
                    letter => Thing::lettered(letter).map(Self::Thing),
                }
            }
            _ => match words.iter().rev().find_map(|word| Self::called(word))? {
                Self::Place if has("size") => Some(Self::Size),
                label => Some(label),
            },
        }
    }

    fn called(word: &str) -> Option<Self> {
        let words = [
            (Self::Size, "size new dim dims dimension dimensions extent"),
            (Self::Place, "world grid map board cave"),
            (Self::Rows, "rows height"),
            (Self::Cols, "cols columns width"),
            (Self::Aside, "go goal exit glitter arrow arrows count seed"),
        ];
        let label = words.into_iter().find(|(_, known)| is_one_of(word, known));
        Thing::called(word).map(Self::Thing).or(label.map(|(label, _)| label))
    }
}
