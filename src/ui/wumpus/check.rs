//! Check: a pasted run, replayed up to its first fault.

use std::rc::Rc;

use super::board::{Board, Conclusions};
use super::why::Why;
use super::{Show, grid, play, setup};
use crate::formats::cave::answer;
use crate::ui::checking::{answer_box, judgement};
use crate::ui::element::el;
use crate::ui::screen::{Layout, Screen};
use crate::wumpus::knowledge::Inference;
use crate::wumpus::{Rules, Run};

pub(super) fn layout(ui: &Screen) -> Layout {
    let (cave, text) = (&ui.model.doc.cave, ui.model.answer());
    let checked = ui.jobs.remember("checked run", (cave, text), || answer::check(cave, text));
    let checked = (*checked).as_ref().map_err(Clone::clone);
    let show = Show::following(
        ui,
        Rc::new(
            checked.as_ref().map_or_else(|_| Run::replay(cave, &[]), |checked| checked.run.clone()),
        ),
    );

    // Once the replay reaches a doubtful move, show what was known just before it.
    let doubt = checked
        .as_ref()
        .ok()
        .and_then(|checked| checked.doubt)
        .filter(|&(_, steps)| show.step > steps);
    let then = doubt.map(|(square, steps)| (square, show.run.knowledge(cave, steps)));
    let why = Why::selected(ui, &show)
        .or(then.as_ref().map(|(square, knowledge)| Why::new(knowledge, *square)));
    let is_hidden = ui.model.is_answer_hidden();
    let conclusions = if is_hidden {
        Conclusions::NONE
    } else {
        Conclusions::of(&show.knowledge, Inference::Complete)
    };
    let board = Board { revealed: !is_hidden, conclusions, ..Board::plain(cave, &show.knowledge) };
    let example = if cave.rules() == Rules::Exercise {
        "Investigating 0.1, found: []\nInvestigating 0.2, found: [stench]\n…\nPlace = (0, 3)."
    } else {
        "forward, left, forward, grab, …, climb"
    };
    let flag = |index: usize| {
        checked
            .as_ref()
            .ok()
            .filter(|checked| checked.check.step == Some(index + 1))
            .map(|checked| checked.check.message.clone())
    };
    let odds = show.odds(ui).filter(|_| ui.model.cave.selected.is_some());
    Layout {
        stage: grid::stage(ui, &show, &Why::light(why.as_ref(), board), el("div")),
        controls: Some(show.controls(ui)),
        panel: el("div parts")
            .with(answer_box(ui, example))
            .with(why.as_ref().map(|why| why.panel(ui, odds.as_ref())))
            .with(play::moves(ui, &show, &flag))
            .with(setup::setup(ui, false)),
        answer: judgement(ui, checked.map(|checked| &checked.check)),
    }
}
