//! A list of nodes, as a person or a program writes it.

use crate::check::Check;
use crate::error::{Result, invalid};
use crate::formats::input::{self, is_one_of};
use crate::formats::json::Json;
use crate::formats::prolog::{TokenKind, tokens};
use crate::graph::Graph;
use crate::graph::judge::judge;
use crate::graph::model::NameIndex;
use crate::search::Algorithm;
use crate::text::graph as words;
use crate::text::words::{quoted, sentence};
use crate::work::Work;

/// A JSON list of names, or a text with them in it.
pub(crate) fn read(graph: &Graph, answer: Json) -> Result<Vec<usize>> {
    match answer.text() {
        Ok(text) => read_text(graph, &text),
        Err(_) => {
            let name = |json: Json| json.number().map(String::from).or_else(|_| json.text());
            nodes(graph, &answer.list()?.into_iter().map(name).collect::<Result<Vec<_>>>()?)
        }
    }
}

/// `["S", "A"]`, `[s, a]`, `S, A`, `S-A`, `S → A` or `S A`. With "none" it is empty.
pub(crate) fn read_text(graph: &Graph, text: &str) -> Result<Vec<usize>> {
    let text = text.trim().trim_end_matches('.');
    if let Ok(names) = serde_json::from_str::<Vec<String>>(text) {
        return nodes(graph, &names);
    }
    if text.starts_with('[') {
        let names = tokens(text).filter(|token| token.kind != TokenKind::Mark);
        return nodes(graph, &Vec::from_iter(names.map(|name| name.text())));
    }
    let split = |marks: &str| {
        let arrowless = text.replace("->", ",");
        let names =
            arrowless.split(|c| marks.contains(c)).map(str::trim).filter(|it| !it.is_empty());
        nodes(graph, &Vec::from_iter(names.map(String::from)))
    };
    let says_none = is_one_of(text, "none") || text.eq_ignore_ascii_case("no path");
    let read = split(",;→\n").or_else(|_| split(",;→\n>-–")).or_else(|_| split(",;→\n>-– "));
    read.or_else(|error| if says_none { Ok(Vec::new()) } else { Err(error) })
}

pub(crate) fn nodes(graph: &Graph, names: &[String]) -> Result<Vec<usize>> {
    let index = NameIndex::of(graph);
    let node = |name: &String| {
        index.get(name).ok_or_else(|| invalid!("there is no node called {}", quoted(name)))
    };
    names.iter().map(node).collect()
}

/// Whether `text` is a cheapest path.
pub(in crate::formats) async fn check(graph: &Graph, text: &str, work: &Work) -> Result<Check> {
    let path = match read_text(graph, input::admit(text)?) {
        Ok(_) if text.trim().is_empty() => {
            return Ok(Check::unfinished("There is no answer.".into()));
        }
        Ok(path) => path,
        Err(error) => return Ok(Check::unfinished(sentence(error))),
    };
    let given = Some(&path[..]).filter(|path| !path.is_empty());
    let finding = judge(graph, Algorithm::UniformCost, given, &[], work).await;
    let message = words::finding(graph, &path, finding);
    Ok(if finding.is_right() { Check::right(message) } else { Check::unfinished(message) })
}
