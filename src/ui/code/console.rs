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
use crate::state::code::{CodeAction, Operation, Outcome};
use crate::ui::controls::Button;
use crate::ui::hooks::{Task, use_dispatch, use_reveal};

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
    let asked = goal.as_ref().map(|goal| ("asked", format!("{} {goal}", prompt(language))));
    let mut lines = Vec::from_iter(asked);
    match &lab.execution {
        Some(execution) => lines.extend(results(execution, goal.is_some(), language)),
        None => lines.push(("", cut(&lab.output.borrow()))),
    }
    if lab.outcome == Some(Task::Done(Ok(Outcome::Stopped))) {
        lines.push(("caution", "Stopped.".into()));
    }
    lines.retain(|(_, text)| !text.is_empty());
    let missing = lab.execution.iter().filter(|it| it.ending.cause == Cause::Missing);
    let offers = Vec::from_iter(missing.flat_map(|it| &it.ending.offers).map(|it| Rc::from(&**it)));
    html! { <Console {lines} {offers} {language} goal={lab.code.goal.clone()} {next} /> }
}

fn prompt(language: Language) -> &'static str {
    if language == Language::Prolog { "?-" } else { ">>>" }
}

fn cut(text: &str) -> String {
    match input::head(text, MOST_SHOWN) {
        head if head.len() < text.len() => format!("{head}\n… and more, which is not shown."),
        whole => whole.trim_end().to_owned(),
    }
}

/// Each with its class.
fn results(
    execution: &Execution,
    is_query: bool,
    language: Language,
) -> Vec<(&'static str, String)> {
    let diagnostics = execution.ending.diagnostics.iter().take(20).map(|diagnostic| {
        (if diagnostic.is_error() { "flag" } else { "caution" }, cut(&diagnostic.in_words()))
    });
    let printed: String = execution.printed.iter().map(|(_, text)| text.as_str()).collect();
    let output = if is_query { execution.output() } else { printed };
    let answers = execution.answers.join(" ;\n");
    let answers = match (language, execution.ending.cause, execution.answers.len()) {
        (Language::Prolog, Cause::Exhausted, 0) => "false.".into(),
        (Language::Prolog, Cause::Exhausted, _) if execution.ending.detail == "failed" => {
            answers + " ;\nfalse."
        }
        (Language::Prolog, Cause::Exhausted, _) => answers + ".",
        _ => answers,
    };
    let answers = if !is_query && answers == "true." { String::new() } else { answers };
    diagnostics.chain([("", cut(&output)), ("answers", cut(&answers))]).collect()
}

#[derive(Properties, PartialEq)]
struct ConsoleProps {
    lines: Vec<(&'static str, String)>,
    /// Queries to try.
    offers: Vec<Rc<str>>,
    language: Language,
    goal: Rc<str>,
    /// What gives one more answer, if there may be one.
    next: Option<Operation>,
}

#[component]
fn Console(ConsoleProps { lines, offers, language, goal, next }: &ConsoleProps) -> Html {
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
            if !offers.is_empty() {
                <div class="offers" role="group" aria-label="Queries to try">
                    { "Ask:" }
                    for goal in offers.iter().cloned() {
                        <Button
                            class="link code"
                            action={start(&Operation::Query { goal: goal.clone(), solutions: 1 })}
                        >
                            { &*goal }
                        </Button>
                    }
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
