//! Share: a link and an embed for the present puzzle, with the instructor's options.

use std::rc::Rc;

use strum::VariantArray;
use web_sys::{HtmlIFrameElement, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{MAX_NOTE, Mode, Theme, View};
use crate::formats::{Scenario, link};
use crate::host::{address, files};
use crate::state::Action;
use crate::state::dialogs::ShareOption;
use crate::ui::controls::{Checkbox, Select, choices, link_and_embed, save};
use crate::ui::hooks::use_dispatch;
use crate::ui::shell::mode_name;

const NOT_SECRECY: &str = "Hiding is not secrecy. Everything runs in the student's browser, so a \
    determined student can read the answer.";

#[derive(Properties, PartialEq)]
pub(super) struct ShareProps {
    pub scenario: Scenario,
    pub view: View,
    /// Whether the person's program is included, if there is one on show.
    pub has_program: Option<bool>,
}

#[component]
pub(super) fn Share(ShareProps { scenario, view, has_program }: &ShareProps) -> Html {
    let dispatch = use_dispatch();
    let fragment: Rc<str> = link::write(scenario, view).into();
    let url = address::base() + &fragment;
    let subject = match scenario.puzzle() {
        PuzzleKind::Bridge => "the bridge and torch puzzle",
        PuzzleKind::Wumpus => "the wumpus cave",
        PuzzleKind::Graph => "a search on a graph",
        PuzzleKind::Sentences => "some sentences of logic",
    };
    let download = {
        let fragment = fragment.clone();
        let engine = view.program.as_ref().map(|program| program.language);
        move |_| {
            let dispatch = dispatch.clone();
            let fragment = fragment.clone();
            spawn_local(async move {
                match files::one_file(&fragment, engine.as_slice()).await {
                    Ok(page) => save("torch-and-arrow.html", page.into(), &dispatch),
                    Err(error) => dispatch.send(Action::Notify(Some(error.into()))),
                }
            });
        }
    };
    html! {
        <div class="columns">
            <div class="parts">
                { link_and_embed(&url, subject) }
                <button type="button" onclick={download}>{ "Download as one file" }</button>
                <Preview {fragment} />
            </div>
            <Options view={view.clone()} puzzle={scenario.puzzle()} has_program={*has_program} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OptionsProps {
    view: View,
    puzzle: PuzzleKind,
    has_program: Option<bool>,
}

#[component]
fn Options(OptionsProps { view, puzzle, has_program }: &OptionsProps) -> Html {
    let terms = &view.terms;
    let oninput = use_dispatch().reading(|event: InputEvent| {
        Some(ShareOption::Note(event.target_dyn_into::<HtmlInputElement>()?.value()))
    });
    let name = |mode| mode_name(mode, *puzzle);
    let modes = choices(Mode::of(*puzzle), view.mode, name, ShareOption::OpenIn);
    let themes = choices(Theme::VARIANTS, view.theme, theme_name, ShareOption::Theme);
    let offer = |mode| switch(name(mode), terms.offers(mode), |on| ShareOption::Offer(mode, on));
    html! {
        <div class="parts">
            <fieldset>
                <legend>{ "Options" }</legend>
                { switch("This puzzle only", terms.only, ShareOption::Only) }
                { switch("Lock editing", terms.locked, ShareOption::Locked) }
                { switch("Hide the answer until tried", terms.hidden, ShareOption::Hidden) }
                { switch("Play by itself", terms.autoplay, ShareOption::Autoplay) }
                if let Some(is_included) = *has_program {
                    { switch("Include my program", is_included, ShareOption::IncludeProgram) }
                }
                if *puzzle == PuzzleKind::Wumpus {
                    { switch("Show the odds", view.cave.odds, ShareOption::Odds) }
                }
            </fieldset>
            <p class="small">{ NOT_SECRECY }</p>
            <fieldset>
                <legend>{ "Modes to show" }</legend>
                for &mode in Mode::of(*puzzle) { { offer(mode) } }
            </fieldset>
            <div class="row">
                <Select label="Opens in" choices={modes} />
                <Select label="Theme" choices={themes} />
            </div>
            <label class="field">
                <span>{ "A line of your own" }</span>
                <input
                    maxlength={MAX_NOTE.to_string()}
                    placeholder="Can you do it in 60?"
                    autocomplete="off"
                    value={terms.note.clone()}
                    {oninput}
                />
            </label>
        </div>
    }
}

fn switch(label: &'static str, checked: bool, set: impl Fn(bool) -> ShareOption) -> Html {
    html! { <Checkbox {label} {checked} toggle={Action::from(set(!checked))} /> }
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Auto => "The reader's own",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    fragment: Rc<str>,
}

#[component]
fn Preview(PreviewProps { fragment }: &PreviewProps) -> Html {
    let frame = use_node_ref();
    // Setting the frame's `src` would add to the history.
    use_effect_with((frame.clone(), fragment.clone()), |(frame, fragment)| {
        if let Some(window) =
            frame.cast::<HtmlIFrameElement>().and_then(|frame| frame.content_window())
        {
            _ = window.location().replace(&address::preview(fragment));
        }
    });
    html! {
        <div class="miniature" inert=true>
            <iframe ref={frame} title="Preview of what students will see" tabindex="-1" />
        </div>
    }
}
