//! Help: the rules, the marks, the agents and the keys of the puzzle on show.

use strum::VariantArray;
use yew::prelude::*;

use crate::formats::Scenario;
use crate::text::bridge::schedule;
use crate::text::cave::{agents, run};
use crate::ui::cave::SignGuide;
use crate::wumpus::{Agent, Rules};

type Glossary = [(&'static str, &'static str)];

const BRIDGE_PICTURES: &Glossary = &[
    ("Battery", "The time that has gone, out of the limit."),
    (
        "Timeline",
        "A lane for each toy. A coloured bar is a trip over, and a hollow one a trip back.",
    ),
    ("Chart", "How many schedules have each total. Press a bar to watch one."),
    ("Schedule", "Who crosses on each trip, in order."),
];

const MODES: &Glossary = &[
    ("Watch", "See a solution, step by step."),
    ("Play", "Solve it yourself, with a coach."),
    ("Search, Logic", "The working, as a course marks it: trees and frontiers, models and proofs."),
    ("Code", "Write a program and test it, or paste an answer and find its first mistake."),
    ("Compare", "Set different ways of solving it side by side."),
];

const KEYS: &Glossary = &[
    ("Space, →, Page Down", "The next step"),
    ("←, Page Up", "The step before"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

const CAVE_KEYS: &Glossary = &[
    ("Arrows, Enter", "On the cave: move, and use the chosen tool"),
    ("?", "Ask why"),
    ("P, W, G, S", "In Watch: pit, wumpus, gold, start"),
];

const EXERCISE_KEYS: &Glossary = &[("S, M", "In Play: shoot, mark")];
const TEXTBOOK_KEYS: &Glossary =
    &[("F, L, R, G, S, C, M", "In Play: forward, left, right, grab, shoot, climb, mark")];

#[derive(Properties, PartialEq)]
pub(super) struct HelpProps {
    pub scenario: Scenario,
}

#[component]
pub(super) fn Help(HelpProps { scenario }: &HelpProps) -> Html {
    let (rules, marks, more, keys) = match scenario {
        Scenario::Bridge(_) => {
            (schedule::RULES, glossary(BRIDGE_PICTURES), html! {}, KEYS.to_vec())
        }
        Scenario::Cave(cave) => {
            let ideas = Agent::VARIANTS
                .iter()
                .map(|&agent| (agents::name(agent), agents::definition(agent)));
            let playing =
                if cave.rules() == Rules::Exercise { EXERCISE_KEYS } else { TEXTBOOK_KEYS };
            (
                run::rules(cave.rules()),
                html! { <SignGuide /> },
                part("The agents", glossary(&ideas.collect::<Vec<_>>())),
                [KEYS, CAVE_KEYS, playing].concat(),
            )
        }
    };
    html! {
        <div class="columns help" tabindex="0" role="group" aria-label="Help">
            <div class="parts">
                { part("The rules", html! { <p>{ rules }</p> }) }
                { part("The marks", marks) }
            </div>
            <div class="parts">
                { more }
                { part("The modes", glossary(MODES)) }
                { part("The keys", glossary(&keys)) }
            </div>
        </div>
    }
}

fn part(title: &'static str, body: Html) -> Html {
    html! { <section><h3>{ title }</h3>{ body }</section> }
}

fn glossary(entries: &Glossary) -> Html {
    html! { <dl>for &(term, meaning) in entries { <dt>{ term }</dt><dd>{ meaning }</dd> }</dl> }
}
