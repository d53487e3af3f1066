//! The squares that a rule is written about. Once a wrong one is marked, they show the smallest
//! cave in which it matters.

use yew::prelude::*;

use crate::course::tasks::Question;
use crate::course::tasks::rewriting::Difference;
use crate::formats::json::Raw;
use crate::logic::Symbol;
use crate::shared::Shared;
use crate::ui::hooks::use_task;
use crate::wumpus::working::{Letter, Vocabulary};
use crate::wumpus::{Setting, Square};

#[derive(Properties, PartialEq)]
pub(super) struct WitnessProps {
    pub setting: Setting,
    pub question: Shared<Question>,
    pub marked: Option<Raw>,
}

#[component]
pub(super) fn Witness(WitnessProps { setting, question, marked }: &WitnessProps) -> Html {
    let finding = use_task((question.clone(), marked.clone()), async |(question, marked), work| {
        let Question::Rewriting(task) = &*question else { return None };
        task.difference(marked?.json(), work).await.ok()?
    });
    let difference = finding.done().and_then(Option::as_ref);
    let cell = |square: Square| {
        let facts = difference.iter().flat_map(|Difference { symbols, model }| {
            symbols.iter().filter_map(|&symbol| fact(*setting, square, symbol, model.value(symbol)))
        });
        html! { <td><small>{ setting.label(square) }</small>{ for facts }</td> }
    };
    let size = setting.size();
    html! {
        <div class="pane witness" tabindex="0">
            <table>
                if difference.is_some() {
                    <caption>{ "The smallest cave in which yours is wrong" }</caption>
                }
                <tbody>
                    for row in 0..size.rows {
                        <tr>for col in 0..size.cols { { cell(Square::new(row, col)) } }</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn fact(setting: Setting, square: Square, symbol: Symbol, holds: bool) -> Option<Html> {
    let (letter, at) = Vocabulary(setting).meaning(symbol);
    let [present, absent] = match letter {
        Letter::Pit => ["pit", "no pit"],
        Letter::Wumpus => ["wumpus", "no wumpus"],
        Letter::Breeze => ["breeze", "no breeze"],
        Letter::Stench => ["stench", "no stench"],
        Letter::Safe => ["OK", "not OK"],
    };
    (at == square)
        .then(|| html! { if holds { <b>{ present }</b> } else { <span>{ absent }</span> } })
}
