//! Views whose code is in a later [part](crate::host::parts) of the download.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::error::{Error, Result};
use crate::host::parts::{Later, urgently};
use crate::text::words::sentence;

/// Draws `$view` from the variable `$input`, once `$part` has arrived.
macro_rules! lazy {
    ($part:ident, |$input:ident: $Input:ty| $view:expr) => {{
        use crate::host::parts::{Later, from_part};
        type Draw = fn($Input) -> Html;
        thread_local!(static DRAW: std::cell::Cell<Option<Draw>> = Default::default());
        fn fetch((): ()) -> Later<'static, ()> {
            let fetching = from_part!($part, |$input| $view, Draw);
            Box::pin(async { fetching.await.map(|draw| DRAW.set(Some(draw))) })
        }
        let draw = move |()| DRAW.get().map(|draw| draw($input.clone()));
        html! { <crate::ui::lazy::Lazy key={concat!(file!(), line!())} {draw} {fetch} /> }
    }};
}
pub(super) use lazy;

#[derive(Properties, PartialEq)]
pub(crate) struct LazyProps {
    /// Gives nothing until it has been fetched.
    pub draw: Callback<(), Option<Html>>,
    pub fetch: Callback<(), Later<'static, ()>>,
}

#[component]
pub(crate) fn Lazy(LazyProps { draw, fetch }: &LazyProps) -> Html {
    let outcome = use_state(|| None::<Result<()>>);
    let view = draw.emit(());
    use_effect_with(view.is_none() && outcome.is_none(), {
        let (fetch, outcome) = (fetch.clone(), outcome.setter());
        move |&is_wanted| {
            if is_wanted {
                spawn_local(async move { outcome.set(Some(urgently(fetch.emit(())).await)) });
            }
        }
    });
    view.unwrap_or_else(|| match (*outcome).clone() {
        Some(Err(error)) => failure(&error, Callback::from(move |_| outcome.set(None))),
        _ => html! {
            <div class="message awaited">
                <label class="small">{ "Loading" }<progress /></label>
            </div>
        },
    })
}

fn failure(error: &Error, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <div class="message awaited">
            <p role="alert">{ sentence(error) }</p>
            <button type="button" class="primary" {onclick}>{ "Try again" }</button>
        </div>
    }
}
