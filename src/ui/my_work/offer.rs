//! A new tab's offer to go on with what was last on show.

use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::state::{Action, Board};
use crate::text::logic::free;
use crate::text::words::counted;
use crate::ui::controls::Button;
use crate::ui::shell::mode_name;

pub(crate) fn offer(last: &Board) -> Html {
    let bridge = &last.bridge.puzzle().document;
    let cave = &last.cave.puzzle().document;
    let (puzzle, moves) = match last.shown {
        PuzzleKind::Bridge => (
            format!("a bridge with {}", counted(bridge.bridge.toys().len(), "toy")),
            bridge.moves.len(),
        ),
        PuzzleKind::Wumpus => {
            let (rows, cols) = cave.cave.size();
            (format!("a {rows} by {cols} cave"), cave.actions.len())
        }
        PuzzleKind::Sentences => (free::size(&last.sentences.puzzle().document.sentences), 0),
        PuzzleKind::Graph => {
            let nodes = last.graph.puzzle().graph.sketch().nodes.len();
            (format!("a graph of {}", counted(nodes, "node")), 0)
        }
    };
    let game =
        if moves > 0 { format!(", {} into a game", counted(moves, "move")) } else { String::new() };
    html! {
        <aside class="alert" aria-label="Last time">
            <p>{ format!("Last time: {puzzle} in {}{game}.", mode_name(last.mode, last.shown)) }</p>
            <Button action={Action::Resume}>{ "Go on from there" }</Button>
        </aside>
    }
}
