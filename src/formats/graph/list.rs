//! An edge list: `S-A 2`, `S->A 2` or rows of a table, with lines such as `goal: G` and `h: S 6`.

use super::columns::{Columns, FROM, TO};
use super::found::{Found, FoundEdge, Way};
use super::quoting::{SEPARATORS, find_outside, name, outside, split};
use crate::error::{Error, Result, invalid};
use crate::formats::input::{Line, is_one_of, starts_like_number};
use crate::formats::reading::ledger::{Evidence, Ledger, Picks};
use crate::formats::reading::source::Source;
use crate::graph::Graph;
use crate::graph::model::{MAX_LINKS, MAX_NODES};
use crate::text::words::quoted;
use crate::work::Work;

/// The longest first.
const ARROWS: [(&str, Way); 12] = [
    ("<->", Way::Both),
    ("-->", Way::One),
    ("->", Way::One),
    ("=>", Way::One),
    ("→", Way::One),
    ("↔", Way::Both),
    (">", Way::One),
    ("--", Way::Both),
    ("–", Way::Both),
    ("—", Way::Both),
    (" - ", Way::Both),
    ("-", Way::Both),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Edges,
    Estimates,
    Nodes,
    Start,
    Goals,
}

/// For a text that can be nothing else. No line of it is passed over.
pub(crate) async fn read_own(text: &str, work: &Work) -> Result<Graph> {
    let picks = Picks::default();
    read(&Source::new(text, work).await, &mut Ledger::new(&picks), Wanted::Surely).await
}

/// Whether the text was given as a graph.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Wanted {
    Surely,
    Perhaps,
}

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
    wanted: Wanted,
) -> Result<Graph> {
    let mut list = List::default();
    let mut fault = None::<Error>;
    for &Line { number, text } in &source.lines {
        source.work.spend(60 + 12 * text.len()).await;
        let text = outside(text, &['#', '%']).map_or(text, |at| &text[..at]).trim();
        if list.found.edges.len() > MAX_LINKS || list.found.estimates.len() > MAX_NODES {
            break;
        } else if text.is_empty() {
            continue;
        }
        match list.add(number, text) {
            Ok(()) => ledger.mark_used(number),
            // It is a title.
            Err(_) if list.found.edges.is_empty() && wanted == Wanted::Perhaps => {}
            Err(error) => _ = fault.get_or_insert(error.on_line(number)),
        }
    }
    let List { found, is_declared, .. } = list;
    source.work.spend(100 * found.edges.len()).await;
    // Rows of three numbers are more often something else.
    let is_worded =
        |edge: &FoundEdge| edge.way != Way::Unsaid || !starts_like_number(&edge.ends[1]);
    let is_likely =
        found.has_chain() && (found.edges.iter().any(is_worded) || !found.goals.is_empty());
    if (is_declared && !found.edges.is_empty()) || wanted == Wanted::Surely {
        ledger.weigh(Evidence::Declared, 1);
    } else if is_likely {
        let edges = found.edges.iter().map(|edge| (edge.line, edge.cost.is_some()));
        edges.for_each(|(line, is_sure)| {
            ledger.weigh(if is_sure { Evidence::Sure } else { Evidence::Fair }, line)
        });
    } else {
        return Err(invalid!("line 1: this is not an edge list"));
    }
    fault.map_or(Ok(()), Err)?;
    found.into_graph(Way::Both, ledger)
}

#[derive(Default)]
struct List {
    found: Found,
    /// That of the last heading.
    section: Section,
    is_declared: bool,
    columns: Option<Columns>,
}

impl List {
    fn add(&mut self, line: usize, text: &str) -> Result<()> {
        let text = text.trim_matches(|c: char| c == '|' || c.is_whitespace());
        let labelled =
            outside(text, &[':', '=']).map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
        let (section, rest) = match (section(labelled.0.trim()), labelled.1.trim()) {
            (Some(section), rest) => {
                self.is_declared |= section == Section::Edges;
                self.section = if rest.is_empty() { section } else { Section::Edges };
                (section, rest)
            }
            _ if self.take_heading(text) => return Ok(()),
            _ => (self.section, text),
        };
        let columns = self.columns.filter(|_| section == Section::Edges);
        if let Some(edge) = columns.and_then(|columns| columns.edge(line, rest)) {
            self.found.edges.push(edge);
            return Ok(());
        }
        let cells = Vec::from_iter(split(rest, &SEPARATORS));
        match (section, &cells[..]) {
            (Section::Edges, &[from, to, cost])
                if is_a_number(cost)
                    && arrow_edge(line, from).is_none_or(|it| it.cost.is_none()) =>
            {
                let (ends, cost) = ([from, to].map(name), Some(name(cost)));
                self.found.edges.push(FoundEdge { line, ends, way: Way::Unsaid, cost });
            }
            (Section::Estimates, &[node, h]) if is_a_number(h) && with_number(node).is_none() => {
                self.found.estimates.push((line, name(node), name(h)));
            }
            _ => cells.iter().try_for_each(|item| self.add_item(section, line, item))?,
        }
        Ok(())
    }

