//! What moves in the scene: the toys in the torch's glow, and the battery that drains.

use std::rc::Rc;

use yew::prelude::*;

use super::crossing::{Crossing, share};
use super::ground::{Ground, LEVEL};
use super::token::colour;
use crate::bridge::rules::Side;
use crate::bridge::{Time, Toy};
use crate::state::bridge::MAX_PLAYED_TOYS;
use crate::text::bridge::{initial, short_name};
use crate::ui::hooks::use_progress;
use crate::ui::svg::{Point, between, ease, number, place, translate};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Actor {
    pub toy: usize,
    pub place: usize,
    /// Where it is once the step is over.
    pub side: Side,
    /// Its rank in the group that crosses in this step.
    pub walker: Option<usize>,
}

#[derive(Properties, PartialEq)]
pub(super) struct WalkersProps {
    pub crossing: Crossing,
    pub ground: Ground,
    pub step: usize,
    pub cast: Rc<[Actor]>,
    pub picked: Vec<usize>,
}

#[component]
pub(super) fn Walkers(props: &WalkersProps) -> Html {
    let &WalkersProps { ref crossing, ground, step, ref cast, ref picked } = props;
    let bridge = &crossing.bridge;
    let progress = use_progress(step);
    let (from, to) =
        (ground.bridgehead(Side::after(step).other()), ground.bridgehead(Side::after(step)));
    let lead = from + (to - from) * ease(progress, 0.04, 0.96);
    let walkers = cast.iter().filter(|actor| actor.walker.is_some()).count();
    let gap = (30.0 * ground.scale()).min(150.0 / walkers.max(1) as f64) * (to - from).signum();
    let slowest = cast.iter().map(|actor| bridge.time_of(actor.toy)).max().unwrap_or_default();
    let labels = match (bridge.toys().len(), ground.scale()) {
        (..=5, 0.95..) => Labels::NameAndTime,
        (..=MAX_PLAYED_TOYS, _) => Labels::Time,
        _ => Labels::None,
    };
    let figure = |actor: &Actor| {
        let toy = bridge.toys()[actor.toy].clone();
        let home = ground.place(actor.place, actor.side);
        let (at, swing, labels) = match actor.walker.filter(|_| progress < 1.0) {
            None => (home, 0.0, labels),
            Some(rank) => {
                // They gather behind the torch, cross in single file, and spread out again.
                let in_file = (lead - gap * (rank as f64 + 0.7), LEVEL);
                let start = ground.place(actor.place, actor.side.other());
                let gathered = between(start, in_file, ease(progress, 0.0, 0.22));
                let (x, y) = between(gathered, home, ease(progress, 0.74, 1.0));
                // Quick toys patter and slow ones plod, though the group keeps together.
                let strides = progress * (15.0 - 8.0 * share(toy.time(), slowest));
                let swing = (strides.fract() * 4.0 - 2.0).abs() - 1.0;
                ((x, y + ground.height(x) - LEVEL), swing, Labels::None)
            }
        };
        let key = actor.toy;
        let class = colour(actor.toy);
        let is_picked = picked.contains(&actor.toy);
        html! { <Figure {key} {toy} {class} {ground} {at} {swing} {is_picked} {labels} /> }
    };
    let clock = crossing.clock((step as f64 - 1.0 + progress).max(0.0));
    let is_flat = !bridge.fits(clock);
    let torch = translate((lead, ground.height(lead) - 34.0));
    // In the middle of a long schedule's move, thousandths would only flicker.
    let is_rounded = progress < 1.0 && crossing.schedule.total() >= Time::whole(10);
    let reading = if is_rounded { Time::whole(clock.thousandths() / 1000) } else { clock };
    html! {
        <>
            <use href="#glow" transform={torch.clone()} opacity={is_flat.then_some("0.15")} />
            <g>{ for cast.iter().map(figure) }</g>
            <use href={if is_flat { "#torch-out" } else { "#torch" }} transform={torch} />
            { battery(clock, reading, bridge.limit()) }
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    None,
    Time,
    NameAndTime,
}

#[derive(Properties, PartialEq)]
struct FigureProps {
    toy: Toy,
    class: &'static str,
    ground: Ground,
    at: Point,
    /// Where its legs are in their stride, from -1 to 1.
    swing: f64,
    is_picked: bool,
    labels: Labels,
}

#[component]
fn Figure(props: &FigureProps) -> Html {
    let &FigureProps { ref toy, class, ground, at: (x, y), swing, is_picked, labels } = props;
    let lift = swing.abs() * 1.5 + if is_picked { 7.0 } else { 0.0 };
    let time = toy.time().to_string();
    let has_room = time.len() as f64 * 10.0 < ground.spacing;
    let legs = format!("M-6-12l{} 11M6-12l{} 11", number(swing * 6.0), number(swing * -6.0));
    html! {
        <g>
            <g {class} transform={place((x, y - lift), ground.scale())}>
                if is_picked { <use href="#picked" /> }
                <path class="legs" d={legs} />
                <use href="#toy" />
                <text class="initial" y="-14">{ initial(toy.name()) }</text>
            </g>
            if labels != Labels::None && has_room {
                <text class="time" x={number(x)} y={number(y + 9.0 + 8.0 * ground.scale())}>
                    { time }
                </text>
            }
            if labels == Labels::NameAndTime {
                <text class="name" x={number(x)} y={number(y + 33.0)}>
                    { short_name(toy.name(), 6) }
                </text>
            }
        </g>
    }
}

fn battery(clock: Time, reading: Time, limit: Option<Time>) -> Html {
    let words = match limit {
        Some(limit) if reading > limit => format!("{reading}, over by {}", reading.past(limit)),
        Some(limit) => format!("{reading} of {limit}"),
        None => format!("{reading}, no limit"),
    };
    let charge = limit.map_or(1.0, |limit| (1.0 - share(clock, limit)).max(0.0));
    html! {
        <g class="battery" transform="translate(22 56)">
            <use href="#battery" />
            <rect class="charge" x="3" y="3" width={number(46.0 * charge)} height="16" rx="2" />
            <text x="66" y="17">{ words }</text>
        </g>
    }
}
