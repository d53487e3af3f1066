//! Search, on the bridge or on a graph: seven algorithms, stepped on their tree or their states.

mod boxes;
mod canvas;
pub(super) mod chart;
pub(super) mod comparison;
mod dictation;
pub(super) mod findings;
mod lists;
pub(super) mod panes;
mod plot;
mod predicting;
mod stages;
mod state;
pub(super) mod stepping;
mod study;
mod tree;

pub(super) use boxes::Figures;
pub(super) use dictation::dictating;
pub(super) use plot::Plot;
pub(super) use study::{Parts, Study, use_trace};
