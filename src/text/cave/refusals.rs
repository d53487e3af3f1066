//! Why a cave cannot be made or reasoned about, and why an action cannot be taken.

use crate::error::{Error, invalid};

use crate::text::words::listed;
use crate::wumpus::agents::NoneFound;
use crate::wumpus::reasoning::{NotVisitable, TooTangled};
use crate::wumpus::world::{
    Cave, Flaw, Hazard, HazardOnStart, Illegal, MAX_SIDE, MIN_SIDE, Promise, Size, Square,
};

fn hazard(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::Pit => "a pit",
        Hazard::Wumpus => "the wumpus",
    }
}

/// As data gives it, whatever the rules.
fn place(Square { row, col }: Square) -> String {
    format!("row {row}, column {col}")
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Side { field, length } => {
                invalid!(
                    "{field}: a side of the cave must be {MIN_SIDE} to {MAX_SIDE}, not {length}"
                )
            }
            Flaw::Outside { field, square, size: Size { rows, cols } } => invalid!(
                "{field}: {} is outside the cave of {rows} rows and {cols} columns",
                place(square)
            ),
        }
    }
}

impl From<HazardOnStart> for Error {
    fn from(flaw: HazardOnStart) -> Self {
        invalid!(
            "the start can hold no pits and no wumpus, so {} cannot be on {}",
            hazard(flaw.hazard),
            flaw.setting.label(flaw.setting.start())
        )
    }
}

impl From<NotVisitable> for Error {
    fn from(cause: NotVisitable) -> Self {
        match cause {
            NotVisitable::Holds(square, held) => invalid!(
                "visited: {} holds {}, so nobody can have stood there",
                place(square),
                hazard(held)
            ),
            NotVisitable::StartMissing(start) => {
                invalid!("visited: the start, {}, must be among them", place(start))
            }
        }
    }
}

impl From<TooTangled> for Error {
    fn from(_: TooTangled) -> Self {
        Self::OverBudget(
            "this frontier is too tangled for exact chances within the work budget".into(),
        )
    }
}

impl From<NoneFound> for Error {
    fn from(NoneFound(Size { rows, cols }): NoneFound) -> Self {
        Self::OverBudget(format!(
            "no {rows} by {cols} cave of this kind was found within the work budget; none may \
             exist at this size and pit chance"
        ))
    }
}

impl From<Illegal> for Error {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::GameOver => invalid!("the run is already over"),
            Illegal::NotInTheseRules => invalid!("these rules have no such action"),
            // Only the exercise's actions name squares.
            Illegal::Outside(Square { row, col }) => invalid!("({row},{col}) is outside the cave"),
            Illegal::ArrowSpent => invalid!("there is only one arrow, and it is spent"),
        }
    }
}

/// What the Prolog exercise promises students and `cave` does not keep, if anything.
pub(crate) fn broken_promises(cave: &Cave) -> Option<String> {
    let broken = cave.broken_promises().into_iter().map(|promise| match promise {
        Promise::SquareCave => "a square cave",
        Promise::StartInTheCorner => "a start at (0,0)",
        Promise::QuietStart => "a start with no percept",
        Promise::SomePit => "at least one pit",
    });
    let promises = listed(broken, "and");
    (!promises.is_empty())
        .then(|| format!("The exercise promises {promises}, which this cave breaks."))
}
