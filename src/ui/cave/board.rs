//! Drawing a [`Picture`], in three layers: the rock, which never changes; what has been found,
//! which changes once a step; and what lives, which moves on each frame.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::Moment;
use super::geometry::{blocks, centre, offset, stamped, view_box};
use super::legend::{export_key, export_key_height};
use super::life::Life;
use super::odds;
use super::picture::{Picture, is_detailed};
use super::rock::Rock;
use super::signs::signs;
use crate::text::cave::run::layout;
use crate::ui::svg::{place, translate};
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::world::Squares;
use crate::wumpus::{Cave, Run};

const PLAIN_PIT: &str = "m-36-14 22-22h28l22 22v28l-22 22h-28l-22-22z";

#[derive(Properties, PartialEq)]
pub(super) struct BoardProps {
    pub picture: Rc<Picture>,
    /// With none, there is no robot and nothing moves.
    #[prop_or_default]
    pub moment: Option<Moment>,
    /// It is the one that Export saves.
    #[prop_or_default]
    pub is_figure: bool,
    /// With none, it is hidden from screen readers.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[component]
pub(super) fn Board(BoardProps { picture, moment, is_figure, label }: &BoardProps) -> Html {
    let size = picture.size();
    let setting = picture.cave.setting();
    let trodden = blocks(&picture.trodden(), 0);
    let slabs = if is_detailed(size) { "url(#lit-slabs)" } else { "url(#lit-tiles)" };
    let busy = moment.as_ref().map(|_| picture.knowledge.robot().pose.at);
    html! {
        <div
            class={classes!("board", is_figure.then_some("figure"))}
            role={label.is_some().then_some("img")}
            aria-label={label}
            aria-hidden={label.is_none().then_some("true")}
            data-export-box={view_box(size, export_key_height(picture))}
        >
            <Rock {setting} />
            <svg class="found" viewBox={view_box(size, 0.0)}>
                <path class="trodden" d={trodden} fill={slabs} />
                { picture.odds.as_ref().map(|chances| odds::tints(picture, chances)) }
                <use href="#ladder" transform={translate(centre(setting.start()))} />
                { pits(picture) }
                { picture.odds.as_ref().map(|chances| odds::numbers(picture, chances)) }
                <path class="lit" d={blocks(&picture.lit, 4)} />
                <path class="selected" d={blocks(&picture.selected.into_iter().collect(), 4)} />
                { signs(picture, busy) }
                if *is_figure { { export_key(picture) } }
            </svg>
            <svg class="life" viewBox={view_box(size, 0.0)}>
                <Life picture={picture.clone()} moment={moment.clone()} />
            </svg>
        </div>
    }
}

fn pits(picture: &Picture) -> Html {
    let size = picture.size();
    let numbered = picture.numbered();
    let pits: Squares = *picture.cave.pit_set() & picture.seen();
    let pit = |square| {
        // It makes room for its square's odds.
        let (lift, scale) = if numbered.has(square) { (-24.0, 0.5) } else { (4.0, 0.95) };
        let transform = place(offset(square, (0.0, lift)), scale);
        html! { <use key={size.index(square)} href="#pit" {transform} /> }
    };
    html! {
        <g>
            if is_detailed(size) {
                { for pits.iter().map(pit) }
            } else {
                <path class="plain-pit" d={stamped(PLAIN_PIT, &pits)} />
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct PortraitProps {
    pub cave: Rc<Cave>,
}

/// A cave before anything has happened in it.
#[component]
pub(crate) fn Portrait(PortraitProps { cave }: &PortraitProps) -> Html {
    let picture = Picture::plain(cave, &Rc::new(Knowledge::of(&Run::new(cave))));
    html! { <Board picture={Rc::new(picture)} label={layout(cave)} /> }
}
