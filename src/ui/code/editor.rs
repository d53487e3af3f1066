//! The box that a program is written in.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::course::engine::Diagnostic;
use crate::host::editor::{Editor, Shown};
use crate::host::runner;
use crate::state::code::{CodeAction, OpenProgram, Operation};
use crate::ui::controls::TextBox;
use crate::ui::hooks::use_dispatch;

#[derive(Clone, Properties, PartialEq)]
pub(super) struct ProgramEditorProps {
    pub open: OpenProgram,
    pub replacements: usize,
    pub diagnostics: Vec<Diagnostic>,
    /// The first line of the clause to light.
    pub line: Option<u32>,
}

/// A plain box stands in if CodeMirror cannot be fetched.
#[component]
pub(super) fn ProgramEditor(props: &ProgramEditorProps) -> Html {
    let host = use_node_ref();
    let dispatch = use_dispatch();
    let is_loaded = use_state(|| None);
    use_effect_with((), {
        let is_loaded = is_loaded.setter();
        move |()| spawn_local(async move { is_loaded.set(Some(Editor::load().await)) })
    });
    let is_loaded = is_loaded.filter(|_| props.open.is_read);
    let editor = use_memo(is_loaded, |is_loaded| {
        let edits = dispatch.clone();
        let runs = dispatch;
        Some(Editor::new(
            &host.cast().filter(|_| *is_loaded == Some(true))?,
            move |text| edits.send(CodeAction::Edit(text.into())),
            move || runs.send(CodeAction::Start(Operation::Run)),
        ))
    });
    use_effect_with((props.clone(), is_loaded), move |(props, _)| {
        let ProgramEditorProps { open, replacements, diagnostics, line } = props;
        if let Some(editor) = &*editor {
            editor.show(&Shown {
                text: open.text(),
                file: open.file.as_deref(),
                language: open.program.language,
                diagnostics,
                line: *line,
                replacements: *replacements,
                is_final: open.is_final,
            });
        }
    });
    // Someone who starts to write will soon press Run.
    let language = props.open.program.language;
    let onfocusin = move |_| spawn_local(runner::warm(language));
    html! {
        <div class="editor" {onfocusin}>
            <div ref={host} hidden={is_loaded == Some(false)} />
            if is_loaded == Some(false) {
                <TextBox
                    label="Your program"
                    rows="12"
                    example=""
                    text={props.open.text().clone()}
                    write={|text: Rc<str>| CodeAction::Edit(text).into()}
                />
            }
        </div>
    }
}