    /// A table's header or rule, or a word for which way the edges go.
    fn take_heading(&mut self, text: &str) -> bool {
        if self.found.edges.is_empty()
            && let Some(columns) = Columns::of(text)
        {
            (self.section, self.is_declared, self.columns) = (Section::Edges, true, Some(columns));
            return true;
        }
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        match Vec::from_iter(words.take(4))[..] {
            [] => {}
            [way] | [way, "graph"] if is_one_of(way, "directed undirected") => {
                self.found.way =
                    Some(if is_one_of(way, "directed") { Way::One } else { Way::Both });
            }
            [from, to, cost]
                if is_one_of(from, FROM) && is_one_of(to, TO) && !starts_like_number(cost) =>
            {
                (self.section, self.is_declared) = (Section::Edges, true);
            }
            [node, h]
                if is_one_of(node, "node state city") && section(h) == Some(Section::Estimates) =>
            {
                self.section = Section::Estimates;
            }
            _ => return false,
        }
        true
    }

    fn add_item(&mut self, section: Section, line: usize, item: &str) -> Result<()> {
        let found = &mut self.found;
        let called = item.strip_prefix("h(").and_then(|rest| rest.rsplit_once(')'));
        match (section, called) {
            (_, Some((node, h))) => {
                found.estimates.push((
                    line,
                    name(node),
                    name(h.trim_start_matches([' ', '=', ':'])),
                ));
            }
            (Section::Nodes, _) => found.nodes.push((line, name(item))),
            (Section::Start, _) => found.starts.push((line, name(item))),
            (Section::Goals, _) => found.goals.push((line, name(item))),
            (Section::Estimates, _) => {
                let wrong =
                    || invalid!("{} is not a node and its estimate, such as \"A 5\"", quoted(item));
                let (node, h) = with_number(item).ok_or_else(wrong)?;
                found.estimates.push((line, name(node), h.into()));
            }
            (Section::Edges, _) => {
                let wrong = || invalid!("{} is not an edge, such as \"S-A 2\"", quoted(item));
                found.edges.push(
                    arrow_edge(line, item).or_else(|| spaced_edge(line, item)).ok_or_else(wrong)?,
                );
            }
        }
        Ok(())
    }
}

fn section(label: &str) -> Option<Section> {
    let labels = [
        ("edges arcs roads", Section::Edges),
        ("h heuristic heuristics estimate estimates", Section::Estimates),
        ("nodes vertices", Section::Nodes),
        ("start initial source", Section::Start),
        ("goal goals target", Section::Goals),
    ];
    labels.into_iter().find(|(words, _)| is_one_of(label, words)).map(|(_, section)| section)
}

fn arrow_edge(line: usize, item: &str) -> Option<FoundEdge> {
    let edge = |ends: &str, cost: Option<&str>| {
        let (at, arrow, way) = ARROWS
            .iter()
            .find_map(|&(arrow, way)| Some((find_outside(ends, arrow)?, arrow, way)))?;
        let ends = [&ends[..at], &ends[at + arrow.len()..]].map(name);
        (!ends.iter().any(String::is_empty)).then(|| FoundEdge {
            line,
            ends,
            way,
            cost: cost.map(String::from),
        })
    };
    match with_number(item) {
        Some((ends, cost)) => {
            edge(ends, Some(cost)).or_else(|| edge(item, None).filter(|_| !cost.starts_with('-')))
        }
        None => edge(item, None),
    }
}

fn spaced_edge(line: usize, item: &str) -> Option<FoundEdge> {
    let (ends, cost) = with_number(item)?;
    let ends = <[&str; 2]>::try_from(Vec::from_iter(split(ends, &[' ']).take(3))).ok()?;
    Some(FoundEdge { line, ends: ends.map(name), way: Way::Unsaid, cost: Some(cost.into()) })
}

/// What comes before the number that `item` ends in, and that number.
fn with_number(item: &str) -> Option<(&str, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ":=(".contains(c);
    let (rest, number) = item.trim_end_matches(')').rsplit_once(is_gap)?;
    (starts_like_number(number) && !number.contains('"'))
        .then(|| (rest.trim_end_matches(is_gap), number))
}

fn is_a_number(cell: &str) -> bool {
    starts_like_number(cell.trim_matches('"')) && !cell.contains(' ')
}
