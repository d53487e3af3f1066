//! A finished game, played again in its true cave, with no tools.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::exploration::{Exploration, use_moment};
use super::moves::RunPlayback;
use super::picture::Picture;
use crate::state::playhead::Command;
use crate::ui::hooks::use_dispatch;
use crate::wumpus::{Cave, Run};

#[derive(Properties, PartialEq)]
pub(crate) struct RerunProps {
    pub cave: Rc<Cave>,
    pub run: Rc<Run>,
}

#[component]
pub(crate) fn Rerun(RerunProps { cave, run }: &RerunProps) -> Html {
    let dispatch = use_dispatch();
    let game = (cave.clone(), run.clone());
    let exploration = use_memo(game.clone(), |(cave, run)| Exploration::new(cave, (**run).clone()));
    use_effect_with(game, move |_| {
        dispatch.send(Command::Seek(0.0));
        dispatch.send(Command::Play);
    });
    let (moment, _) = use_moment(&exploration, false);
    let picture = Picture { is_revealed: true, ..Picture::plain(&moment.cave, &moment.knowledge) };
    html! {
        <div class="rerun">
            <div class="layers"><Board picture={Rc::new(picture)} {moment} /></div>
            <RunPlayback exploration={(*exploration).clone()} />
        </div>
    }
}
