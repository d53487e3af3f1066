//! Help: the rules, the marks, the agents and the keys of the puzzle on show.

use strum::VariantArray;
use yew::prelude::*;

use crate::formats::Scenario;
use crate::formats::view::Mode;
use crate::state::Access;
use crate::text::bridge::schedule;
use crate::text::cave::{agents, run};
use crate::text::graph;
use crate::text::logic::free;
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

const GRAPH_MARKS: &Glossary = &[
    ("Black badge", "The turn in which a node was expanded."),
    ("Heavy line", "The path to the node that is being taken."),
    ("Red h", "In Draw: an estimate that is above the true cost."),
    ("Red dashes", "In Draw: an edge along which h falls by more than the edge costs."),
];
const CONNECTIVES: &Glossary = &[
    ("¬", r"Not. Type ~, !, -, not or \lnot."),
    ("∧", r"And. Type &, ^, and or \land."),
    ("∨", r"Or. Type |, v, or or \lor. For one but not both, type xor."),
    ("⇒", r"Implies. Type =>, ->, implies or \to."),
    ("⇔", r"If and only if. Type <=>, <->, or iff."),
];
const DRAWING_KEYS: &Glossary = &[
    ("Tab, Enter", "In Draw: go to a node or a cost, and choose it"),
    ("Arrows, J, F2, Delete", "Move, join, edit or remove what is chosen"),
];

const MODES: [(Mode, &str, &str); 5] = [
    (Mode::Watch, "Watch", "See a solution, step by step."),
    (Mode::Play, "Play", "Solve it yourself, with a coach."),
    (
        Mode::Reason,
        "Search, Logic",
        "The working, as a course marks it: trees and frontiers, models and proofs.",
    ),
    (
        Mode::Code,
        "Code",
        "Write a program and test it, or paste an answer and find its first mistake.",
    ),
    (Mode::Compare, "Compare", "Set different ways of solving it side by side."),
];

const KEYS: &Glossary = &[
    ("Space, →, Page Down", "The next step"),
    ("←, Page Up", "The step before"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

const CURSOR_KEYS: &Glossary = &[("Arrows, Enter", "On the cave: move, and use the chosen tool")];
const WHY_KEYS: &Glossary = &[("?", "Ask why")];
const PAINTING_KEYS: &Glossary = &[("P, W, G, S", "In Watch: pit, wumpus, gold, start")];
const EXERCISE_KEYS: &Glossary = &[("S, M", "While you play: shoot, mark")];
const TEXTBOOK_KEYS: &Glossary =
    &[("F, L, R, G, S, C, M", "While you play: forward, left, right, grab, shoot, climb, mark")];

#[derive(Properties, PartialEq)]
pub(super) struct HelpProps {
    pub scenario: Scenario,
    pub access: Access,
    /// Those that can be switched to. A worksheet has none.
    pub modes: Vec<Mode>,
}

#[component]
pub(super) fn Help(HelpProps { scenario, access, modes }: &HelpProps) -> Html {
    let is_within_reach = |mode| modes.contains(&mode) || access.mode == mode;
    let offered = MODES.into_iter().filter(|(mode, ..)| modes.contains(mode));
    let offered = Vec::from_iter(offered.map(|(_, name, meaning)| (name, meaning)));
    let (rules, marks, more, keys) = match scenario {
        Scenario::Bridge(_) => {
            (schedule::RULES, glossary(BRIDGE_PICTURES), html! {}, KEYS.to_vec())
        }
        Scenario::Sentences(_) => (free::RULES, glossary(CONNECTIVES), html! {}, KEYS.to_vec()),
        Scenario::Graph(_) => {
            let drawing = DRAWING_KEYS.iter().filter(|_| access.may_edit);
            (
                graph::RULES,
                glossary(GRAPH_MARKS),
                html! {},
                KEYS.iter().chain(drawing).copied().collect(),
            )
        }
        Scenario::Cave(cave) => {
            let ideas = Agent::VARIANTS
                .iter()
                .map(|&agent| (agents::name(agent), agents::definition(agent)));
            let playing =
                if cave.rules() == Rules::Exercise { EXERCISE_KEYS } else { TEXTBOOK_KEYS };
            let may_ask = [Mode::Watch, Mode::Play].into_iter().any(is_within_reach);
            let keys = [
                (KEYS, true),
                (CURSOR_KEYS, true),
                (WHY_KEYS, may_ask && !access.is_task),
                (PAINTING_KEYS, access.may_edit && is_within_reach(Mode::Watch)),
                (playing, is_within_reach(Mode::Play)),
            ];
            (
                run::rules(cave.rules()),
                html! { <SignGuide /> },
                part("The agents", glossary(&ideas.collect::<Vec<_>>())),
                keys.into_iter()
                    .filter(|&(_, works)| works)
                    .flat_map(|(keys, _)| keys)
                    .copied()
                    .collect(),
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
                if offered.len() > 1 { { part("The modes", glossary(&offered)) } }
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
