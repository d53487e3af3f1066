//! Points, boxes and curves in a drawing.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point(pub f64, pub f64);

impl Point {
    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// A quarter turn.
    pub(crate) fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    pub(super) fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub(super) fn distance_to_segment(self, [from, to]: [Self; 2]) -> f64 {
        let along = to - from;
        let share = ((self - from).dot(along) / along.dot(along).max(1e-9)).clamp(0.0, 1.0);
        (from + along * share - self).length()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// Segments that only share an end do not cross.
pub(super) fn crosses(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [first, second] = ends.map(|end| (to - from).across().dot(end - from));
        first * second < -1e-6
    };
    parts(one, other) && parts(other, one)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub centre: Point,
    /// Half of its width, and of its height.
    pub reach: Point,
}

impl Rect {
    pub(crate) fn has(self, point: Point) -> bool {
        self.overlaps(Self { centre: point, reach: Point::default() })
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let (gap, reach) = (self.centre - other.centre, self.reach + other.reach);
        gap.0.abs() < reach.0 && gap.1.abs() < reach.1
    }

    pub(crate) fn padded(self, by: f64) -> Self {
        Self { reach: self.reach + Point(by, by), ..self }
    }

    /// How far `point` is outside the box, once its ends are made round.
    pub(super) fn clearance(self, point: Point) -> f64 {
        let spine = Point(self.reach.0 - self.reach.1, 0.0);
        point.distance_to_segment([self.centre - spine, self.centre + spine]) - self.reach.1
    }

    pub(super) fn around(boxes: impl Iterator<Item = Self>) -> Self {
        let (mut low, mut high) = (Point(f64::MAX, f64::MAX), Point(f64::MIN, f64::MIN));
        for Self { centre, reach } in boxes {
            low = Point(low.0.min(centre.0 - reach.0), low.1.min(centre.1 - reach.1));
            high = Point(high.0.max(centre.0 + reach.0), high.1.max(centre.1 + reach.1));
        }
        Self { centre: (low + high) * 0.5, reach: (high - low) * 0.5 }
    }
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    pub(super) fn at(self, share: f64) -> Point {
        let (Self([a, b, c, d]), rest) = (self, 1.0 - share);
        (a * rest + b * (3.0 * share)) * (rest * rest)
            + (c * (3.0 * rest) + d * share) * (share * share)
    }

    pub(super) fn samples(self) -> [Point; 15] {
        std::array::from_fn(|index| self.at((index + 1) as f64 / 16.0))
    }
}
