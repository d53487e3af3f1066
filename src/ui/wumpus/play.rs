//! Play: explore in the fog yourself, with a coach.

use std::rc::Rc;

use super::board::{Board, Conclusions};
use super::why::{self, Why};
use super::{Show, grid, setup};
use crate::formats::view::Flag;
use crate::ui::element::{El, all, el};
use crate::ui::model::{CaveMsg, Msg, Tool};
use crate::ui::playback::announce;
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{Tone, answer, fixed, text};
use crate::ui::{coaching, steps};
use crate::wumpus::coach::{self, Remark};
use crate::wumpus::knowledge::{Inference, Knowledge};
use crate::wumpus::squares::Squares;
use crate::wumpus::{Action, Outcome, Rules, Square, narrate};

pub(super) fn layout(ui: &Screen) -> Layout {
    let model = ui.model;
    let show = Show::following(ui, Rc::new(model.doc.run()));
    let Show { cave, run, knowledge, .. } = &show;
    let remarks =
        ui.jobs.remember("remarks", (cave, &model.doc.actions), || coach::review(cave, run));
    let is_over = run.outcome().is_some();
    let (hints, hinted) =
        if is_over { Default::default() } else { hints(&run.knowledge(cave, usize::MAX)) };
    let stage = if model.coach_off || model.is_answer_hidden() { 0 } else { model.hint };
    let odds = show.odds(ui);
    let why = Why::selected(ui, &show)
        .or(hinted.filter(|_| stage >= 3).map(|square| Why::new(knowledge, square)));
    let board = Board {
        cave,
        knowledge,
        revealed: knowledge.robot.outcome.is_some(),
        conclusions: Conclusions::marked(&model.doc.marks, &knowledge.visited),
        odds: why::overlay(ui, odds.as_ref()),
        lit: hinted
            .filter(|_| stage == 2)
            .map_or(Squares::NONE, |square| Squares::only(square).spread() & knowledge.visited),
        selected: None,
    };
    let toolbar = el("div toolbar").with(grid::tools(ui)).with(ui.checkbox(
        "Odds",
        model.view.has(Flag::Odds),
        Msg::Toggle(Flag::Odds),
    ));
    let verdict = match (remarks.last().copied().flatten(), run.steps.last()) {
        (Some(remark), Some(step)) => el("div")
            .with(text(if remark.is_lapse() { "p lapse" } else { "p" }, remark.words(cave, step))),
        (_, Some(_)) => el("div").with((!is_over).then(|| fixed("p", "That move was sound."))),
        _ => el("div").with(fixed("p", "I judge your reasoning, not your luck.")),
    };
    let coach = coaching::panel(
        ui,
        verdict.with(is_over.then(|| text("p summary", coach::summary(&remarks)))),
        &hints,
        !run.steps.is_empty(),
        is_over,
    );
    Layout {
        stage: grid::stage(ui, &show, &Why::light(why.as_ref(), board), toolbar),
        controls: Some(if is_over { show.controls(ui) } else { pad(ui, &show) }),
        answer: headline(ui, &show),
        panel: el("div parts")
            .with(why::odds_trouble(odds.as_ref()))
            .with(coach)
            .with(why.as_ref().map(|why| why.panel(ui, odds.as_ref())))
            .with(setup::setup(ui, true))
            .with(moves(ui, &show, &|index| {
                remarks[index]
                    .filter(|remark| remark.is_lapse() && !model.coach_off)
                    .map(|remark: Remark| remark.words(cave, &run.steps[index]))
            })),
    }
}

