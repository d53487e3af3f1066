//! `window.torchAndArrow`. `docs/script-api.md` describes each call.

mod calls;
mod programs;
mod worksheets;

use std::rc::Rc;

use gloo::utils::window;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::autosave::Autosave;
use super::page::Page;
use super::parts::{self, from_part};
use super::slices::next_turn;
use super::values;
use crate::error::Result;
use crate::state::Action;
use crate::state::attempt::Attempt;
use calls::{Arguments, CALLS};

/// Named here, since to list them from their code would bring it into the first download.
const NAMES: &str = "solve count schedule search heuristic beliefs explain ask generate parse \
    export check link current run test assign mark load";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = structuredClone)]
    fn deep_copy(value: &JsValue) -> std::result::Result<JsValue, JsValue>;
}

/// Each call starts as a stand-in, which waits for the rest of the page and then hands over.
pub(crate) fn install(page: &Rc<dyn Page>, autosave: &Rc<Autosave>) {
    type AddCalls = fn(&Object, &Rc<dyn Page>, &Rc<Autosave>);
    let api = Object::new();
    for name in NAMES.split(' ') {
        let held = (api.clone(), page.clone(), autosave.clone());
        add(&api, name, move |arguments| {
            let (api, page, autosave) = held.clone();
            let arguments = arguments.map(|value| deep_copy(&value).unwrap_or(value));
            async move {
                parts::fetch_all().await?;
                from_part!(tools, add_calls, AddCalls).await?(&api, &page, &autosave);
                let call: Function = values::get(&api, name).unchecked_into();
                Ok(call.apply(&api, &Array::from_iter(arguments)).unwrap_or_default())
            }
        });
    }
    _ = Reflect::set(&window(), &"torchAndArrow".into(), &api);
}

fn add_calls(api: &Object, page: &Rc<dyn Page>, autosave: &Rc<Autosave>) {
    for (name, prepare) in CALLS {
        let page = page.clone();
        add(api, name, move |arguments| {
            // The arguments are read at once, so that the caller may go on to change them.
            let job = prepare(&page.session(), &arguments);
            async move { job?.finish().await }
        });
    }
    add(api, "run", programs::run);
    add(api, "test", programs::test);
    add(api, "assign", worksheets::assign);
    add(api, "mark", worksheets::mark);
    let page = page.clone();
    let autosave = autosave.clone();
    add(api, "load", move |arguments| {
        let loaded = load(&*page, &autosave, &arguments);
        async move {
            // By the next turn the page has been drawn.
            next_turn().await;
            loaded.map(|()| JsValue::UNDEFINED)
        }
    });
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
