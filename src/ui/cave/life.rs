//! What moves in the cave. It all follows the playhead, so it rests when that does.

use std::f64::consts::{PI, TAU};
use std::rc::Rc;

use yew::prelude::*;

use super::exploration::Moment;
use super::geometry::offset;
use super::picture::{MAGNIFIED, Picture, is_detailed};
use super::robot::Robot;
use super::signs::{BREEZE, STENCH};
use crate::ui::hooks::use_progress;
use crate::ui::svg::{Point, ease, number, place};
use crate::wumpus::Square;

#[derive(Properties, PartialEq)]
pub(super) struct LifeProps {
    pub picture: Rc<Picture>,
    pub moment: Option<Moment>,
}

#[component]
pub(super) fn Life(LifeProps { picture, moment }: &LifeProps) -> Html {
    let progress = use_progress(moment.as_ref().map_or(0, |moment| moment.step));
    let spots = use_memo(picture.clone(), |picture| {
        let wumpus = spot(picture, picture.cave.wumpus(), -16.0);
        (wumpus, picture.gold().and_then(|gold| spot(picture, gold, 18.0)))
    });
    let (wumpus, gold) = *spots;
    let wumpus = wumpus.map(|(at, scale)| match picture.is_wumpus_dead() {
        true => html! { <use href="#wumpus-dead" transform={place(at, scale)} /> },
        false => {
            let breath = 1.0 + 0.07 * (PI * progress).sin();
            html! { <use href="#wumpus" transform={place(at, scale * breath)} /> }
        }
    });
    let gold = gold.map(|(at, scale)| {
        let glint = place((20.0, -18.0), 1.0 + 0.9 * (PI * progress).sin());
        html! {
            <g transform={place(at, scale)}>
                <use href="#gold" />
                <use href="#glint" transform={glint} />
            </g>
        }
    });
    html! {
        <>
            { wumpus }
            if let Some(moment) = moment {
                <Robot moment={moment.clone()} {progress} />
                if is_detailed(picture.size()) { { sensed(picture, progress) } }
            }
            { gold }
        </>
    }
}

/// Where a piece on `square` is drawn and how large, if it can be seen. It moves over by `shift`
/// for another piece, and up for its square's odds.
fn spot(picture: &Picture, square: Square, shift: f64) -> Option<(Point, f64)> {
    let cave = &picture.cave;
    let here = [cave.pit_set().has(square), cave.wumpus() == square, cave.gold() == square];
    let is_shared = here.into_iter().filter(|&is_here| is_here).count() > 1;
    let (drop, scale) = if !is_detailed(picture.size()) {
        (0.0, MAGNIFIED)
    } else if picture.numbered().has(square) {
        (-22.0, 0.5)
    } else {
        (12.0, if is_shared { 0.66 } else { 0.86 })
    };
    let at = offset(square, (if is_shared { shift } else { 0.0 }, drop));
    picture.seen().has(square).then_some((at, scale))
}

/// The breeze stirs and the stench curls as the robot arrives.
fn sensed(picture: &Picture, progress: f64) -> Html {
    let at = picture.knowledge.robot().pose.at;
    let sway = (2.0 * TAU * progress).sin() * (1.0 - progress);
    let percepts = [
        (BREEZE, picture.knowledge.breezy(), format!("translate({})", number(22.0 * sway))),
        (STENCH, picture.knowledge.smelly(), format!("skewX({})", number(50.0 * sway))),
    ];
    let felt = percepts.into_iter().filter(|(_, felt, _)| felt.has(at));
    felt.map(|(sign, _, motion)| {
        let (shift, scale) = sign.spot(true, true);
        sign.drawn(place(offset(at, shift), scale * ease(progress, 0.1, 0.5)) + &motion)
    })
    .collect()
}
