//! Sorting and clamping, in the forms that add least to the download.

use std::cmp::Ordering;

/// Each use of the standard sort compiles a copy of it, so all sorting goes through here.
/// Gives the indices `0..count` in the order of `compare`. Ties keep their order.
pub(crate) fn ascending(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

pub(crate) fn sorted(values: &[usize]) -> Vec<usize> {
    ascending(values.len(), &|a, b| values[a].cmp(&values[b]))
        .into_iter()
        .map(|index| values[index])
        .collect()
}

pub(crate) trait Within {
    /// `f64::clamp`, without the panic message that would bring in float printing.
    fn within(self, least: Self, most: Self) -> Self;
}

impl Within for f64 {
    fn within(self, least: Self, most: Self) -> Self {
        self.max(least).min(most)
    }
}
