//! A class's marks: the files that need a look, each task's mistakes, and each student's points.

use yew::prelude::*;

use super::fields::task_name;
use crate::course::marking::out_of;
use crate::course::overrides::{Overrides, Owner, Ruling};
use crate::course::register::{Alteration, Common, Register, Script};
use crate::formats::link::Replay;
use crate::formats::worksheet::Step;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::attempt::Attempt;
use crate::state::desk::MarkingAction;
use crate::text::marks::points;
use crate::text::mistakes;
use crate::text::words::{counted, sentence};
use crate::ui::controls::{Button, Checkbox, Headline, Pager, Tone};
use crate::ui::hooks::use_dispatch;

const ROWS: usize = 50;
const MISTAKES: usize = 3;
/// A longer list of problems begins folded.
const FEW_PROBLEMS: usize = 10;

fn replay(register: &Register, script: usize, step: usize) -> Action {
    let Script { owner, submission, found, .. } = &register.scripts[script];
    let replay = Replay {
        worksheet: register.worksheet.clone(),
        student: submission.student.clone(),
        answers: submission.answers.clone(),
        marks: found.by_step(&register.worksheet),
    };
    let mut attempt = Attempt::replay(replay, step);
    attempt.owner = Some(owner.clone());
    attempt.into()
}

pub(super) fn problems(Register { problems, altered, .. }: &Register) -> Html {
    html! {
        <>
            for (&(index, how), &count) in altered { { alteration(index, how, count) } }
            if !problems.is_empty() {
                <details class="problems" open={problems.len() <= FEW_PROBLEMS}>
                    <summary>{ counted(problems.len(), "file") + " to look at" }</summary>
                    <ul tabindex="0">
                        for (name, why) in problems {
                            <li><b>{ name }</b>{ " " }{ sentence(why) }</li>
                        }
                    </ul>
                </details>
            }
        </>
    }
}

fn alteration(index: usize, how: Alteration, count: usize) -> Html {
    let (title, detail) = how.in_words(index, count);
    html! { <Headline tone={Tone::Bad} {title}>{ detail }</Headline> }
}

pub(super) fn by_task(register: &Register, overrides: &Overrides) -> Html {
    let gift = |index: usize, step: &Step| {
        let is_pressed = overrides.ruling(&step.id, &Owner::EVERYONE).is_some();
        let ruling = Ruling { share: (!is_pressed).then_some(1.0), ..Ruling::default() };
        let toggle = MarkingAction::Override(step.id.clone(), Owner::EVERYONE, ruling);
        let label = format!("Give everyone step {}", index + 1);
        html! { <Checkbox {label} checked={is_pressed} toggle={Action::from(toggle)} /> }
    };
    let commonest = |index| register.mistakes(index).into_iter().take(MISTAKES);
    let mistake = |index, Common { mistake, count, example }| {
        html! {
            <li>
                <Button class="link" title="Replay one" action={replay(register, example, index)}>
                    { mistakes::name(mistake) }
                </Button>
                { format!(" ({count})") }
            </li>
        }
    };
    html! {
        <section>
            <h2>{ "By task" }</h2>
            <table class="tasks">
                <thead>
                    <tr>
                        for heading in ["Step", "Mean", "Commonest mistakes"] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (index, step) in register.worksheet.tasks() {
                        <tr>
                            <th scope="row">
                                { format!("{}. {}", index + 1, step.kind().map_or("", task_name)) }
                            </th>
                            <td>
                                { points(register.mean(index)) + " of " + &points(step.points) }
                                { gift(index, step) }
                            </td>
                            <td>
                                <ul>
                                    for common in commonest(index) { { mistake(index, common) } }
                                </ul>
                            </td>
                        </tr>
                    }
                </tbody>
            </table>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct StudentsProps {
    pub register: Shared<Register>,
    pub page: usize,
}

#[component]
pub(super) fn Students(&StudentsProps { ref register, page }: &StudentsProps) -> Html {
    let worksheet = &register.worksheet;
    let count = register.scripts.len();
    let on_turn = use_dispatch().reading(|page| Some(MarkingAction::TurnTo(page)));
    let most = points(out_of(worksheet));
    let late = register.scripts.iter().filter(|script| script.lateness.is_some());
    let late = Vec::from_iter(late.map(|script| script.submission.student.id()));
    let shown = register.scripts.iter().enumerate().skip(page * ROWS).take(ROWS);
    let cell = |script: usize, index: usize| {
        let Script { marks, found, .. } = &register.scripts[script];
        let mark = marks.0[index].as_ref()?;
        let is_overridden = found.0[index] != marks.0[index];
        let class = match mark.share {
            _ if mark.is_waiting() => "partly",
            1.0 => "right",
            0.0 => "wrong",
            _ => "partly",
        };
        let action = replay(register, script, index);
        Some(html! {
            <td>
                <Button {class} title={mark.message.clone()} {action}>
                    { marks.cell(worksheet, index) }
                    if is_overridden { { "*" } }
                </Button>
            </td>
        })
    };
    html! {
        <section>
            <div class="heading">
                <h2>{ "By student" }</h2>
                <Pager items="students" {count} per_page={ROWS} {page} {on_turn} />
            </div>
            <p class="small">
                { "Press a mark to replay the answer, see the reason, and give your own mark or a \
                   comment. Those have a *." }
            </p>
            if !late.is_empty() {
                <p class="unmatched">
                    <b>{ format!("Late ({}): ", late.len()) }</b>{ late.join("; ") }
                </p>
            }
            <div class="students">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ "Student" }</th>
                            <th scope="col">{ format!("Total of {most}") }</th>
                            for (index, _) in worksheet.tasks() {
                                <th scope="col">{ format!("Step {}", index + 1) }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for (at, script) in shown {
                            <tr>
                                <th scope="row">
                                    { script.submission.student.id() }
                                    if let Some(words) = &script.lateness {
                                        <span class="badge">{ words }</span>
                                    }
                                    <small title={script.file.clone()}>{ &script.file }</small>
                                </th>
                                <td><b>{ points(script.marks.total(worksheet)) }</b></td>
                                { for worksheet.tasks().filter_map(|(index, _)| cell(at, index)) }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </section>
    }
}
