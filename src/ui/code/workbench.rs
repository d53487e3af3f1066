//! Code's stage: the buttons, the editor, and the console below it.

use strum::VariantArray;
use yew::prelude::*;

use super::console::console;
use super::editor::ProgramEditor;
use super::files::{file_buttons, file_tabs};
use super::lab::Lab;
use crate::course::exercise::Exercise;
use crate::formats::program::Language;
use crate::formats::view::{Mode, Terms};
use crate::state::code::{CodeAction, Operation};
use crate::state::{Access, Action};
use crate::ui::controls::{Button, Icon, Segments, Select, choices};
use crate::ui::hooks::Task;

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
    let file = lab.open.file.as_deref();
    let diagnostics = lab.diagnostics(file);
    let port = lab.traced().and_then(<[_]>::last).filter(|_| lab.is_current());
    let line = port.filter(|port| port.file.as_deref() == file).map(|port| port.line);
    html! {
        <div class="stack workbench">
            <div class="bar">
                { run_buttons(lab, access) }
                { file_buttons(lab, access) }
            </div>
            { provenance(lab) }
            { file_tabs(lab) }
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
