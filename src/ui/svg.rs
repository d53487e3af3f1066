//! Numbers and points as SVG attributes.

pub(super) type Point = (f64, f64);

/// To a hundredth, which is finer than any screen.
pub(super) fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

pub(super) fn numbers<const N: usize>(values: [f64; N]) -> String {
    values.map(number).join(" ")
}

pub(super) fn translate((x, y): Point) -> String {
    format!("translate({})", numbers([x, y]))
}

pub(super) fn place(at: Point, scale: f64) -> String {
    format!("{}scale({})", translate(at), number(scale))
}

/// The point `share` of the way along.
pub(super) fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// From 0 to 1 as `progress` goes from `start` to `end`, easing in and out.
pub(super) fn ease(progress: f64, start: f64, end: f64) -> f64 {
    let share = ((progress - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
