//! The sentences alone, as a task or a paper states them.

use yew::prelude::*;

use crate::inference::Notation;
use crate::sentences::Sentences;
use crate::text::logic::free;
use crate::ui::logic::formula::formula;

pub(crate) fn listing(sentences: &Sentences) -> Html {
    html! {
        <ContextProvider<Notation> context={Notation::Free(sentences.names().clone())}>
            if !sentences.told().is_empty() {
                <ol class="numbered" aria-label="The sentences">
                    for row in free::sheet(sentences).rows {
                        <li>
                            <b>{ &row[0] }</b>
                            <span class="maths">{ formula(row[1].clone()) }</span>
                            <span class="ground">{ &row[2] }</span>
                        </li>
                    }
                </ol>
            }
        </ContextProvider<Notation>>
    }
}
