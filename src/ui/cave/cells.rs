//! The cave as something to use: a real grid for the keyboard and screen readers, and a surface
//! for pointers, laid over the picture.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use super::geometry::view_box;
use super::keys::Keyboard;
use super::picture::{Picture, is_detailed};
use crate::host::dom;
use crate::state::cave::CaveAction;
use crate::ui::hooks::{TYPED_IN, use_dispatch};
use crate::wumpus::Square;
use crate::wumpus::world::Size;

/// A large cave has cells only this near the cursor.
const REACH: usize = 3;
/// In milliseconds. A finger that moves sooner is scrolling, and picks nothing up.
const HOLD: u32 = 250;

#[derive(Properties, PartialEq)]
pub(super) struct CellsProps {
    pub picture: Rc<Picture>,
    pub keyboard: Keyboard,
    /// Where a stroke has got to, while a pointer is drawing one.
    #[prop_or_default]
    pub stroke: Option<Square>,
    /// Told which square the pointer is over.
    #[prop_or_default]
    pub on_point: Option<Callback<Option<Square>>>,
}

#[component]
pub(super) fn Cells(
    &CellsProps { ref picture, keyboard, stroke, ref on_point }: &CellsProps,
) -> Html {
    let dispatch = use_dispatch();
    let size = picture.size();
    let cursor = keyboard.cursor;
    let grid = use_node_ref();
    let surface = use_node_ref();
    let hold = use_mut_ref(|| None);
    use_stroke(&grid, stroke.is_some(), &hold);

    // The focus follows the cursor, even when the cell that had it has gone. An edit elsewhere can
    // move the cursor too, and then the focus stays where the person is typing.
    let was_used = use_mut_ref(|| false);
    use_effect_with((grid.clone(), cursor), {
        let was_used = was_used.clone();
        move |(grid, _)| {
            let cell = grid
                .cast::<Element>()
                .and_then(|grid| grid.query_selector("[tabindex='0']").ok()?);
            let is_free = was_used.take() && !dom::is_focus_within(TYPED_IN);
            if let Some(cell) = cell.filter(|_| is_free) {
                dom::focus(&cell);
            }
        }
    });
    let onkeydown = dispatch.keys({
        let was_used = was_used.clone();
        move |key| {
            let action = keyboard.action(key)?;
            was_used.replace(true);
            Some(action)
        }
    });
    let under =
        |surface: NodeRef| move |event: &MouseEvent| square_under(event, &surface.cast()?, size);
    let onpointerdown = dispatch.reading({
        let (under, dispatch) = (under(surface.clone()), dispatch.clone());
        move |event: PointerEvent| {
            was_used.replace(true);
            let square = under(&event).filter(|_| dom::is_pressed(&event))?;
            if event.pointer_type() != "touch" || keyboard.tool.paints() {
                return Some(CaveAction::Press(square));
            }
            let dispatch = dispatch.clone();
            hold.replace(Some(Timeout::new(HOLD, move || {
                dispatch.send(CaveAction::Press(square))
            })));
            Some(CaveAction::MoveCursor(square))
        }
    });
    let onpointermove = stroke.map(|last| {
        let under = under(surface.clone());
        dispatch.reading(move |event: PointerEvent| {
            under(&event).filter(|&at| at != last).map(CaveAction::DragTo)
        })
    });
    let onpointermove = onpointermove.or(on_point.as_ref().map(|on_point| {
        let under = under(surface.clone());
        on_point.reform(move |event: PointerEvent| under(&event))
    }));
    let onclick = dispatch.reading({
        let under = under(surface.clone());
        move |event: MouseEvent| {
            // In a large cave there was no cell under the pointer to take it.
            dom::focus_first(".cells [tabindex='0']");
            under(&event).map(|square| CaveAction::Click(keyboard.tool, square))
        }
    });
    let near = |at: usize, side: usize| match is_detailed(size) {
        true => 0..side,
        false => at.saturating_sub(REACH)..side.min(at + REACH + 1),
    };
    let row = |row: usize| {
        let cols = near(cursor.col, size.cols);
        let labels =
            Vec::from_iter(cols.clone().map(|col| picture.describe(Square::new(row, col))));
        let in_row = |square: &Square| square.row == row;
        html! {
            <Row
                key={row}
                first={Square::new(row, cols.start)}
                {labels}
                cursor={Some(cursor).filter(in_row)}
                selected={picture.selected.filter(in_row)}
            />
        }
    };
    let painting = keyboard.tool.paints().then_some("painting");
    html! {
        <svg
            ref={grid}
            class={classes!("cells", painting, stroke.map(|_| "stroking"))}
            viewBox={view_box(size, 0.0)}
            role="grid"
            aria-label="The cave. Arrow keys move, and Enter uses the chosen tool."
            aria-rowcount={size.rows.to_string()}
            aria-colcount={size.cols.to_string()}
            {onkeydown}
            {onpointerdown}
            {onpointermove}
            {onclick}
        >
            <rect
                ref={surface}
                width={(size.cols * 100).to_string()}
                height={(size.rows * 100).to_string()}
            />
            // A list of their own keeps the rows by key, and so the cell that a finger is on.
            <>{ for near(cursor.row, size.rows).map(row) }</>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    first: Square,
    labels: Vec<String>,
    cursor: Option<Square>,
    selected: Option<Square>,
}

/// A step changes few rows, and the others are not drawn again.
#[component]
fn Row(&RowProps { first, ref labels, cursor, selected }: &RowProps) -> Html {
    let cell = |(col, label): (usize, &String)| {
        let square = Some(Square::new(first.row, col));
        html! {
            <path
                key={col}
                role="gridcell"
                d={format!("M{} {}h100v100h-100z", col * 100, first.row * 100)}
                tabindex={if square == cursor { "0" } else { "-1" }}
                aria-colindex={(col + 1).to_string()}
                aria-selected={(square == selected).then_some("true")}
                aria-label={label.clone()}
            />
        }
    };
    html! {
        <g role="row" aria-rowindex={(first.row + 1).to_string()}>
            { for (first.col..).zip(labels).map(cell) }
        </g>
    }
}

/// A stroke ends wherever the pointer is lifted. Until then a finger draws, and does not scroll.
#[hook]
fn use_stroke(grid: &NodeRef, is_stroking: bool, hold: &Rc<RefCell<Option<Timeout>>>) {
    let (dispatch, hold) = (use_dispatch(), hold.clone());
    let stroking = use_mut_ref(|| false);
    use_effect_with(is_stroking, {
        let stroking = stroking.clone();
        move |&is_stroking| *stroking.borrow_mut() = is_stroking
    });
    // A browser decides whether to wait for a touch listener before the touch begins.
    use_effect_with(grid.clone(), move |grid| {
        let hold_still = grid.get().map(|grid| {
            let (stroking, hold) = (stroking.clone(), hold.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&grid, "touchmove", options, move |event| {
                hold.take();
                if *stroking.borrow() && event.cancelable() {
                    event.prevent_default();
                }
            })
        });
        let lifts = ["pointerup", "pointercancel"].map(|name| {
            let stroking = stroking.clone();
            let (dispatch, hold) = (dispatch.clone(), hold.clone());
            EventListener::new(&window(), name, move |_| {
                hold.take();
                if *stroking.borrow() {
                    dispatch.send(CaveAction::Lift);
                }
            })
        });
        move || drop((hold_still, lifts))
    });
}

fn square_under(event: &MouseEvent, surface: &Element, size: Size) -> Option<Square> {
    let (across, down) = dom::pointer_within(event, surface);
    let square =
        Square::new((down * size.rows as f64) as usize, (across * size.cols as f64) as usize);
    (across >= 0.0 && down >= 0.0 && size.contains(square)).then_some(square)
}
