//! Prolog facts such as `edge(s, a, 2)`, with `h/2`, `start/1` and `goal/1`.

use std::collections::HashSet;

use super::found::{Found, FoundEdge, Way};
use crate::error::{Error, Result, invalid};
use crate::formats::input::is_one_of;
use crate::formats::prolog::{Fact, Facts, Token, TokenKind};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::graph::Graph;
use crate::graph::model::MAX_LINKS;

const EDGES: &str = "edge arc road link connected connects move s succ successor distance dist";

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<Graph> {
    let mut facts = Facts::of(source);
    let mut found = Found::default();
    let mut fault = None::<Error>;
    while let Some(fact) = facts.next().await.filter(|_| found.edges.len() <= 2 * MAX_LINKS) {
        if add(&fact, &mut found) {
            fact.mark_used(ledger);
            fault = fault.or(fact.fault.map(|error| error.on_line(fact.line)));
        }
    }
    if !found.has_chain() {
        return Err(invalid!("line 1: there are no facts such as edge(s, a, 2)"));
    }
    found.edges.iter().for_each(|edge| ledger.weigh(Evidence::Sure, edge.line));
    fault.map_or(Ok(()), Err)?;
    let edges = || found.edges.iter().map(|it| (&*it.ends[0], &*it.ends[1], &it.cost));
    let given = HashSet::<_>::from_iter(edges());
    if edges().all(|(from, to, cost)| given.contains(&(to, from, cost))) {
        found.way = Some(Way::Both);
    }
    found.into_graph(Way::One, ledger)
}

/// Says whether the fact was of use.
fn add(fact: &Fact, found: &mut Found) -> bool {
    let (line, is) = (fact.line, |names| is_one_of(&fact.name, names));
    let edge = |from: Token, to: Token, cost: Option<Token>| FoundEdge {
        line,
        ends: [from.text(), to.text()],
        way: Way::Unsaid,
        cost: cost.map(|cost| cost.text()),
    };
    let is_any = |token: Token| token.kind == TokenKind::Word && token.raw.starts_with('_');
    match fact.values()[..] {
        [node, ..] if is_any(node) => return false,
        [from, to, cost] if is(EDGES) => found.edges.push(edge(from, to, Some(cost))),
        [from, to] if is("edge arc") => found.edges.push(edge(from, to, None)),
        [node, h] if is("h heuristic estimate") => {
            found.estimates.push((line, node.text(), h.text()))
        }
        [node] if is("node") => found.nodes.push((line, node.text())),
        [node] if is("start initial") => found.starts.push((line, node.text())),
        [node] if is("goal") => found.goals.push((line, node.text())),
        _ => return false,
    }
    true
}
