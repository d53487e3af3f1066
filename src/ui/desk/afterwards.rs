//! Once a class is marked: passing it to another marker, and sending each student their marks.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::register::Register;
use crate::course::returning;
use crate::host::{address, files};
use crate::shared::Shared;
use crate::state::library::Library;
use crate::state::record::Class;
use crate::state::stored::file;
use crate::text::words::file_stem;
use crate::ui::controls::{Progress, Refusal, save};
use crate::ui::hooks::{Task, use_dispatch, use_request};

const FEEDBACK: &str = "A page for each student, with their marks and reasons, the worked answers \
    to their own puzzles, and a replay. In Moodle, choose \"Upload multiple feedback files in a \
    zip\"; in Canvas, \"Re-Upload Submissions\". It holds the answers, so wait until all are in.";
const CLASS: &str = "The worksheet, the submissions and the marks, without your gradebook. Another \
    marker drops it on this page, marks, and saves it again. Drop theirs here to merge it.";

#[derive(Properties, PartialEq)]
pub(super) struct AfterwardsProps {
    pub register: Shared<Register>,
    pub class: Rc<Class>,
    pub library: Library,
}

#[component]
pub(super) fn Afterwards(AfterwardsProps { register, class, library }: &AfterwardsProps) -> Html {
    let dispatch = use_dispatch();
    let stem = file_stem(&register.worksheet.title);
    let order = use_state(|| None);
    let packing = use_request((*order).clone(), {
        let name = format!("{stem}.feedback.zip");
        async move |register: Shared<Register>, work| {
            let bytes = returning::pack(&register, &address::base(), work).await;
            bytes.map(|bytes| files::download_bytes(&name, &bytes)).err()
        }
    });
    let pack = {
        let register = register.clone();
        // Each press is another order, though for the same marks.
        move |_| order.set(Some(Shared::new((*register).clone())))
    };
    let pass = {
        let (library, class) = (library.clone(), class.clone());
        let name = format!("{stem}.class{}", file::ENDING);
        move |_| save(&name, file::write(&library.class_to_pass(&class), []), &dispatch)
    };
    html! {
        <section>
            <h2>{ "Passing it on" }</h2>
            <div class="ways">
                if let Some(Task::Running { percent }) = packing {
                    <Progress doing="Writing the feedback" {percent} />
                } else {
                    <button type="button" onclick={pack}>{ "Save feedback for students" }</button>
                }
                <p class="small">{ FEEDBACK }</p>
                <button type="button" onclick={pass}>
                    { "Save the class for another marker" }
                </button>
                <p class="small">{ CLASS }</p>
            </div>
            if let Some(Task::Done(Some(error))) = packing { <Refusal {error} /> }
        </section>
    }
}
