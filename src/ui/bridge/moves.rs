//! A schedule's steps, in words and in Prolog.

use super::Show;
use crate::bridge::rules::{Side, State};
use crate::formats::bridge::program::{move_term, state_term};
use crate::ui::element::El;
use crate::ui::screen::Screen;
use crate::ui::steps;
use crate::ui::widgets::text;

pub(super) fn words(show: &Show, index: usize) -> String {
    let group = &show.schedule.groups()[index];
    let verb = match (Side::after(index), group.len()) {
        (Side::Left, 1) => "crosses",
        (Side::Left, _) => "cross",
        (_, 1) => "comes back",
        _ => "come back",
    };
    format!("{} {verb}, taking {}.", show.bridge.names(group), show.bridge.pace(group))
}

/// `flagged` is a step to mark, with what to say of it.
pub(super) fn list(
    ui: &Screen,
    show: &Show,
    title: &'static str,
    flagged: Option<(usize, String)>,
) -> El {
    let (bridge, groups) = (&show.bridge, show.schedule.groups());
    let mut state = State::after(bridge, &groups[..steps::window(ui, groups.len()).start]);
    let mut row = |index: usize, lines: El| {
        state.cross(bridge, &groups[index]);
        let flag = flagged
            .as_ref()
            .filter(|(step, _)| *step == index + 1)
            .map(|(_, words)| text("span flag", words.clone()));
        lines
            .with(text("span", words(show, index)))
            .with(text("code", move_term(bridge, Side::after(index), &groups[index])))
            .with(text("code", state_term(bridge, &state)))
            .with(flag)
    };
    steps::list(ui, title, groups.len(), &mut row, None)
}
