//! How a component asks for a change.

use yew::prelude::*;

use crate::state::Action;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Dispatch(pub(super) Callback<Action>);

impl Dispatch {
    pub(crate) fn send(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// For a component that is used away from its usual state.
    pub(crate) fn translating(
        &self,
        translate: impl Fn(Action) -> Option<Action> + 'static,
    ) -> Self {
        Self(self.reading(translate))
    }

    /// A listener that always sends `action`.
    pub(crate) fn always<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.0.reform(move |_| action.clone())
    }

    /// A listener that sends what `read` makes of its event, if anything.
    pub(crate) fn reading<E: 'static, A: Into<Action>>(
        &self,
        read: impl Fn(E) -> Option<A> + 'static,
    ) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |event| {
            if let Some(action) = read(event) {
                dispatch.send(action);
            }
        })
    }

    /// As [`reading`](Self::reading), from the key's name. Only a key that means something here is
    /// kept from the browser.
    pub(crate) fn keys<A: Into<Action>>(
        &self,
        read: impl Fn(&str) -> Option<A> + 'static,
    ) -> Callback<KeyboardEvent> {
        self.reading(move |event: KeyboardEvent| {
            if event.ctrl_key() || event.meta_key() || event.alt_key() {
                return None;
            }
            let action = read(&event.key())?;
            event.prevent_default();
            Some(action)
        })
    }
}

#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context().unwrap_or_default()
}
