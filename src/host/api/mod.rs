//! `window.torchAndArrow`. `docs/script-api.md` describes each call.

mod calls;
mod programs;
mod worksheets;

use std::rc::Rc;

use gloo::utils::window;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::autosave::Autosave;
use super::page::Page;
use super::slices::next_turn;
use super::values;
use crate::error::Result;
use crate::state::Action;
use crate::state::attempt::Attempt;
use calls::{Arguments, CALLS};

pub(crate) fn install(page: &Rc<dyn Page>, autosave: &Rc<Autosave>) {
    let api = Object::new();
    for (name, prepare) in CALLS {
        let page = page.clone();
        add(&api, name, move |arguments| {
            // The arguments are read at once, so that the caller may go on to change them.
            let job = prepare(&page.session(), &arguments);
            async move { job?.finish().await }
        });
    }
    add(&api, "run", programs::run);
    add(&api, "test", programs::test);
    add(&api, "assign", worksheets::assign);
    add(&api, "mark", worksheets::mark);
    let page = page.clone();
    let autosave = autosave.clone();
    add(&api, "load", move |arguments| {
        let loaded = load(&*page, &autosave, &arguments);
        async move {
            // By the next turn the page has been drawn.
            next_turn().await;
            loaded.map(|()| JsValue::UNDEFINED)
        }
    });
    _ = Reflect::set(&window(), &"torchAndArrow".into(), &api);
}

fn load(page: &dyn Page, autosave: &Autosave, [scenario, view, ..]: &Arguments) -> Result<()> {
    page.dispatch(match values::is_worksheet(scenario) {
        true => Attempt::linked(values::worksheet(scenario)?).into(),
        false => Action::Load(values::scenario(scenario)?.into(), values::view(view)?.map(Rc::new)),
    });
    autosave.keep_now();
    Ok(())
}

fn add<F>(api: &Object, name: &str, call: impl Fn(Arguments) -> F + 'static)
where
    F: Future<Output = Result<JsValue>> + 'static,
{
    let function = move |first, second, third, fourth| {
        let result = call([first, second, third, fourth]);
        future_to_promise(async move {
            result.await.map_err(|error| js_sys::Error::new(&error.to_string()).into())
        })
    };
    let function = Closure::<dyn Fn(JsValue, JsValue, JsValue, JsValue) -> Promise>::new(function);
    _ = Reflect::set(api, &name.into(), &function.into_js_value());
}
