//! Why a square is safe, deadly or unknown.

use super::Show;
use super::board::Board;
use crate::Result;
use crate::ui::element::{El, all, el};
use crate::ui::jobs::Pending;
use crate::ui::model::CaveMsg;
use crate::ui::screen::Screen;
use crate::ui::widgets::{fixed, progress, text};
use crate::words::{Named, percent, sentence};
use crate::wumpus::knowledge::{Knowledge, Status};
use crate::wumpus::proof::{Explanation, ProofStep, explain};
use crate::wumpus::{Beliefs, Cave, Square};

/// A proof by exhaustion in a large cave can run to thousands of steps.
const MAX_STEPS_SHOWN: usize = 30;

pub(super) struct Why<'a> {
    square: Square,
    knowledge: &'a Knowledge,
    explanation: Explanation,
}

impl<'a> Why<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, square: Square) -> Self {
        Self { square, knowledge, explanation: explain(knowledge, square) }
    }

    /// About the selected square, if there is one.
    pub(super) fn selected(ui: &Screen, show: &'a Show) -> Option<Self> {
        ui.model.cave.selected.map(|square| Self::new(&show.knowledge, square))
    }

    /// `board`, with the square and the percepts of its proof picked out.
    pub(super) fn light<'b>(why: Option<&Self>, board: Board<'b>) -> Board<'b> {
        let Some(why) = why else { return board };
        Board {
            lit: why.explanation.proof.iter().filter_map(|step| step.evidence.square()).collect(),
            selected: Some(why.square),
            ..board
        }
    }

    pub(super) fn panel(&self, ui: &Screen, odds: Option<&Pending<Result<Beliefs>>>) -> El {
        let Explanation { status, proof, models } = &self.explanation;
        let place = self.knowledge.setting.label(self.square);
        let close =
            ui.model.cave.selected.map(|_| {
                ui.icon_button("i-close", "Close the explanation", CaveMsg::Ask(None).into())
            });
        let chances = ready(odds).filter(|_| *status == Status::Unknown).map(|odds| {
            text(
                "p",
                format!(
                    "The chance of a pit is {}, and of the wumpus {}.",
                    percent(odds.pit(self.square)),
                    percent(odds.wumpus(self.square))
                ),
            )
        });
        let body = match models {
            Some(models) => self.contrast(models),
            None => self.proof(ui, proof),
        };
        let title = text("h2", format!("{place} is {}", status.name())).set("aria-live", "polite");
        el("section why")
            .set("data-status", status.name())
            .with(el("div heading").with(title).with(close))
            .with(chances)
            .with(body)
    }

    fn proof(&self, ui: &Screen, proof: &[ProofStep]) -> El {
        let (setting, is_formal) = (&self.knowledge.setting, ui.model.cave.formal);
        let skipped = proof.len().saturating_sub(MAX_STEPS_SHOWN);
        let steps = all(&mut proof[skipped..].iter().map(|step| {
            el("li")
                .with(step.words(setting))
                .with(is_formal.then(|| text("code", step.logic(setting))))
        }));
        el("div")
            .with((skipped > 0).then(|| text("p small", format!("The first {skipped} steps rule out more squares in the same way."))))
            .with(el("ol proof").set("start", (skipped + 1).to_string()).with(steps))
            .with(is_formal.then(|| fixed("p small", "P pit, W wumpus, B breeze, S stench, OK safe. ⊢ reads \"so\", and each step may use the ones before it.")))
            .with(ui.checkbox("Show as logic", is_formal, CaveMsg::ToggleFormal.into()))
    }

    fn contrast(&self, models: &[Cave; 2]) -> El {
        let setting = &self.knowledge.setting;
        let figure = |(cave, caption): (&Cave, &'static str)| {
            let board = Board { selected: Some(self.square), ..Board::plain(cave, self.knowledge) };
            let pits = if cave.pits.is_empty() {
                "no pits".into()
            } else {
                format!("pits on {}", setting.labels(&cave.pits(), "and"))
            };
            let picture = board.draw("svg board", false).set("role", "img").label(format!(
                "A cave with the wumpus on {} and {pits}",
                setting.label(cave.wumpus)
            ));
            el("figure").with(picture).with(fixed("figcaption", caption))
        };
        el("div")
            .with(fixed("p", "Both of these caves fit every percept so far, so no reasoning can tell them apart."))
            .with(el("div models").with(all(&mut models.iter().zip(["Here it is safe", "Here it kills"]).map(figure))))
    }
}

/// The chances to lay over the board, if they are wanted and ready.
pub(super) fn overlay<'a>(
    ui: &Screen,
    odds: Option<&'a Pending<Result<Beliefs>>>,
) -> Option<&'a Beliefs> {
    ready(odds).filter(|_| ui.model.view.has(crate::formats::view::Flag::Odds))
}

fn ready(odds: Option<&Pending<Result<Beliefs>>>) -> Option<&Beliefs> {
    odds?.as_deref().ok()?.as_ref().ok()
}

/// Says why the chances are missing.
pub(super) fn odds_trouble(odds: Option<&Pending<Result<Beliefs>>>) -> Option<El> {
    match odds?.as_deref() {
        Ok(Ok(_)) => None,
        Ok(Err(error)) => Some(text("p fault", sentence(error))),
        Err(&percent) => Some(el("p").with(progress("Working out the odds", percent))),
    }
}
