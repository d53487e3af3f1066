//! What each key does on the cave.

use crate::state::cave::{CaveAction, Tool};
use crate::wumpus::world::{Heading, Size};
use crate::wumpus::{Action, Square};

const SHORTCUTS: [(&str, Tool); 7] = [
    ("p", Tool::Pit),
    ("w", Tool::Wumpus),
    ("g", Tool::Gold),
    ("s", Tool::Start),
    ("s", Tool::Shoot),
    ("m", Tool::Mark),
    ("?", Tool::Why),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Keyboard {
    pub size: Size,
    pub cursor: Square,
    pub tool: Tool,
    pub tools: &'static [Tool],
    /// The student is playing by textbook rules, and the game is not over.
    pub walks: bool,
}

impl Keyboard {
    pub(super) fn action(self, key: &str) -> Option<CaveAction> {
        let Self { size, cursor, tool, tools, walks } = self;
        if let Some(heading) = heading(key) {
            return Some(match walks && tool == Tool::Go {
                true => CaveAction::Drive(heading),
                false => CaveAction::MoveCursor(size.step(cursor, heading).unwrap_or(cursor)),
            });
        }
        let letter = key.to_ascii_lowercase();
        let step =
            Action::TEXTBOOK.into_iter().find(|action| walks && action.name()[..1] == letter);
        let shortcut = SHORTCUTS
            .into_iter()
            .find(|(shortcut, tool)| *shortcut == letter && tools.contains(tool));
        match key {
            "Home" => Some(CaveAction::MoveCursor(Square::new(cursor.row, 0))),
            "End" => Some(CaveAction::MoveCursor(Square::new(cursor.row, size.cols - 1))),
            "Enter" | " " => Some(CaveAction::UseTool(tool, cursor)),
            _ => step
                .map(CaveAction::Move)
                .or(shortcut.map(|(_, tool)| CaveAction::UseTool(tool, cursor))),
        }
    }
}

fn heading(key: &str) -> Option<Heading> {
    match key {
        "ArrowRight" => Some(Heading::East),
        "ArrowDown" => Some(Heading::South),
        "ArrowLeft" => Some(Heading::West),
        "ArrowUp" => Some(Heading::North),
        _ => None,
    }
}
