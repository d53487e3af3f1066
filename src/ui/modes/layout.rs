//! Where each part of a mode goes: the stage and its controls, the answer, and the side panel.

use yew::prelude::*;

use crate::host::keeper::Shortfall;
use crate::ui::hooks::use_stage_ref;

/// What is the same in every mode of a puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Frame {
    pub rules: &'static str,
    /// The answer is for something other than what the set-up says.
    pub is_outdated: bool,
}

#[derive(Properties, PartialEq)]
pub(crate) struct LayoutProps {
    pub answer: Html,
    pub stage: Html,
    #[prop_or_default]
    pub controls: Html,
    /// The side panel.
    pub children: Html,
}

#[component]
pub(crate) fn Layout(LayoutProps { answer, stage, controls, children }: &LayoutProps) -> Html {
    let Frame { rules, is_outdated } = use_context().unwrap_or_default();
    let shortfall = use_context::<Option<Shortfall>>().flatten();
    let stage_ref = use_stage_ref();
    html! {
        <main class={is_outdated.then_some("outdated")}>
            <div class="status" role="status">
                if is_outdated {
                    <p class="stale">
                        { "Out of date: this is for the last set-up that made sense." }
                    </p>
                }
                { answer.clone() }
            </div>
            <div class="show">
                <div class="stage" ref={stage_ref}>{ stage.clone() }</div>
                { controls.clone() }
            </div>
            <div class="panel" tabindex="0" role="region" aria-label="Set-up and steps">
                <p class="unkept" aria-live="polite">{ shortfall.map(warning) }</p>
                <div class="parts">{ children.clone() }</div>
                <section class="rules"><h2>{ "The rules" }</h2><p>{ rules }</p></section>
            </div>
        </main>
    }
}

fn warning(shortfall: Shortfall) -> &'static str {
    match shortfall {
        Shortfall::TooLargeForAddress => {
            "This puzzle is too large for the address, so only this tab has it. To keep it, use \
             Share, then Export."
        }
        Shortfall::LostWithHost => {
            "Storage is blocked in this frame, so your work is lost if the page around it is \
             reloaded."
        }
        Shortfall::NothingKept => "This browser cannot keep your work, so a reload would lose it.",
    }
}
