//! The frame around a drawing of a search: it zooms, fits, and follows the current node.

use yew::prelude::*;

use crate::ui::controls::Icon;
use crate::ui::hooks::{use_reveal, use_stage_width};
use crate::ui::svg::{Point, number, numbers};

/// In ems for each unit, so that a drawing grows with the type on a projector.
const USUAL_SCALE: f64 = 1.0 / 14.4;
const ZOOM_STEP: f64 = 1.25;
const ZOOMS: std::ops::RangeInclusive<i32> = -6..=4;

const KEYS: [(&str, &str); 4] =
    [("current", "taken now"), ("frontier", "frontier"), ("taken", "done"), ("dropped", "dropped")];

#[derive(Clone, PartialEq)]
pub(super) struct Picture {
    pub label: &'static str,
    pub size: Point,
    /// Whether it keeps this size while the search runs.
    pub is_steady: bool,
    /// The top left and the size of what is to be kept in sight.
    pub focus: [Point; 2],
    pub contents: Html,
}

/// A drawing that nearly fits is shrunk to fit, unless it would then jump as it grew.
fn squeeze(picture: &Picture, room: f64) -> f64 {
    match room / picture.size.0 {
        snug @ 0.75..1.0 if picture.is_steady => snug,
        _ if room < 500.0 => 0.88,
        _ => 1.0,
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct CanvasProps {
    pub picture: Picture,
    /// For the saved SVG.
    pub caption: AttrValue,
    /// The puzzle, as it stands at this step.
    pub beside: Option<Html>,
    /// What goes under the drawing.
    #[prop_or_default]
    pub under: Html,
    /// Controls that go beside the zoom.
    pub children: Html,
}

#[component]
pub(super) fn Canvas(
    CanvasProps { picture, caption, beside, under, children }: &CanvasProps,
) -> Html {
    let &Picture { label, size: (width, height), focus: [corner, extent], .. } = picture;
    let zoom = use_state(|| 0);
    let is_fitted = use_state(|| false);
    let room = use_stage_width();
    let scale = USUAL_SCALE * ZOOM_STEP.powi(*zoom) * squeeze(picture, room);
    let scroller = use_reveal(&[".focus"], (corner, picture.size, scale, room, *is_fitted));
    let zoom_button = |label: &'static str, icon: &'static str, by: i32| {
        let zoom = zoom.clone();
        let is_fitted = is_fitted.setter();
        let onclick = move |_| {
            zoom.set((*zoom + by).clamp(*ZOOMS.start(), *ZOOMS.end()));
            is_fitted.set(false);
        };
        html! {
            <button type="button" class="square quiet" aria-label={label} title={label} {onclick}>
                <Icon name={icon} />
            </button>
        }
    };
    let zoom_out = zoom_button("Zoom out", "i-minus", -1);
    let zoom_in = zoom_button("Zoom in", "i-plus", 1);
    let focus =
        format!("M{}h{}v{}z", numbers([corner.0, corner.1]), number(extent.0), number(extent.1));
    let was_fitted = *is_fitted;
    html! {
        <>
            <div class="abreast">
                { beside.clone() }
                <div
                    class={classes!("canvas", was_fitted.then_some("fitted"))}
                    ref={scroller}
                    tabindex="0"
                    role="group"
                    aria-label={label}
                >
                    <svg
                        class="drawing"
                        viewBox={numbers([0.0, 0.0, width, height])}
                        width={format!("{}em", number(width * scale))}
                        height={format!("{}em", number(height * scale))}
                        data-export-box={numbers([0.0, -24.0, width.max(720.0), height + 24.0])}
                        role="img"
                        aria-label="The lists of the frontier and the reached states say the same."
                    >
                        <path
                            class="focus screen-only"
                            d={focus}
                        />
                        <text class="export-only" x="4" y="-8">{ caption }</text>
                        { picture.contents.clone() }
                    </svg>
                </div>
            </div>
            { under.clone() }
            <div class="canvas-bar">
                { children.clone() }
                <ul class="legend keys">for (class, name) in KEYS { <li {class}>{ name }</li> }</ul>
                { zoom_out }
                { zoom_in }
                <button
                    type="button"
                    class="quiet"
                    aria-pressed={was_fitted.to_string()}
                    onclick={move |_| is_fitted.set(!was_fitted)}
                >
                    { "Fit" }
                </button>
            </div>
        </>
    }
}
