//! The stage of Watch, Play, Code and Check: the tools, the picture, its grid and their key.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::cells::Cells;
use super::exploration::Moment;
use super::keys::Keyboard;
use super::legend::legend;
use super::picture::Picture;

use crate::formats::view::Mode;
use crate::state::Action;
use crate::state::cave::{CaveAction, CaveState, Tool};
use crate::ui::controls::{Button, Checkbox, Emblem, Icon};
use crate::ui::modes::ModeProps;
use crate::wumpus::Rules;

/// With `only_asks`, a press on a square asks why, whichever tool is in hand.
pub(super) fn stage(
    props: &ModeProps<CaveState>,
    moment: &Moment,
    picture: Picture,
    only_asks: bool,
) -> Html {
    let state = props.state();
    let access = props.access;
    let picture = Rc::new(picture);
    let is_playing = access.mode == Mode::Play && moment.run.outcome().is_none() && !only_asks;
    let keyboard = Keyboard {
        size: picture.size(),
        cursor: state.hand.cursor,
        tool: if only_asks { Tool::Why } else { state.tool(access) },
        tools: if only_asks { &[Tool::Why] } else { state.tools(access) },
        walks: is_playing && moment.cave.rules() == Rules::Textbook,
    };
    let view = state.view;
    html! {
        <div class="stack cave">
            if !matches!(access.mode, Mode::Check | Mode::Code) && !access.is_at_door {
                <div class="toolbar">
                    <Tools
                        tools={state.tools(access)}
                        chosen={keyboard.tool}
                        rules={moment.cave.rules()}
                    />
                    <div class="row">
                        if access.mode == Mode::Watch {
                            <Checkbox
                                label="True cave"
                                checked={!view.fog}
                                toggle={Action::from(CaveAction::ShowFog(!view.fog))}
                            />
                        }
                        if !access.is_task {
                            <Checkbox
                                label="Odds"
                                checked={view.odds}
                                toggle={Action::from(CaveAction::ShowOdds(!view.odds))}
                            />
                        }
                    </div>
                </div>
            }
            <div
                class="layers"
            >
                <Board picture={picture.clone()} moment={moment.clone()} is_figure=true />
                <Cells
                    picture={picture.clone()}
                    {keyboard}
                    stroke={state.hand.stroke.map(|stroke| stroke.at())}
                />
            </div>
            if !access.is_at_door { { legend(&picture) } }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ToolsProps {
    tools: &'static [Tool],
    chosen: Tool,
    rules: Rules,
}

#[component]
fn Tools(&ToolsProps { tools, chosen, rules }: &ToolsProps) -> Html {
    let button = |&tool: &Tool| {
        let icon = |name| html! { <Icon {name} /> };
        let emblem = |name| html! { <Emblem {name} /> };
        let (sign, label, title) = match tool {
            Tool::Why => (icon("i-why"), "Why?", "Ask why a square is safe or not"),
            Tool::Pit => (emblem("pit"), "Pit", "Paint or wipe pits (P)"),
            Tool::Wumpus => (emblem("wumpus"), "Wumpus", "Place the wumpus (W)"),
            Tool::Gold => (emblem("gold"), "Gold", "Place the gold (G)"),
            Tool::Start => (emblem("robot"), "Start", "Place the start (S)"),
            Tool::Go if rules == Rules::Exercise => (emblem("robot"), "Query", "Query a square"),
            Tool::Go => (emblem("robot"), "Walk", "Walk to a square"),
            Tool::Shoot => (emblem("arrow-icon"), "Shoot", "Shoot a square (S)"),
            Tool::Mark => (icon("i-mark"), "Mark", "Mark a square safe, pit or wumpus (M)"),
            // Logic has a keypad of its own.
            Tool::Symbol | Tool::Percept => return html! {},
        };
        let action = Action::from(CaveAction::TakeTool(tool));
        html! {
            <Button {action} {title} is_pressed={tool == chosen}>
                { sign }
                <span>{ label }</span>
            </Button>
        }
    };
    html! {
        if tools.len() > 1 {
            <div class="tools" role="group" aria-label="What pressing a square does">
                for tool in tools {
                    if *tool == Tool::Pit { <span class="paint">{ "Paint:" }</span> }
                    { button(tool) }
                }
            </div>
        }
    }
}
