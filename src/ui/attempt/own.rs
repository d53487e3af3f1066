//! An instructor's own question: a choice, a number or a few lines, under its puzzle if it has one.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::course::secrecy::reveals_cave;
use crate::course::tasks::Question;
use crate::course::tasks::own::Own;
use crate::formats::Scenario;
use crate::formats::json::Raw;
use crate::formats::worksheet::own::{read_number, read_positions};
use crate::formats::worksheet::{ChoiceTask, Step};
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::own::letter;
use crate::ui::bridge::cast;
use crate::ui::cave::{Portrait, Survey};
use crate::ui::controls::{Button, Markdown};
use crate::ui::hooks::use_dispatch;
use crate::ui::modes::answers::number_line;
use crate::ui::modes::{Frame, Layout};
use crate::ui::search::chart::Chart;
use crate::ui::sentences::listing;

const LONGEST_TEXT: &str = "5000";

pub(crate) fn own_question(attempt: &Attempt) -> Option<Html> {
    let Question::Own(own) = &**attempt.question()? else { return None };
    let step = &attempt.variant()?.step;
    let answer = match own {
        Own::Choice(task) => choices(attempt, task),
        Own::Number(_) => number_line(attempt, "Number", "a decimal, % or fraction", read_number),
        Own::Text => {
            html! { <Lines text={attempt.entry().text()} is_locked={attempt.is_final()} /> }
        }
    };
    let stage = html! {
        <div class="stack own-question">
            if step.has_puzzle() { { puzzle(attempt, step) } }
            { answer }
        </div>
    };
    let frame =
        Frame { question: format!("{} answer", attempt.whose()).into(), ..Frame::default() };
    Some(html! {
        <ContextProvider<Frame> context={frame}>
            <Layout answer={html! {}} {stage}>{ html! {} }</Layout>
        </ContextProvider<Frame>>
    })
}

fn puzzle(attempt: &Attempt, step: &Step) -> Html {
    let drawing = match &*step.scenario {
        Scenario::Graph(graph) => return html! { <Chart graph={graph.clone()} /> },
        Scenario::Bridge(bridge) => cast(bridge),
        Scenario::Sentences(sentences) => listing(sentences),
        Scenario::Cave(cave) if reveals_cave(&attempt.worksheet, step) => {
            html! { <Portrait cave={Rc::new(cave.clone())} /> }
        }
        Scenario::Cave(cave) => html! {
            <div class="stage">
                <Survey cave={Rc::new(cave.clone())} visited={vec![cave.start()]} />
            </div>
        },
    };
    html! { <div class="pane" tabindex="0">{ drawing }</div> }
}

fn choices(attempt: &Attempt, ChoiceTask { choices, .. }: &ChoiceTask) -> Html {
    let given = attempt.entry().answer.and_then(|it| read_positions(it.json(), choices.len()).ok());
    let given = given.unwrap_or_default();
    let choice = |(position, text): (usize, &Rc<str>)| {
        let is_chosen = |other: &usize| given.contains(other) != (*other == position);
        let toggled = Vec::from_iter((0..choices.len()).filter(is_chosen));
        let answer = AttemptAction::Answer((!toggled.is_empty()).then(|| Raw::of(&toggled)));
        let action = (!attempt.is_final()).then(|| Action::from(answer));
        html! {
            if !text.trim().is_empty() {
                <Button {action} is_pressed={given.contains(&position)}>
                    <b>{ letter(position) }</b><Markdown text={text.clone()} />
                </Button>
            }
        }
    };
    html! {
        <div class="offered" role="group" aria-label="The choices">
            { for choices.iter().enumerate().map(choice) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LinesProps {
    text: Rc<str>,
    is_locked: bool,
}

#[component]
fn Lines(LinesProps { text, is_locked }: &LinesProps) -> Html {
    let oninput = use_dispatch().reading(|event: InputEvent| {
        Some(AttemptAction::typed(event.target_dyn_into::<HtmlTextAreaElement>()?.value().into()))
    });
    html! {
        <textarea
            aria-label="Your answer"
            rows="8"
            maxlength={LONGEST_TEXT}
            readonly={*is_locked}
            value={text.clone()}
            {oninput}
        />
    }
}
