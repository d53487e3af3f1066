//! Below the editor: what the program printed and answered, and a box for queries.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::lab::Lab;
use crate::course::engine::Cause;
use crate::course::execution::Execution;
use crate::formats::input;
use crate::formats::program::Language;
use crate::state::Action;
use crate::state::code::{CodeAction, Operation};
use crate::text::mistakes::error_on_line;
use crate::ui::controls::Button;
use crate::ui::hooks::{use_dispatch, use_reveal};

/// Laying out more than this many characters would hold the page up.
const MOST_SHOWN: usize = 10_000;

pub(super) fn console(lab: &Lab) -> Html {
    let asked = match lab.operation() {
        Some(Operation::Query { goal, solutions }) => Some((goal.clone(), *solutions)),
        _ => None,
    };
    let has_more =
        lab.execution.as_ref().is_some_and(|execution| execution.ending.cause == Cause::Answered);
    let next = asked.clone().filter(|_| has_more && lab.is_current());
    let next = next.map(|(goal, solutions)| Operation::Query { goal, solutions: solutions + 1 });
    let language = lab.open.program.language;
    let goal = asked.map(|(goal, _)| goal);
    let lines = lab
        .execution
        .as_ref()
        .map(|execution| lines(execution, goal, language))
        .unwrap_or_default();
    html! { <Console {lines} {language} goal={lab.code.goal.clone()} {next} /> }
}

fn prompt(language: Language) -> &'static str {
    if language == Language::Prolog { "?-" } else { ">>>" }
}

/// Each with its class.
fn lines(
    execution: &Execution,
    goal: Option<Rc<str>>,
    language: Language,
) -> Vec<(&'static str, String)> {
    let cut = |text: &str| match input::head(text, MOST_SHOWN) {
        head if head.len() < text.len() => format!("{head}\n… and more, which is not shown."),
        whole => whole.trim_end().to_owned(),
    };
    let asked = goal.as_ref().map(|goal| ("asked", format!("{} {goal}", prompt(language))));
    let diagnostics = execution.ending.diagnostics.iter().take(20).map(|diagnostic| {
        let class = if diagnostic.severity == "error" { "flag" } else { "caution" };
        (class, cut(&error_on_line(diagnostic.line, &diagnostic.message)))
    });
    let printed: String = execution.printed.iter().map(|(_, text)| text.as_str()).collect();
    let output = if goal.is_some() { execution.output() } else { printed };
    let answers = execution.answers.join(" ;\n");
    let answers = match (language, execution.ending.cause, execution.answers.len()) {
        (Language::Prolog, Cause::Exhausted, 0) => "false.".into(),
        (Language::Prolog, Cause::Exhausted, _) if execution.ending.detail == "failed" => {
            answers + " ;\nfalse."
        }
        (Language::Prolog, Cause::Exhausted, _) => answers + ".",
        _ => answers,
    };
    let answers = if goal.is_none() && answers == "true." { String::new() } else { answers };
    let lines = asked
        .into_iter()
        .chain(diagnostics)
        .chain([("", cut(&output)), ("answers", cut(&answers))]);
    lines.filter(|(_, text)| !text.is_empty()).collect()
}

#[derive(Properties, PartialEq)]
struct ConsoleProps {
    lines: Vec<(&'static str, String)>,
    language: Language,
    goal: Rc<str>,
    /// What gives one more answer, if there may be one.
    next: Option<Operation>,
}

#[component]
fn Console(ConsoleProps { lines, language, goal, next }: &ConsoleProps) -> Html {
    let dispatch = use_dispatch();
    let log = use_reveal(&[".end"], lines.iter().map(|(_, text)| text.len()).sum::<usize>());
    let oninput = dispatch.reading(|event: InputEvent| {
        Some(CodeAction::TypeGoal(event.target_dyn_into::<HtmlInputElement>()?.value().into()))
    });
    let typed = goal.trim().trim_start_matches(prompt(*language)).trim_start();
    let ask = (!typed.is_empty()).then(|| Operation::Query { goal: typed.into(), solutions: 1 });
    // As at a toplevel, a semicolon asks for more, until the query is changed.
    let more = next
        .clone()
        .filter(|next| matches!(next, Operation::Query { goal, .. } if **goal == *typed));
    let onkeydown = dispatch.keys({
        let ask = ask.clone();
        move |key| match key {
            "Enter" => ask.clone().map(CodeAction::Start),
            ";" => more.clone().map(CodeAction::Start),
            _ => None,
        }
    });
    let start = |operation: &Operation| Action::from(CodeAction::Start(operation.clone()));
    let example = if *language == Language::Prolog { "A query" } else { "An expression" };
    html! {
        <div class="console">
            if !lines.is_empty() {
                <div class="log code" role="log" aria-label="Output" tabindex="0" ref={log}>
                    for (class, text) in lines { <p class={*class}>{ text }</p> }
                    <div class="end" />
                </div>
            }
            <div class="query">
                <code aria-hidden="true">{ prompt(*language) }</code>
                <input
                    class="code"
                    aria-label="Query"
                    placeholder={example}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    value={goal.clone()}
                    {oninput}
                    {onkeydown}
                />
                <Button action={ask.as_ref().map(start)}>{ "Ask" }</Button>
                if *language == Language::Prolog {
                    <Button title="The next answer (;)" action={next.as_ref().map(start)}>
                        { "Next" }
                    </Button>
                }
            </div>
        </div>
    }
}
