//! The cave beside the working, chalked with what the knowledge base entails.

use std::rc::Rc;

use yew::prelude::*;

use super::conclusions::Conclusions;
use super::pointing::Pointing;
use super::study::{Standing, Study};
use crate::formats::logic::Source;
use crate::logic::Sentence;
use crate::shared::Shared;
use crate::state::cave::{CaveState, Tool};
use crate::ui::cave::board::Board;
use crate::ui::cave::cells::Cells;
use crate::ui::cave::exploration::Moment;
use crate::ui::cave::keys::Keyboard;
use crate::ui::cave::picture::{Belief, Picture};
use crate::ui::controls::Frozen;
use crate::ui::modes::ModeProps;
use crate::wumpus::working::{Base, Letter};
use crate::wumpus::world::Squares;

/// Whether a press on a square sets its percepts, where it could.
pub(super) fn is_entering(props: &ModeProps<CaveState>) -> Option<bool> {
    let state = props.state();
    (state.logic.view.source == Source::Entered).then(|| state.tool(props.access) == Tool::Percept)
}

pub(super) fn map(
    props: &ModeProps<CaveState>,
    moment: &Moment,
    study: Option<&Shared<Study>>,
    conclusions: Option<&Conclusions>,
    pointing: &Pointing,
) -> Html {
    let state = props.state();
    let setting = moment.cave.setting();
    let study = study.filter(|study| study.base.inquiry.setting == setting);
    let picture = Rc::new(Picture {
        is_revealed: false,
        is_sensed: is_entering(props).is_none(),
        beliefs: study
            .zip(conclusions)
            .map(|(study, found)| chalk(&study.base, found))
            .unwrap_or_default(),
        lit: study.map_or(Squares::NONE, |study| in_question(study)),
        selected: pointing.square,
        ..Picture::plain(&moment.cave, &moment.knowledge)
    });
    let tool = state.tool(props.access);
    let tools = state.tools(props.access);
    let keyboard =
        Keyboard { size: setting.size(), cursor: state.hand.cursor, tool, tools, walks: false };
    let robot = is_entering(props).is_none().then(|| moment.clone());
    html! {
        <div class="stack cave">
            <div class="layers">
                <Frozen step={moment.step}>
                    <Board picture={picture.clone()} moment={robot} is_figure=true />
                </Frozen>
                <Cells {picture} {keyboard} on_point={pointing.on_square.clone()} />
            </div>
        </div>
    }
}

fn in_question(Study { base, standing, .. }: &Study) -> Squares {
    if let Standing::Impossible(_, clashing) = standing {
        return clashing.iter().copied().collect();
    }
    let symbols = base.inquiry.question.iter().flat_map(Sentence::symbols);
    symbols.map(|symbol| base.vocabulary.meaning(symbol).1).collect()
}

fn chalk(base: &Base, Conclusions { entailed, .. }: &Conclusions) -> Vec<(Belief, Squares)> {
    let known = |hazard, is_there| {
        let literals = entailed.iter().filter(|literal| literal.is_positive == is_there);
        let meanings = literals.map(|literal| base.vocabulary.meaning(literal.symbol));
        meanings
            .filter(|&(letter, _)| letter == hazard)
            .map(|(_, square)| square)
            .collect::<Squares>()
    };
    let safe = known(Letter::Pit, false) & (known(Letter::Wumpus, false) | base.harmless);
    let wumpus = known(Letter::Wumpus, true) - base.harmless;
    vec![(Belief::Safe, safe), (Belief::Pit, known(Letter::Pit, true)), (Belief::Wumpus, wumpus)]
}
