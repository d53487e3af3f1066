//! The bar across the top: which puzzle, which mode, the menus and undo.

use std::rc::Rc;

use yew::prelude::*;

use super::menu::{DialogButton, DisplayButtons};
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, Terms, Theme};

use crate::state::desk::{DeskAction, Tab};
use crate::state::dialogs::Dialog;
use crate::state::{Access, Action};
use crate::ui::controls::{Button, Icon, IconButton, Segments, choices};

pub(crate) fn mode_name(mode: Mode, puzzle: PuzzleKind) -> &'static str {
    match mode {
        Mode::Watch => "Watch",
        Mode::Play => "Play",
        Mode::Reason if matches!(puzzle, PuzzleKind::Bridge | PuzzleKind::Graph) => "Search",
        Mode::Reason => "Logic",
        Mode::Compare => "Compare",
        Mode::Code => "Code",
        Mode::Check => "Check",
    }
}

pub(crate) fn puzzle_name(puzzle: PuzzleKind) -> &'static str {
    match puzzle {
        PuzzleKind::Bridge => "Bridge",
        PuzzleKind::Wumpus => "Cave",
        PuzzleKind::Graph => "Graph",
        PuzzleKind::Sentences => "Sentences",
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
    pub is_lecture: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[component]
pub(crate) fn Header(props: &HeaderProps) -> Html {
    let HeaderProps { shown, access, terms, theme, is_lecture, can_undo, can_redo } = props;

    let own = Some(*shown).filter(|shown| !PuzzleKind::CLASSICS.contains(shown));
    let puzzles = Vec::from_iter(PuzzleKind::CLASSICS.into_iter().chain(own));
    let puzzles = choices(&puzzles, *shown, puzzle_name, Action::ShowPuzzle);
    // Check has a tab of its own only where there is no Code to hold it.
    let tab =
        |mode| if mode == Mode::Check && terms.offers(Mode::Code) { Mode::Code } else { mode };
    let offered: Vec<Mode> = terms.modes().filter(|&mode| tab(mode) == mode).collect();
    // No mode is chosen yet at the front door.
    let chosen = Some(tab(access.mode)).filter(|_| !access.is_at_door);
    let modes = choices(&offered, chosen, |mode| mode_name(mode, *shown), Action::ShowMode);
    html! {
        <header>
            <Brand />
            if !terms.only { <Segments label="Puzzle" choices={puzzles} /> }
            if modes.len() > 1 { <Segments label="Mode" class="tabs" choices={modes} /> }
            <div class="menus">
                if access.may_edit {
                    <DialogButton label="Lessons" dialog={Dialog::Lessons} class="roomy" />
                    <Button class="quiet roomy" action={Action::from(DeskAction::Show(Tab::Steps))}>
                        { "Teach" }
                    </Button>
                    <DialogButton label="Examples" dialog={Dialog::Examples} class="roomy" />
                    <DialogButton label="Open" dialog={Dialog::Open} class="roomy" />
                    <DialogButton label="Share" dialog={Dialog::Share} class="share" />
                    { my_work_button() }
                }
                <DialogButton
                    label="Rules and help"
                    dialog={Dialog::Help}
                    icon="i-help"
                />
                <DisplayButtons theme={*theme} is_lecture={*is_lecture} />
                <DialogButton label="More" dialog={Dialog::More} icon="i-more" class="more" />
            </div>
            { undo_buttons(*can_undo, *can_redo) }
            if !terms.note.is_empty() { <p class="note">{ &terms.note }</p> }
        </header>
    }
}

/// Where there is no room for it, it is under More.
pub(crate) fn my_work_button() -> Html {
    html! {
        <DialogButton label="My work" dialog={Dialog::MyWork} icon="i-folder" class="display" />
    }
}

pub(crate) fn undo_buttons(can_undo: bool, can_redo: bool) -> Html {
    html! {
        <div class="history">
            <IconButton icon="i-undo" label="Undo" action={can_undo.then_some(Action::Undo)} />
            <IconButton icon="i-redo" label="Redo" action={can_redo.then_some(Action::Redo)} />
        </div>
    }
}
