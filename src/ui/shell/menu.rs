//! The commands that the header shows where it has room, and the More dialog where it has not.

use yew::prelude::*;

use crate::formats::view::Theme;
use crate::host::{dom, fullscreen};
use crate::state::Action;
use crate::state::dialogs::{Dialog, DialogAction};
use crate::ui::controls::Icon;
use crate::ui::hooks::use_dispatch;

#[derive(Properties, PartialEq)]
pub(crate) struct DialogButtonProps {
    pub label: &'static str,
    pub dialog: Dialog,
    /// With one, the label shows only in a list.
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn DialogButton(
    &DialogButtonProps { label, dialog, icon, ref class }: &DialogButtonProps,
) -> Html {
    let onclick = use_dispatch().always(DialogAction::Show(Some(dialog)));
    html! {
        <button
            type="button"
            class={classes!("quiet", icon.map(|_| "iconic"), class.clone())}
            title={icon.map(|_| label)}
            aria-haspopup="dialog"
            {onclick}
        >
            { icon.map(|name| html! { <Icon {name} /> }) }
            <span>{ label }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct DisplayButtonsProps {
    pub theme: Theme,
    pub is_lecture: bool,
}

/// The lecture view, and the theme.
#[component]
pub(crate) fn DisplayButtons(
    &DisplayButtonsProps { theme, is_lecture }: &DisplayButtonsProps,
) -> Html {
    let dispatch = use_dispatch();
    let is_dark = match theme {
        Theme::Auto => dom::matches("(prefers-color-scheme: dark)"),
        chosen => chosen == Theme::Dark,
    };
    let (theme_label, other_theme) = match is_dark {
        true => ("Use the light theme", Theme::Light),
        false => ("Use the dark theme", Theme::Dark),
    };
    let toggle_lecture = dispatch.reading(move |_| {
        if is_lecture {
            fullscreen::leave()
        } else {
            fullscreen::enter()
        }
        Some(Action::SetLecture(!is_lecture))
    });
    let button = |name, label: &'static str, onclick: Callback<MouseEvent>| {
        html! {
            <button type="button" class="quiet iconic display" title={label} {onclick}>
                <Icon {name} />
                <span>{ label }</span>
            </button>
        }
    };
    html! {
        <>
            if is_lecture {
                { button("i-shrink", "Leave the lecture view", toggle_lecture) }
            } else {
                { button("i-expand", "Lecture view", toggle_lecture) }
            }
            { button("i-theme", theme_label, dispatch.always(Action::SetTheme(other_theme))) }
        </>
    }
}
