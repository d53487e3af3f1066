//! The robot with its lamp, its arrow, and the dark that it lifts.

use yew::prelude::*;

use super::exploration::Moment;
use super::geometry::centre;
use super::picture::{MAGNIFIED, is_detailed};

use crate::ui::svg::{Point, between, ease, number, numbers, place};
use crate::wumpus::world::{Heading, Size, Transition};
use crate::wumpus::{Action, Outcome, Rules};

#[derive(Properties, PartialEq)]
pub(super) struct RobotProps {
    pub moment: Moment,
    /// How far through its step it is.
    pub progress: f64,
}

#[component]
pub(super) fn Robot(&RobotProps { ref moment, progress }: &RobotProps) -> Html {
    let Moment { cave, run, step: count, .. } = moment;

    let step = count.checked_sub(1).map(|index| &run.steps()[index]);
    let before = run.robot_after(count.saturating_sub(1));
    let after = run.robot_after(*count);
    let at = after.pose.at;
    let is_new_square = use_memo(moment.clone(), |_| {
        (0..*count).all(|earlier| run.robot_after(earlier).pose.at != at)
    });

    let walks = cave.rules() == Rules::Textbook;
    let moved = ease(progress, 0.0, if walks { 0.9 } else { 0.55 });
    let settled = ease(progress, 0.6, 1.0);
    let (x, y) = between(centre(before.pose.at), centre(at), moved);
    let (bounce_x, bounce_y) = step.map_or((0.0, 0.0), |step| bounce(step, moved));
    let turn = match step.map(|step| step.action) {
        Some(Action::Left) => -moved,
        Some(Action::Right) => moved,
        _ => 0.0,
    };
    let angle = 90.0 * (f64::from(before.pose.heading as u8) + turn);
    let size = cave.setting().size();
    let scale = if is_detailed(size) { 0.86 } else { MAGNIFIED };
    // On gold or a hazard it steps aside, so that both can be seen.
    let carries_gold = walks && after.has_gold;
    let is_crowded = (at == cave.gold() && !carries_gold) || cave.hazard_on(at).is_some();
    let aside = if is_crowded && is_detailed(size) { settled } else { 0.0 };
    let is_dead = after.outcome == Some(Outcome::Dead);
    let climbed = if walks && after.outcome.is_some() && !is_dead { moved } else { 0.0 };
    let shot = step.filter(|step| step.action.is_shot() && step.waste.is_none());
    let spot = (x + bounce_x - 22.0 * aside, y + bounce_y - 6.0 - 18.0 * aside - 14.0 * climbed);
    let turn = format!("rotate({})", number(angle));
    html! {
        <g>
            if *is_new_square && progress < 1.0 {
                <rect
                    class="veil"
                    x={number(centre(at).0 - 49.0)}
                    y={number(centre(at).1 - 49.0)}
                    width="98"
                    height="98"
                    opacity={number(1.0 - ease(progress, 0.25, 0.8))}
                />
            }
            if !is_dead {
                <use href="#lamplight" transform={place((x, y), scale)} />
            }
            { shot.map(|step| arrow(size, step, progress, scale)) }
            <g
                transform={place(spot, scale * (1.0 - 0.35 * aside))}
                opacity={number(1.0 - 0.3 * climbed)}
            >
                if walks { <use href="#heading" transform={turn} /> }
                <use href={if is_dead && settled > 0.3 { "#robot-dead" } else { "#robot" }} />
                if carries_gold { <use href="#gold" transform="translate(24 26)scale(.5)" /> }
            </g>
        </g>
    }
}

/// It hops to a square that it queries, and comes back off a wall.
fn bounce(step: &Transition, moved: f64) -> Point {
    let reach = 96.0 * moved * (1.0 - moved);
    match (step.action, step.robot.pose.heading) {
        (Action::Query(_) | Action::Grab, _) => (0.0, -reach),
        _ if !step.percepts.bump => (0.0, 0.0),
        (_, Heading::East) => (reach, 0.0),
        (_, Heading::South) => (0.0, reach),
        (_, Heading::West) => (-reach, 0.0),
        (_, Heading::North) => (0.0, -reach),
    }
}

fn arrow(size: Size, step: &Transition, progress: f64, scale: f64) -> Html {
    let pose = step.robot.pose;
    // A scream does not say how far the arrow went, so it always flies to the wall.
    let target = step.action.square().or(size.line(pose).last()).unwrap_or(pose.at);
    let (from, to) = (centre(pose.at), centre(target));
    let tip = between(from, to, ease(progress, 0.1, 0.8));
    let angle = match from == to {
        true => 90.0 * f64::from(pose.heading as u8),
        false => (to.1 - from.1).atan2(to.0 - from.0).to_degrees(),
    };
    html! {
        <>
            <path class="flight" d={format!("M{}", numbers([from.0, from.1, tip.0, tip.1]))} />
            <use
                href="#arrow"
                transform={format!("{}rotate({})", place(tip, scale), number(angle))}
            />
            if step.percepts.scream && progress > 0.7 {
                <use href="#scream" transform={place(from, scale)} />
            }
        </>
    }
}
