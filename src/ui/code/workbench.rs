//! Code's stage: the buttons, the editor, and the console below it.

use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::console::console;
use super::editor::ProgramEditor;
use super::lab::Lab;
use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::formats::program::Language;
use crate::formats::view::{Mode, Terms};
use crate::host::files;
use crate::state::code::{CodeAction, OpenProgram, Operation};
use crate::state::{Access, Action};
use crate::ui::controls::{Button, Icon, SaveButton, Segments, Select, choices};
use crate::ui::hooks::{Task, use_dispatch};

pub(crate) fn language_name(language: Language) -> &'static str {
    match language {
        Language::Prolog => "Prolog",
        Language::Python => "Python",
    }
}

/// Switches between the two views of the Code tab, where both are offered.
pub(crate) fn switch(shown: Mode, terms: &Terms) -> Html {
    const VIEWS: [Mode; 2] = [Mode::Code, Mode::Check];
    let label = |mode| if mode == Mode::Code { "Write a program" } else { "Check an answer" };
    let choices = choices(&VIEWS, shown, label, Action::ShowMode);
    html! {
        if VIEWS.iter().all(|&mode| terms.offers(mode)) {
            <Segments label="What to do" {choices} />
        }
    }
}

pub(crate) fn workbench(lab: &Lab, access: Access) -> Html {
    let current = lab.execution.as_ref().filter(|_| lab.is_current());
    let diagnostics =
        current.map(|execution| execution.ending.diagnostics.clone()).unwrap_or_default();
    let line = current.and(lab.traced()).and_then(|ports| Some(ports.last()?.line));
    html! {
        <div class="stack workbench">
            <div class="bar">
                { run_buttons(lab, access) }
                { file_buttons(lab, access) }
            </div>
            { provenance(lab) }
            <ProgramEditor
                open={lab.open.clone()}
                replacements={lab.code.replacements}
                {diagnostics}
                {line}
            />
            { console(lab) }
        </div>
    }
}

fn run_buttons(lab: &Lab, access: Access) -> Html {
    let start = |operation| Action::from(CodeAction::Start(operation));
    let is_running = matches!(lab.outcome, Some(Task::Running { .. }));
    let language = lab.open.program.language;
    let languages = choices(Language::VARIANTS, language, language_name, CodeAction::UseLanguage);
    html! {
        <>
            <Button
                class="primary"
                title="On this puzzle (Ctrl+Enter)"
                action={start(Operation::Run)}
            >
                <Icon name="i-play" />
                { "Run" }
            </Button>
            <Button title="On 200 other puzzles" action={start(Operation::Test)}>{ "Test" }</Button>
            if language == Language::Prolog {
                <Button title="Call by call" action={start(Operation::Trace)}>{ "Trace" }</Button>
            }
            <Button action={is_running.then(|| Action::from(CodeAction::Stop))}>{ "Stop" }</Button>
            if lab.open.exercise != Exercise::SearchInProlog && !access.is_task {
                <Select label="Language" choices={languages} is_bare=true />
            }
        </>
    }
}

fn file_buttons(Lab { open, .. }: &Lab, access: Access) -> Html {
    let replace = |text: &str| Action::from(CodeAction::Replace(text.into()));
    let OpenProgram { exercise, program, starter, is_final, .. } = open;
    let file = exercise.file_name();
    let contents = program.source.clone();
    html! {
        <div class="files">
            if *exercise == Exercise::BridgeInProlog && !access.is_answer_hidden {
                <Button class="quiet" action={replace(ZURG_EXAMPLE)}>{ "Example" }</Button>
            }
            if !is_final {
                <Button class="quiet" action={replace(starter)}>{ "Start over" }</Button>
                <OpenFile />
            }
            <SaveButton label="Save" class="quiet" {file} {contents} />
        </div>
    }
}

/// Says when the text is not the student's own, and offers theirs back.
fn provenance(Lab { open, .. }: &Lab) -> Html {
    let is_received = open.is_received;
    let has_earlier = open.earlier.is_some();
    html! {
        if is_received || has_earlier {
            <p class="aside small">
                if is_received { { "This program came in a link. It runs only when you ask. " } }
                if has_earlier {
                    <Button class="link" action={Action::from(CodeAction::BringBack)}>
                        { "Bring back my earlier program" }
                    </Button>
                }
            </p>
        }
    }
}

#[component]
fn OpenFile() -> Html {
    let dispatch = use_dispatch();
    let onchange = move |event: Event| {
        let Some(picker) = event.target_dyn_into::<HtmlInputElement>() else { return };
        let file = picker.files().and_then(|files| files.get(0));
        let dispatch = dispatch.clone();
        picker.set_value("");
        spawn_local(async move {
            let Some(file) = file else { return };
            match files::read(&file).await {
                Ok(text) => dispatch.send(CodeAction::OpenFile(file.name(), text.into())),
                Err(error) => dispatch.send(Action::Notify(Some(error.at(&file.name()).into()))),
            }
        });
    };
    html! {
        <label class="picker">
            { "Open file" }
            <input type="file" class="unseen" accept=".pl,.pro,.prolog,.py,.txt" {onchange} />
        </label>
    }
}
