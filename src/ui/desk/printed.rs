//! One paper or key. It is all type and ruled lines, so that it survives a photocopier.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::secrecy::{hides_formulas, prints_cave, reveals_cave};
use crate::course::tasks::Question;
use crate::course::tasks::own::Own;
use crate::course::variants::Variant;
use crate::formats::Scenario;
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::shared::Shared;
use crate::text::logic::Naming;
use crate::text::marks::worth;
use crate::text::own::letter;
use crate::text::sheet::Sheet;
use crate::text::{graph, paper};
use crate::ui::bridge::{cast, notation};
use crate::ui::code::statement_of;
use crate::ui::controls::{Markdown, working};
use crate::ui::search::chart::Chart;
use crate::ui::sentences::listing;
use crate::wumpus::{Cave, Square};

pub(super) struct Printed {
    pub worksheet: Rc<Worksheet>,
    pub student: Student,
    pub variants: Vec<Variant>,
    /// For each step, the values of h, where they stand in for its formula.
    pub estimates: Vec<Vec<String>>,
    /// With these it is a key. There is one for each step that has a task.
    pub keys: Option<Vec<Option<Sheet>>>,
}

#[derive(Properties, PartialEq)]
pub(super) struct PrintedPaperProps {
    pub paper: Shared<Printed>,
}

#[component]
pub(super) fn PrintedPaper(PrintedPaperProps { paper }: &PrintedPaperProps) -> Html {
    let Printed { worksheet, student, variants, keys, .. } = &**paper;
    let item = |(index, Variant { step, question }): (usize, &Variant)| {
        let body = match keys {
            Some(keys) => working(keys[index].as_ref()?),
            None => statement(paper, index),
        };
        Some(html! {
            <section>
                <h3>
                    { index + 1 }
                    if step.task.is_some() { <span>{ worth(step.points) }</span> }
                    <span>{ format!("paper {}", student.id()) }</span>
                </h3>
                if let Some(question) = question.as_ref().filter(|_| keys.is_some()) {
                    if matches!(**question, Question::Own(_) | Question::Rewriting(_)) {
                        <Markdown text={step.text.clone()} />
                    }
                    <p>{ question.printed_prompt(false) }</p>
                    if let Question::Own(Own::Choice(task)) = &**question {
                        { boxes(&task.choices) }
                    }
                }
                { body }
            </section>
        })
    };
    let kind = if keys.is_some() { "Key to paper" } else { "Paper" };
    html! {
        <article class="exam">
            <div class="heading">
                <h2>{ &*worksheet.title }</h2>
                <p>{ format!("{kind} {}", student.id()) }</p>
            </div>
            if keys.is_none() { <p class="name">{ "Name" }</p> }
            { for variants.iter().enumerate().filter_map(item) }
        </article>
    }
}

fn statement(Printed { worksheet, variants, estimates, .. }: &Printed, index: usize) -> Html {
    let Variant { step, question } = &variants[index];
    let question = question.as_deref();
    let hides_formula = hides_formulas(worksheet);
    let puzzle = match &*step.scenario {
        Scenario::Bridge(bridge) => cast(bridge),
        Scenario::Graph(graph) => html! {
            <><Chart graph={graph.clone()} /><p class="small">{ graph::legend(graph) }</p></>
        },
        Scenario::Sentences(_) if matches!(question, Some(Question::Validity(_))) => html! {},
        Scenario::Sentences(sentences) => listing(sentences),
        Scenario::Cave(cave)
            if matches!(question, Some(Question::Rewriting(_)))
                || matches!(question, Some(Question::Own(_))) && !reveals_cave(worksheet, step) =>
        {
            cave_plan(cave, Some(&[]))
        }
        Scenario::Cave(cave)
            if question.is_none() && !prints_cave(worksheet, &worksheet.steps[index]) =>
        {
            cave_plan(cave, Some(&[]))
        }
        Scenario::Cave(cave) => cave_plan(cave, step.visited()),
    };
    let (aid, lines) = match question {
        None => (html! {}, 0),
        Some(Question::Entails(_) | Question::SafeSquares(_) | Question::Estimates(_)) => {
            (html! {}, 3)
        }
        Some(Question::Own(Own::Choice(task))) => (boxes(&task.choices), 0),
        Some(Question::Own(Own::Number(_)) | Question::Validity(_)) => (html! {}, 3),
        Some(Question::Own(Own::Text) | Question::Models(_) | Question::Rewriting(_)) => {
            (html! {}, 6)
        }
        Some(Question::Heuristic(_)) => (notation(), 3),
        Some(Question::Expansions(search)) if search.instance.graph().is_some() => {
            (html! {}, search.count + 2)
        }
        Some(Question::Expansions(search)) => {
            let guide = search.strategy.algorithm.is_informed().then(|| match hides_formula {
                true => html! {
                    <ul class="given">for line in &estimates[index] { <li>{ line }</li> }</ul>
                },
                false => notation(),
            });
            let legend = search.instance.legend();
            (html! { <><p class="small">{ legend }</p>{ guide }</> }, search.count + 2)
        }
        Some(Question::Resolution(task)) => {
            let write =
                |(_, clause): &(_, _)| html! { <li>{ task.notation().clause(clause) }</li> };
            (html! { <ol class="given">{ for task.given.iter().map(write) }</ol> }, 7)
        }
        Some(Question::Program(assignment)) => {
            let starter = &assignment.starter.source;
            (html! { <>{ statement_of(assignment.exercise) }<pre>{ &**starter }</pre></> }, 16)
        }
        // A square takes two or three actions, and a line holds about six.
        Some(Question::Explore(cave)) => {
            (html! {}, (cave.setting().size().area() * 3 / 4).clamp(8, 30))
        }
        Some(Question::Schedule(_) | Question::Chance(..) | Question::Path(_)) => (html! {}, 6),
    };
    html! {
        <>
            <Markdown text={step.text.clone()} />
            { puzzle }
            if let Some(question) = question {
                <p class="prompt">{ question.printed_prompt(hides_formula) }</p>
            }
            { aid }
            <div>for _ in 0..lines { <div class="answer-line" /> }</div>
        </>
    }
}

fn boxes(choices: &[Rc<str>]) -> Html {
    let offered = choices.iter().enumerate().filter(|(_, text)| !text.trim().is_empty());
    html! {
        <ul class="offered">
            for (position, text) in offered {
                <li><b>{ "☐ " }{ letter(position) }</b><Markdown text={text.clone()} /></li>
            }
        </ul>
    }
}

/// With `visited`, only what was sensed there. Otherwise the whole cave.
fn cave_plan(cave: &Cave, visited: Option<&[Square]>) -> Html {
    let setting = cave.setting();
    let size = cave.setting().size();
    let cell = |square: Square| {
        let is_known =
            visited.is_none_or(|visited| visited.contains(&square) || square == cave.start());
        html! {
            <td class={(is_known && visited.is_some()).then_some("visited")}>
                <div>
                    <small>{ setting.label(square) }</small>
                    if is_known { <b>{ paper::contents(cave, square, visited.is_some()) }</b> }
                </div>
            </td>
        }
    };
    html! {
        <div class="plan">
            <table>
                <tbody>
                    for row in 0..size.rows {
                        <tr>for col in 0..size.cols { { cell(Square::new(row, col)) } }</tr>
                    }
                </tbody>
            </table>
            <p class="small">{ paper::cave_rules(cave, visited.is_some()) }</p>
        </div>
    }
}