fn headline(ui: &Screen, show: &Show) -> El {
    let Show { cave, run, .. } = show;
    let ending = narrate::ending(cave, run);
    let now = run.knowledge(cave, usize::MAX);
    match run.outcome() {
        Some(Outcome::Gold) => answer(Tone::Good, "You have the gold!".into(), ending),
        Some(Outcome::GaveUp) => answer(Tone::Warning, "You are alive, at least.".into(), ending),
        Some(_) => answer(Tone::Bad, "You died.".into(), ending),
        None => {
            let at = now.robot.pose.at;
            let glitters = now.glitter == Some(at) && !now.robot.has_gold;
            let felt = [
                (now.smelly.has(at), "a stench"),
                (now.breezy.has(at), "a breeze"),
                (glitters, "a glitter"),
            ];
            let felt = crate::words::listed(
                &mut felt.into_iter().filter(|&(is_felt, _)| is_felt).map(|(_, name)| name.into()),
                "and",
            );
            let prompt = match (ui.model.tool(), cave.rules()) {
                (Tool::Shoot, _) => "Press the square to shoot.",
                (Tool::Mark, _) => "Press a square to mark it safe, pit or wumpus.",
                (Tool::Why, _) => "Press a square to ask about it.",
                (_, Rules::Exercise) => "Press a square to query it.",
                _ if glitters => "Grab the gold.",
                _ if now.robot.has_gold => "Walk back to the ladder, and climb.",
                _ => "Press a square to walk there, or use the arrow keys on the cave.",
            };
            answer(
                Tone::Plain,
                format!(
                    "On {} you sense {}.",
                    cave.setting.label(at),
                    if felt.is_empty() { "nothing" } else { &felt }
                ),
                prompt,
            )
        }
    }
}

/// Each stage of the hint, and the safe square that they lead to.
fn hints(knowledge: &Knowledge) -> (Vec<String>, Option<Square>) {
    let setting = &knowledge.setting;
    if knowledge.glitter.is_some() {
        return (
            vec!["The gold is found. Grab it, walk back the way you know, and climb.".into()],
            None,
        );
    }
    let Some(square) = coach::nearest_safe(knowledge) else {
        let shot =
            knowledge.targets(Inference::Complete).first().filter(|_| knowledge.robot.has_arrow);
        let advice = shot.map_or(
            "Guess or give up: both are fair now. The odds show the least risk.".into(),
            |target| {
                format!(
                    "The arrow can help: {} has no pit, so only the wumpus could be there.",
                    setting.label(target)
                )
            },
        );
        return (vec!["No unvisited square is provably safe.".into(), advice], None);
    };
    let beside: Vec<Square> =
        setting.size.neighbours(square).filter(|&next| knowledge.visited.has(next)).collect();
    (
        vec![
            "There is a square that you can prove safe.".into(),
            format!("Look around {}.", setting.labels(&beside, "and")),
            format!("{} is safe. Here is the proof.", setting.label(square)),
        ],
        Some(square),
    )
}

fn pad(ui: &Screen, show: &Show) -> El {
    let robot = show.run.robot(usize::MAX);
    let act = |label: &'static str, action| ui.button(label, CaveMsg::Act(action).into());
    let buttons = match show.cave.rules() {
        Rules::Exercise => vec![act("Give up", Action::GiveUp)],
        _ => {
            let keys = [
                ("Left", "L", Action::Left),
                ("Forward", "F", Action::Forward),
                ("Right", "R", Action::Right),
                ("Grab", "G", Action::Grab),
                ("Shoot", "S", Action::Shoot),
                ("Climb", "C", Action::Climb),
            ];
            all(&mut keys.into_iter().map(|(label, key, action)| {
                act(label, action).set("title", format!("{label} ({key} on the cave)"))
            }))
        }
    };
    let score = show.run.score().map_or(String::new(), |score| format!("Score {score} · "));
    let last = show.run.steps.last().map(|step| narrate::step(&show.cave.setting, step));
    el("div pad")
        .with(el("div chips").set("role", "group").label("Actions").with(buttons))
        .with(text(
            "span counter",
            format!("{score}{}", if robot.has_arrow { "1 arrow" } else { "no arrow" }),
        ))
        .with(announce(last.unwrap_or_default()))
}

/// The student's own steps. `flag` gives what to say of one.
pub(super) fn moves(
    ui: &Screen,
    show: &Show,
    flag: &dyn Fn(usize) -> Option<String>,
) -> Option<El> {
    let mut row = |index: usize, lines: El| {
        lines
            .with(text("span", narrate::step(&show.cave.setting, &show.run.steps[index])))
            .with(flag(index).map(|words| text("span flag", words)))
    };
    (!show.run.steps.is_empty())
        .then(|| steps::list(ui, "Your moves", show.run.steps.len(), &mut row, None))
}
