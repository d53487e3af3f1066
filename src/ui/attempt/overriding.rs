//! In a replay from Marks: the marker's own mark and comment, which are kept as they are typed.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::course::overrides::{Overrides, Owner, Ruling};
use crate::formats::json::Raw;
use crate::formats::worksheet::{Step, TaskKind};
use crate::state::Action;
use crate::state::desk::MarkingAction;
use crate::text::marks::points;
use crate::ui::controls::Button;
use crate::ui::hooks::use_dispatch;

#[derive(Properties, PartialEq)]
pub(crate) struct OverridingProps {
    pub overrides: Rc<Overrides>,
    pub step: Rc<Step>,
    pub owner: Owner,
    pub answer: Option<Raw>,
}

#[component]
pub(crate) fn Overriding(props: &OverridingProps) -> Html {
    let OverridingProps { overrides, step, owner, .. } = props;
    let dispatch = use_dispatch();
    let answer = Ruling::digest(props.answer.as_ref());
    let known = overrides.ruling(&step.id, owner);
    let ruling = known.filter(|ruling| ruling.answer == answer).cloned();
    let set_aside = known.filter(|_| ruling.is_none());
    let ruling = Ruling { answer, ..ruling.unwrap_or_default() };
    let rule = {
        let (step, owner) = (step.id.clone(), owner.clone());
        move |ruling| Action::from(MarkingAction::Override(step.clone(), owner.clone(), ruling))
    };
    let most = step.points;
    let share_in = move |text: &str| {
        let given: f64 = text.trim().replace(',', ".").parse().ok()?;
        (0.0..=most).contains(&given).then(|| if most > 0.0 { given / most } else { 1.0 })
    };
    // What is typed stays as it was typed, for as long as it is what the mark says.
    let typed = use_state(String::new);
    let shown = match ruling.share {
        share if share == share_in(&typed) => (*typed).clone(),
        share => share.map(|share| points(share * most)).unwrap_or_default(),
    };
    let is_text = step.kind() == Some(TaskKind::Text);
    let is_faulty = ruling.share.is_none() && !shown.trim().is_empty();
    let type_points = dispatch.reading({
        let (rule, ruling) = (rule.clone(), ruling.clone());
        move |event: InputEvent| {
            let text = event.target_dyn_into::<HtmlInputElement>()?.value();
            let share = share_in(&text);
            typed.set(text);
            Some(rule(Ruling { share, ..ruling.clone() }))
        }
    });
    let type_comment = dispatch.reading({
        let (rule, ruling) = (rule.clone(), ruling.clone());
        move |event: InputEvent| {
            let comment = event.target_dyn_into::<HtmlTextAreaElement>()?.value().into();
            Some(rule(Ruling { comment, ..ruling.clone() }))
        }
    });
    html! {
        <section class="overriding">
            <div class="heading">
                <h2>{ "Your own mark" }</h2>
                if !ruling.is_blank() {
                    <Button class="link" action={rule(Ruling::default())}>{ "Remove it" }</Button>
                } else if let Some(earlier) = set_aside {
                    <Button class="link" action={rule(Ruling { answer, ..earlier.clone() })}>
                        { "Use the one for their earlier answer" }
                    </Button>
                }
            </div>
            if overrides.ruling(&step.id, &Owner::EVERYONE).is_some() {
                <p class="small">
                    { "Everyone has full marks here, unless you now give another." }
                </p>
            }
            <label class="field">
                <span>{ format!("Points, out of {}", points(most)) }</span>
                <input
                    inputmode="decimal"
                    autocomplete="off"
                    placeholder={if is_text { "waiting" } else { "as the page marked it" }}
                    aria-invalid={is_faulty.then_some("true")}
                    value={shown}
                    oninput={type_points}
                />
            </label>
            if is_faulty {
                <p class="fault" role="alert">
                    { format!("That is not 0 to {}, so the page's mark stands.", points(most)) }
                </p>
            } else if ruling.share.is_some() && !is_text {
                <p class="small">{ "This counts in place of the page's mark, above." }</p>
            }
            <label class="field">
                <span>{ "Comment for the student" }</span>
                <textarea rows="2" value={ruling.comment.clone()} oninput={type_comment} />
            </label>
        </section>
    }
}
