//! Text with its symbols set apart.

use yew::prelude::*;

use crate::inference::Notation;
use crate::logic::Symbol;
use crate::named::Named;
use crate::text::logic::{Piece, subscripted};

#[derive(Properties, PartialEq)]
struct FormulaProps {
    text: AttrValue,
}

pub(crate) fn formula(text: impl Into<AttrValue>) -> Html {
    html! { <Formula text={text.into()} /> }
}

#[component]
fn Formula(FormulaProps { text }: &FormulaProps) -> Html {
    let Some(notation) = use_context::<Notation>() else { return text.into() };
    let set = |piece| match piece {
        Piece::Words(words) => words.into(),
        Piece::Symbol(symbol) => html! {
            <span class="symbol" data-square={square_of(&notation, symbol)}>
                { face(&notation, symbol) }
            </span>
        },
    };
    notation.pieces(text).into_iter().map(set).collect()
}

/// The index of the square that `symbol` is about, by which pointing at either marks both.
pub(super) fn square_of(notation: &Notation, symbol: Symbol) -> Option<String> {
    let Notation::Cave(vocabulary) = notation else { return None };
    Some(vocabulary.0.size().index(vocabulary.meaning(symbol).1).to_string())
}

fn face(notation: &Notation, symbol: Symbol) -> Html {
    match notation {
        Notation::Cave(vocabulary) => {
            let (letter, square) = vocabulary.meaning(symbol);
            html! { <><i>{ letter.name() }</i>{ vocabulary.0.label(square) }</> }
        }
        Notation::Free(names) => {
            let (stem, lowered, rest) = subscripted(names.get(symbol));
            html! { <i>{ stem }{ lowered.map(|text| html! { <sub>{ text }</sub> }) }{ rest }</i> }
        }
    }
}
