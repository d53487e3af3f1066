//! Writing a scenario in the form that a course uses.

use strum::{IntoStaticStr, VariantArray};

use super::graph::writing;
use super::scenario::{PuzzleKind, Scenario};
use super::{bridge, cave};
use crate::error::{Result, refuse};
use crate::named::Named;

/// A form that a scenario can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Scenario JSON, for any puzzle.
    Json,
    /// A whole program for a bridge; the exercise's `grid.pl` for a cave; a graph's facts.
    Prolog,
    /// A table of toys.
    Csv,
    /// A cave drawn in letters.
    Map,
    /// A cave for the Washington State simulator.
    Wsu,
    /// A cave for UC Irvine's CS 171.
    Uci,
    /// A graph, an edge a line.
    Edges,
    /// A graph for Graphviz.
    Dot,
    /// Sentences, a line each.
    Lines,
}

impl Format {
    pub(crate) fn of(puzzle: PuzzleKind) -> &'static [Self] {
        match puzzle {
            PuzzleKind::Bridge => &[Self::Json, Self::Prolog, Self::Csv],
            PuzzleKind::Wumpus => &[Self::Json, Self::Prolog, Self::Map, Self::Wsu, Self::Uci],
            PuzzleKind::Graph => &[Self::Json, Self::Edges, Self::Prolog, Self::Dot],
            PuzzleKind::Sentences => &[Self::Json, Self::Lines],
        }
    }
}

/// A scenario as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The file's contents.
    pub text: String,
    /// What the file leaves out, or what its user should know.
    pub notes: Vec<String>,
}

/// Writes `scenario` so that [`parse`](super::parse) reads it back the same, but for what the notes
/// say.
///
/// # Errors
/// The format is for the other puzzle, or cannot hold this scenario.
pub fn export(scenario: &Scenario, format: Format) -> Result<Exported> {
    let mut notes = Vec::new();
    let text = match (scenario, format) {
        (_, Format::Json) => scenario.to_json(),
        (Scenario::Bridge(bridge), Format::Csv) => bridge::csv::write(bridge),
        (Scenario::Bridge(bridge), Format::Prolog) => bridge::program::write(bridge),
        (Scenario::Cave(cave), Format::Prolog) => cave::module::write(cave, &mut notes),
        (Scenario::Cave(cave), Format::Map) => cave::map::write(cave),
        (Scenario::Cave(cave), Format::Wsu) => cave::wsu::write(cave, &mut notes)?,
        (Scenario::Cave(cave), Format::Uci) => cave::uci::write(cave, &mut notes)?,
        (Scenario::Graph(graph), Format::Edges | Format::Prolog) => {
            let is_placed = graph.sketch().nodes.iter().any(|node| node.at.is_some());
            notes.extend(is_placed.then(|| "Where the nodes are drawn is left out.".into()));
            if format == Format::Edges { writing::list(graph) } else { writing::facts(graph) }
        }
        (Scenario::Graph(graph), Format::Dot) => {
            notes.push("This is for Graphviz to draw. Open does not read it.".into());
            writing::dot(graph)
        }
        (Scenario::Sentences(sentences), Format::Lines) => sentences.text() + "\n",
        _ => refuse!(
            "format: \"{}\" is not a format of the {} puzzle",
            format.name(),
            scenario.puzzle().name()
        ),
    };
    Ok(Exported { text, notes })
}
