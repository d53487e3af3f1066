//! Watch: an agent's run, with its reasons.

use super::board::{Board, Conclusions};
use super::why::{self, Why};
use super::{AGENTS, Show, grid, run_of, setup};
use crate::formats::cave::transcript;
use crate::formats::view::Flag;
use crate::ui::element::{Child, El, el};
use crate::ui::model::{Choice, Msg};
use crate::ui::screen::{Layout, Screen};
use crate::ui::steps;
use crate::ui::widgets::{Tone, answer, fixed, progress, text};
use crate::words::{Named, sentence};
use crate::wumpus::{Outcome, Rules, Verdict, narrate};

const IDEAS: [&str; 3] = [
    "Local trusts a square only if its own neighbours clear it.",
    "Logic draws every conclusion that the percepts allow.",
    "The gambler reasons like logic, then weighs the odds.",
];

pub(super) fn layout(ui: &Screen) -> Layout {
    let (model, agent) = (ui.model, ui.model.agent());
    let playing = run_of(ui, agent);
    let show = match playing.as_deref() {
        Ok(Ok(run)) => Show::following(ui, run.clone()),
        _ => Show::waiting(ui),
    };
    let (odds, why) = (show.odds(ui), Why::selected(ui, &show));
    let board = Board {
        revealed: !model.view.has(Flag::Fog),
        conclusions: Conclusions::of(&show.knowledge, agent.inference()),
        odds: why::overlay(ui, odds.as_ref()),
        ..Board::plain(&show.cave, &show.knowledge)
    };
    let switches = el("div row")
        .with(ui.checkbox("True cave", board.revealed, Msg::Toggle(Flag::Fog)))
        .with(ui.checkbox("Odds", model.view.has(Flag::Odds), Msg::Toggle(Flag::Odds)));
    let detail = match playing.as_deref() {
        Ok(Ok(run)) => format!(
            "{}: {}",
            AGENTS[agent.position()],
            narrate::ending(&show.cave, run).unwrap_or_default()
        )
        .html(),
        Ok(Err(error)) => sentence(error).html(),
        Err(&percent) => progress("Exploring", percent).html(),
    };
    let agents = el("section")
        .with(ui.segments("Agent", Choice::Agent, &AGENTS, agent.position()))
        .with(fixed("p small", IDEAS[agent.position()]));
    let explanation = why.as_ref().map_or_else(
        || {
            fixed(
                "p tip",
                if model.tools().len() > 1 {
                    "Press a square to ask why it is safe. Drag a piece to move it."
                } else {
                    "Press a square to ask why it is safe."
                },
            )
        },
        |why| why.panel(ui, odds.as_ref()),
    );
    Layout {
        stage: grid::stage(
            ui,
            &show,
            &Why::light(why.as_ref(), board),
            el("div toolbar").with(grid::tools(ui)).with(switches),
        ),
        controls: Some(show.controls(ui)),
        answer: verdict(ui, detail),
        panel: el("div parts")
            .with(why::odds_trouble(odds.as_ref()))
            .with(explanation)
            .with(agents)
            .with(setup::setup(ui, true))
            .with(run_steps(ui, &show)),
    }
}

pub(super) fn verdict(ui: &Screen, detail: impl Child) -> El {
    let cave = ui.model.doc.cave.clone();
    match ui
        .jobs
        .ask("verdict", &ui.model.doc.cave, async move |work| Verdict::of(&cave, work).await)
        .as_deref()
    {
        Ok(&verdict) => answer(
            [Tone::Good, Tone::Good, Tone::Warning, Tone::Bad][verdict.position()],
            narrate::verdict(verdict).into(),
            detail,
        ),
        Err(_) => answer(Tone::Plain, "Judging this cave…".into(), detail),
    }
}

fn run_steps(ui: &Screen, show: &Show) -> El {
    let Show { cave, run, .. } = show;
    let is_exercise = cave.rules() == Rules::Exercise;
    let shown = steps::window(ui, run.steps.len());
    let mut before = run.knowledge(cave, shown.start);
    let mut row = |index: usize, lines: El| {
        let (step, reason) = (&run.steps[index], run.reasons[index]);
        // A walk of many actions has one reason, given at its first.
        let is_new = is_exercise || index == shown.start || run.reasons[index - 1] != reason;
        let because =
            is_new.then(|| text("span small", narrate::reason(&before, step.action, reason)));
        before.learn(step);
        lines
            .with(if is_exercise {
                text("code line", transcript::line(cave, step))
            } else {
                text("span", narrate::step(&cave.setting, step))
            })
            .with(because)
    };
    let last_line =
        transcript::closing(cave, run).filter(|_| is_exercise).map(|line| text("code line", line));
    let why_not = (run.outcome() == Some(Outcome::GaveUp) && !is_exercise).then(|| {
        run.reasons.last().map(|&reason| {
            narrate::reason(&run.knowledge(cave, usize::MAX), crate::wumpus::Action::Climb, reason)
        })
    });
    let closing = el("p closing")
        .with(last_line)
        .with(narrate::ending(cave, run))
        .with(" ")
        .with(why_not.flatten());
    steps::list(
        ui,
        if is_exercise { "Transcript" } else { "Steps" },
        run.steps.len(),
        &mut row,
        Some(closing),
    )
}
