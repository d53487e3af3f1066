//! A graph of one's own, for the searches that the bridge has.
//!
//! ```
//! use torch_and_arrow::formats::Scenario;
//!
//! let json = r#"{"start": "S", "goals": ["G"],
//!     "edges": [["S", "A", 2], ["A", "G", 3], ["S", "G", 9]]}"#;
//! let Scenario::Graph(graph) = Scenario::from_json(json)? else { panic!() };
//! let (cost, path) = graph.a_star()?.unwrap();
//! assert_eq!((cost.to_string(), path), ("5".into(), vec!["S", "A", "G"]));
//! # Ok::<(), torch_and_arrow::Error>(())
//! ```

pub(crate) mod exam;
pub(crate) mod figure;
pub(crate) mod geometry;
pub(crate) mod habits;
pub(crate) mod judge;
mod layout;
pub(crate) mod model;
pub(crate) mod random;

#[cfg(test)]
mod tests;

pub use model::Graph;
pub(crate) use model::{Link, Naming, Sketch, Vertex};
