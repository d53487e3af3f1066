//! What moves in the cave: the robot, its arrow, and the fog that it lifts.

use yew::Html;

use super::Show;
use super::board::{centre, is_detailed};
use crate::ui::element::{El, el, numbers};
use crate::ui::playback::{ease, under_way};
use crate::ui::screen::Screen;
use crate::ui::widgets::art;
use crate::wumpus::game::Step;
use crate::wumpus::{Action, Outcome, Rules};

pub(super) fn robot(ui: &Screen, show: &Show) -> Html {
    let show = show.clone();
    let at = show.run.robot(show.step).pose.at;
    let is_new_square = (0..show.step).all(|earlier| show.run.robot(earlier).pose.at != at);
    ui.live(Box::new(move |position| {
        let step =
            under_way(position, show.run.steps.len()).filter(|&(index, _)| index + 1 == show.step);
        draw(&show, step.map_or(1.0, |(_, progress)| progress), is_new_square)
    }))
}

fn between(from: (f64, f64), to: (f64, f64), share: f64) -> (f64, f64) {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

fn draw(show: &Show, progress: f64, is_new_square: bool) -> El {
    let step = show.step.checked_sub(1).map(|index| &show.run.steps[index]);
    let action = step.map(|step| step.action);
    let (before, after) = (show.run.robot(show.step.saturating_sub(1)), show.run.robot(show.step));
    let walks = show.cave.rules() == Rules::Textbook;
    let (moved, settled) =
        (ease(progress, 0.0, if walks { 0.9 } else { 0.55 }), ease(progress, 0.6, 1.0));
    let (mut x, mut y) = between(centre(before.pose.at), centre(after.pose.at), moved);
    let arc = 4.0 * moved * (1.0 - moved);
    if step.is_some_and(|step| step.percepts.bump) {
        let (east, south) =
            [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][after.pose.heading as usize];
        (x, y) = (x + 24.0 * arc * east, y + 24.0 * arc * south);
    } else if matches!(action, Some(Action::Query(_) | Action::Grab)) {
        y -= 22.0 * arc;
    }
    let turn = match action {
        Some(Action::Left) => -90.0 * moved,
        Some(Action::Right) => 90.0 * moved,
        _ => 0.0,
    };
    let angle = 90.0 * f64::from(before.pose.heading as u8) + turn;

    let size = if is_detailed(show.cave.setting.size) { 0.8 } else { 2.2 };
    // On gold or a hazard it steps aside, so that both can be seen.
    let at = after.pose.at;
    let is_crowded = (at == show.cave.gold && !(walks && after.has_gold))
        || at == show.cave.wumpus
        || show.cave.pits.has(at);
    let aside = if is_crowded && size < 1.0 { settled } else { 0.0 };
    let is_dead = after.outcome == Some(Outcome::Dead) && settled > 0.3;
    let has_left = walks && action == Some(Action::Climb) && after.outcome.is_some();
    let figure = el("g")
        .placed(
            x - 22.0 * aside,
            y - 20.0 * aside - if has_left { 14.0 * moved } else { 0.0 },
            size * (1.0 - 0.35 * aside),
        )
        .number("opacity", if has_left { 1.0 - 0.3 * moved } else { 1.0 })
        .with(
            walks
                .then(|| art("heading").set("transform", format!("rotate({})", numbers(&[angle])))),
        )
        .with(art(if is_dead { "robot-dead" } else { "robot" }))
        .with((walks && after.has_gold).then(|| art("gold").placed(24.0, 26.0, 0.5)));
    let (left, top) = centre(at);
    let veil = (is_new_square && progress < 1.0).then(|| {
        el("rect fog")
            .at(left - 49.0, top - 49.0)
            .sized(98.0, 98.0)
            .number("opacity", 1.0 - ease(progress, 0.25, 0.8))
    });
    el("g")
        .with(veil)
        .with(
            step.filter(|step| step.action.is_shot() && before.has_arrow)
                .map(|step| arrow(show, step, progress, size)),
        )
        .with(figure)
}

fn arrow(show: &Show, step: &Step, progress: f64, size: f64) -> El {
    let pose = step.robot.pose;
    let wall = show.cave.setting.size.line(pose).last().unwrap_or(pose.at);
    // A scream does not say how far the arrow went, so it always flies to the wall.
    let (from, to) = (centre(pose.at), centre(step.action.square().unwrap_or(wall)));
    let (x, y) = between(from, to, ease(progress, 0.1, 0.8));
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).sqrt();
    let (cos, sin) =
        if length > 0.0 { (size * across / length, size * down / length) } else { (0.0, 0.0) };
    el("g")
        .with(el("path flight").set("d", format!("M{}", numbers(&[from.0, from.1, x, y]))))
        .with(
            art("arrow")
                .set("transform", format!("matrix({})", numbers(&[cos, sin, -sin, cos, x, y]))),
        )
        .with(
            (step.percepts.scream && progress > 0.7)
                .then(|| art("scream").placed(from.0, from.1, size)),
        )
}
