//! Where each part of a mode goes: the question over the stage and its controls, the answer, an
//! explanation that was asked for, and the side panel.

use yew::prelude::*;

use crate::host::autosave::Shortfall;
use crate::ui::hooks::use_stage_ref;

const OUTDATED: &str = "Out of date: this is for the last set-up that made sense.";

/// What is the same in every mode of a puzzle.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Frame {
    pub question: AttrValue,
    /// The rules, in a line.
    pub gist: AttrValue,
    /// The answer is for something other than what the set-up says.
    pub is_outdated: bool,
    pub is_at_door: bool,
    /// An answer may lead on to its working in Reason.
    pub offers_working: bool,
}

/// What a worksheet's step puts around a mode.
#[derive(Clone, PartialEq)]
pub(crate) struct Brief {
    pub head: Html,
    pub response: Html,
    pub foot: Html,
}

#[derive(Properties, PartialEq)]
pub(crate) struct LayoutProps {
    pub answer: Html,
    /// An editor or a piece of working, which takes the larger half and leaves the stage the
    /// smaller.
    #[prop_or_default]
    pub workbench: Option<Html>,
    pub stage: Html,
    #[prop_or_default]
    pub controls: Html,
    /// It is kept in sight with the stage, even on a phone.
    #[prop_or_default]
    pub explanation: Option<Html>,
    /// The side panel.
    pub children: Html,
}

#[component]
pub(crate) fn Layout(props: &LayoutProps) -> Html {
    let Frame { question, gist, is_outdated, is_at_door, .. } = use_context().unwrap_or_default();
    let shortfall = use_context::<Option<Shortfall>>().flatten();
    let stage = use_stage_ref();
    let brief = use_context::<Brief>();
    let class = classes!(
        is_outdated.then_some("outdated"),
        is_at_door.then_some("door"),
        brief.is_some().then_some("briefed"),
        props.explanation.is_some().then_some("explaining"),
        props.workbench.is_some().then_some("split"),
    );
    let picture = html! {
        <>
            <div class="stage" ref={stage}>{ props.stage.clone() }</div>
            { props.controls.clone() }
        </>
    };
    let (larger, smaller) = match &props.workbench {
        Some(workbench) => {
            (html! { <div class="stage">{ workbench.clone() }</div> }, Some(picture))
        }
        None => (picture, None),
    };
    let show = html! {
        <div class="show">
            <div class="question"><h2>{ question }</h2><p>{ gist }</p></div>
            { larger }
        </div>
    };
    let commentary = html! {
        <>
            <div class="status" role="status">
                if is_outdated { <p class="stale">{ OUTDATED }</p> }
                { props.answer.clone() }
            </div>
            if let Some(picture) = smaller { <div class="inset">{ picture }</div> }
            if let Some(explanation) = &props.explanation {
                <div class="explanation" tabindex="0" role="region" aria-label="Why">
                    { explanation.clone() }
                </div>
            }
        </>
    };
    let panel = html! {
        <>
            <p class="unkept" aria-live="polite">{ shortfall.map(warning) }</p>
            { props.children.clone() }
        </>
    };
    html! {
        <main {class}>
            if let Some(Brief { head, response, foot }) = brief {
                <div class="side" tabindex="0" role="region" aria-label="This step">
                    { head }
                    { response }
                    { commentary }
                    <div class="panel">{ panel }</div>
                </div>
                { show }
                { foot }
            } else {
                <div class="screen">{ show }{ commentary }</div>
                <div class="panel" tabindex="0" role="region" aria-label="Set-up and steps">
                    { panel }
                </div>
            }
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
