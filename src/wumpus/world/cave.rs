//! A cave, valid by construction.

use super::dice::Dice;
use super::grid::Square;
use super::setting::{Rules, Setting};
use super::squares::Squares;
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    Pit,
    Wumpus,
}

/// Why a cave cannot be made.
#[derive(Debug)]
pub(crate) struct HazardOnStart {
    pub hazard: Hazard,
    pub setting: Setting,
}

/// Something that the Prolog exercise tells students they may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    SquareCave,
    StartInTheCorner,
    QuietStart,
    SomePit,
}

/// A cave with its rules. The default is the Prolog exercise's own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cave {
    setting: Setting,
    wumpus: Square,
    gold: Square,
    pits: Squares,
}

impl Cave {
    /// Pit, wumpus and gold may share a square.
    ///
    /// # Errors
    /// Every square must be inside the cave, and the start must hold no hazard.
    ///
    /// ```
    /// use torch_and_arrow::wumpus::{Cave, Rules, Setting, Square};
    ///
    /// let setting = Setting::new(Rules::Exercise, 4, 4)?;
    /// let cave = Cave::new(setting, Square::new(1, 2), Square::new(0, 3), [Square::new(2, 2)])?;
    /// assert_eq!(cave, Cave::default());
    /// # Ok::<(), torch_and_arrow::Error>(())
    /// ```
    pub fn new(
        setting: Setting,
        wumpus: Square,
        gold: Square,
        pits: impl IntoIterator<Item = Square>,
    ) -> Result<Self> {
        let cave = Self {
            setting,
            wumpus: setting.inside("wumpus", wumpus)?,
            gold: setting.inside("gold", gold)?,
            pits: pits.into_iter().map(|pit| setting.inside("pits", pit)).collect::<Result<_>>()?,
        };
        match cave.hazard_on(setting.start()) {
            Some(hazard) => Err(HazardOnStart { hazard, setting }.into()),
            None => Ok(cave),
        }
    }

    /// Drawn just as the agents assume.
    pub(crate) fn random(setting: Setting, dice: &mut Dice) -> Self {
        let chance = setting.pit_chance().value();
        let open = Squares::all(setting.size()) - Squares::only(setting.start());
        let pits = open.iter().filter(|_| dice.chance(chance)).collect();
        // A cave has at least four squares, so there is always one to pick.
        let wumpus = dice.pick(&open).unwrap_or_default();
        let gold = dice.pick(&open).unwrap_or_default();
        Self { setting, wumpus, gold, pits }
    }

    /// What an agent knows of it beforehand.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.setting.rules()
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.setting.size().rows, self.setting.size().cols)
    }

    /// Where the robot begins.
    pub fn start(&self) -> Square {
        self.setting.start()
    }

    /// Where the wumpus is.
    pub fn wumpus(&self) -> Square {
        self.wumpus
    }

    /// Where the gold is.
    pub fn gold(&self) -> Square {
        self.gold
    }

    /// The pits, sorted.
    pub fn pits(&self) -> Vec<Square> {
        self.pits.iter().collect()
    }

    pub(crate) fn pit_set(&self) -> &Squares {
        &self.pits
    }

    /// A pit comes first, since it kills whether the wumpus is alive or not.
    pub(crate) fn hazard_on(&self, square: Square) -> Option<Hazard> {
        if self.pits.has(square) {
            Some(Hazard::Pit)
        } else {
            (square == self.wumpus).then_some(Hazard::Wumpus)
        }
    }

    pub(crate) fn has_breeze(&self, square: Square) -> bool {
        self.setting.size().neighbours(square).any(|next| self.pits.has(next))
    }

    pub(crate) fn has_stench(&self, square: Square) -> bool {
        square.touches(self.wumpus) || (self.rules() == Rules::Textbook && square == self.wumpus)
    }

    /// The promises of the Prolog exercise that this cave does not keep, whatever its rules.
    pub(crate) fn broken_promises(&self) -> Vec<Promise> {
        let size = self.setting.size();
        let start = self.start();
        let is_quiet = !self.has_breeze(start) && !self.has_stench(start) && self.gold != start;
        let promises = [
            (Promise::SquareCave, size.rows == size.cols),
            (Promise::StartInTheCorner, start == Square::new(0, 0)),
            (Promise::QuietStart, is_quiet),
            (Promise::SomePit, !self.pits.is_empty()),
        ];
        promises.into_iter().filter(|&(_, kept)| !kept).map(|(promise, _)| promise).collect()
    }
}

impl Default for Cave {
    fn default() -> Self {
        Self {
            setting: Setting::EXERCISE,
            wumpus: Square::new(1, 2),
            gold: Square::new(0, 3),
            pits: Squares::only(Square::new(2, 2)),
        }
    }
}
