//! Compare: the three agents side by side on one cave.

use std::rc::Rc;

use super::board::{Board, Conclusions};
use super::{AGENTS, Show, robot, run_of, setup, watch};
use crate::formats::view::Flag;
use crate::ui::element::{El, all, el};
use crate::ui::model::{Choice, Msg};
use crate::ui::playback;
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{fixed, progress, section, text};
use crate::words::{Named, sentence};
use crate::wumpus::{Agent, Cave, Run, narrate};

pub(super) fn switch(ui: &Screen) -> El {
    ui.segments(
        "What to compare",
        Choice::Comparison,
        &["This cave", "Tournament"],
        ui.model.view.has(Flag::Tournament).into(),
    )
}

pub(super) fn layout(ui: &Screen) -> Layout {
    let cave = &ui.model.doc.cave;
    let playing: Vec<_> = Agent::ALL.iter().map(|&agent| run_of(ui, agent)).collect();
    let runs: Vec<Option<&Rc<Run>>> =
        playing.iter().map(|playing| playing.as_deref().ok()?.as_ref().ok()).collect();
    let steps = runs.iter().flatten().map(|run| run.steps.len()).max().unwrap_or(0);
    if playing.iter().all(Result::is_ok) {
        playback::follow(ui, steps, Box::new(|_| 0.8));
    }
    let step = ui.model.playback.step();
    let figures = all(&mut (0..runs.len()).map(|index| {
        let show =
            runs[index].map_or_else(|| Show::waiting(ui), |run| Show::at(cave, run.clone(), step));
        let caption = match playing[index].as_deref() {
            Ok(Ok(run)) if step >= run.steps.len() => {
                text("span", narrate::ending(cave, run).unwrap_or_default())
            }
            Ok(Ok(_)) => text("span", last_move(&show)),
            Ok(Err(error)) => text("span", sentence(error)),
            Err(&percent) => progress("Exploring", percent),
        };
        let conclusions = Conclusions::of(&show.knowledge, Agent::ALL[index].inference());
        let board = Board {
            revealed: !ui.model.view.has(Flag::Fog),
            conclusions,
            ..Board::plain(cave, &show.knowledge)
        };
        let picture =
            board.draw("svg board", true).set("aria-hidden", "true").with(robot::robot(ui, &show));
        el("figure")
            .with(picture)
            .with(el("figcaption").with(fixed("b", AGENTS[index])).with(caption))
    }));
    let told = |_| {
        (0..runs.len())
            .filter_map(|index| {
                Some(format!(
                    "{}: {}.",
                    AGENTS[index],
                    last_move(&Show::at(cave, runs[index]?.clone(), step))
                ))
            })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let partings = all(&mut [0, 1]
        .into_iter()
        .filter_map(|first| Some(parting(ui, cave, first, [runs[first]?, runs[first + 1]?]))));
    Layout {
        stage: el("div rivals").with(figures),
        controls: Some(playback::controls(ui, steps, &told)),
        answer: watch::verdict(ui, ""),
        panel: el("div parts")
            .with(switch(ui))
            .with(section("Where they part").with(partings))
            .with(setup::setup(ui, true)),
    }
}

fn last_move(show: &Show) -> String {
    show.step.checked_sub(1).map_or("At the start".into(), |index| {
        narrate::step(&show.cave.setting, &show.run.steps[index])
    })
}

/// Where the agent at `first` in the list and the one after it first differ.
fn parting(ui: &Screen, cave: &Cave, first: usize, runs: [&Run; 2]) -> El {
    let names = [AGENTS[first], AGENTS[first + 1]];
    let Some(indices) = narrate::parting(runs) else {
        return text(
            "p parting",
            format!("{} and {} make the same moves here.", names[0], names[1].to_ascii_lowercase()),
        );
    };
    let line = |side: usize| {
        let (run, index) = (runs[side], indices[side]);
        let reason = narrate::reason(
            &run.knowledge(cave, index),
            run.steps[index].action,
            run.reasons[index],
        );
        let jump = ui
            .button(format!("{}, step {}", names[side], index + 1), Msg::Seek((index + 1) as f64))
            .set("class", "link");
        el("p")
            .with(jump)
            .with(format!(" {}. ", narrate::step(&cave.setting, &run.steps[index])))
            .with(text("span small", reason))
    };
    el("div parting").with(line(0)).with(line(1)).with(
        narrate::wasted_shot(cave, runs[0], Agent::ALL[first]).map(|words| text("p hint", words)),
    )
}
