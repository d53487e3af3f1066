//! A position as a worksheet poses it: what was sensed in the visited squares, and nothing more.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::cells::Cells;
use super::keys::Keyboard;
use super::legend::legend;
use super::picture::{Belief, Picture};
use crate::state::cave::{CaveAction, Tool};
use crate::state::{Action, Input};
use crate::ui::hooks::{Dispatch, use_dispatch};
use crate::wumpus::reasoning::survey;
use crate::wumpus::world::Squares;
use crate::wumpus::{Cave, Square};

#[derive(Properties, PartialEq)]
pub(crate) struct SurveyProps {
    pub cave: Rc<Cave>,
    pub visited: Vec<Square>,
    /// For the instructor.
    #[prop_or_default]
    pub is_revealed: bool,
    #[prop_or(Squares::NONE)]
    pub marked_safe: Squares,
    #[prop_or(Squares::NONE)]
    pub lit: Squares,
    /// What pressing a square does.
    #[prop_or_default]
    pub press: Option<Callback<Square, Option<Action>>>,
}

#[component]
pub(crate) fn Survey(props: &SurveyProps) -> Html {
    let SurveyProps { cave, visited, press, .. } = props;
    let cursor = use_state_eq(|| cave.start());
    let size = cave.setting().size();
    let knowledge = use_memo((cave.clone(), visited.clone()), |(cave, visited)| {
        survey(cave, visited).ok().map(Rc::new)
    });
    // The grid speaks to the page's own cave, which this is not.
    let move_to = cursor.setter();
    let press = press.clone();
    let dispatch = use_dispatch().translating(move |action| match action {
        Action::Cave(Input::Act(action)) => match action {
            CaveAction::MoveCursor(square) => {
                move_to.set(square);
                None
            }
            CaveAction::Click(_, square) | CaveAction::UseTool(_, square) => {
                move_to.set(square);
                press.as_ref()?.emit(square)
            }
            _ => None,
        },
        _ => None,
    });
    let Some(knowledge) = &*knowledge else { return html! {} };
    let picture = Rc::new(Picture {
        is_revealed: props.is_revealed,
        beliefs: vec![(Belief::Safe, props.marked_safe)],
        lit: props.lit,
        ..Picture::plain(cave, knowledge)
    });
    let cursor = if size.contains(*cursor) { *cursor } else { cave.start() };
    let keyboard = Keyboard { size, cursor, tool: Tool::Mark, tools: &[], walks: false };
    html! {
        <div class="stack cave">
            <div class="layers">
                <Board picture={picture.clone()} />
                <ContextProvider<Dispatch> context={dispatch}>
                    <Cells picture={picture.clone()} {keyboard} />
                </ContextProvider<Dispatch>>
            </div>
            { legend(&picture) }
        </div>
    }
}
