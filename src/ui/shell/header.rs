//! The bar across the top: which puzzle, which mode, the menus and undo.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, Terms, Theme};
use crate::host::dom;
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::{Access, Action};
use crate::ui::controls::{Icon, IconButton, Segments, choices};
use crate::ui::hooks::use_dispatch;

const MENUS: [(&str, Dialog); 3] =
    [("Examples", Dialog::Examples), ("Open", Dialog::Open), ("Share", Dialog::Share)];

pub(crate) fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Watch => "Watch",
        Mode::Play => "Play",
        Mode::Compare => "Compare",
        Mode::Check => "Check",
    }
}

fn puzzle_name(puzzle: PuzzleKind) -> &'static str {
    match puzzle {
        PuzzleKind::Bridge => "Bridge",
        PuzzleKind::Wumpus => "Cave",
    }
}

#[component]
pub(super) fn Brand() -> Html {
    html! { <h1><Icon name="logo" /><span>{ "Torch & Arrow" }</span></h1> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct HeaderProps {
    pub shown: PuzzleKind,
    pub access: Access,
    pub terms: Rc<Terms>,
    pub theme: Theme,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    let HeaderProps { shown, access, terms, theme, can_undo, can_redo } = props;
    let dispatch = use_dispatch();
    let puzzles = choices(PuzzleKind::VARIANTS, *shown, puzzle_name, Action::ShowPuzzle);
    let modes: Vec<Mode> = terms.modes().collect();
    let modes = choices(&modes, access.mode, mode_name, Action::ShowMode);
    let is_dark = match theme {
        Theme::Auto => dom::matches("(prefers-color-scheme: dark)"),
        chosen => *chosen == Theme::Dark,
    };
    let (theme_label, other_theme) = match is_dark {
        true => ("Use the light theme", Theme::Light),
        false => ("Use the dark theme", Theme::Dark),
    };
    html! {
        <header>
            <Brand />
            if !terms.only { <Segments label="Puzzle" class="segments puzzles" choices={puzzles} /> }
            if modes.len() > 1 { <Segments label="Mode" class="tabs" choices={modes} /> }
            <div class="menus">
                for (label, dialog) in MENUS.into_iter().filter(|_| access.may_edit) {
                    <button
                        type="button"
                        class="quiet"
                        aria-haspopup="dialog"
                        onclick={dispatch.always(DialogAction::Show(Some(dialog)))}
                    >
                        { label }
                    </button>
                }
            </div>
            <div class="history">
                <IconButton icon="i-undo" label="Undo" action={can_undo.then_some(Action::Undo)} />
                <IconButton icon="i-redo" label="Redo" action={can_redo.then_some(Action::Redo)} />
                <IconButton
                    icon="i-theme"
                    label={theme_label}
                    action={Action::SetTheme(other_theme)}
                />
            </div>
            if !terms.note.is_empty() { <p class="note">{ &terms.note }</p> }
        </header>
    }
}
