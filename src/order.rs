//! Sorting, compiled once. Each further copy of the standard sort would add to the download.

use std::cmp::Ordering;

/// The indices `0..count` in the order of `compare`. Ties keep their order.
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
