//! LaTeX as MathML elements. What cannot be read as mathematics stays as it was written.

use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};
use roxmltree::{Document, Node};
use yew::prelude::*;
use yew::virtual_dom::VTag;

const MAX_LENGTH: usize = 2000;
const MOST_DEPTH: usize = 60;
/// A macro can expand without end.
const DEFINERS: [&str; 3] = [r"def\", "command", r"let\"];
const ELEMENTS: &str = "math mi mn mo ms mtext mspace mrow mfrac msqrt mroot msub msup msubsup \
    munder mover munderover mtable mtr mtd mpadded mphantom mstyle";
const ATTRIBUTES: [&str; 12] = [
    "display",
    "displaystyle",
    "scriptlevel",
    "mathvariant",
    "stretchy",
    "symmetric",
    "movablelimits",
    "minsize",
    "maxsize",
    "width",
    "linethickness",
    "accent",
];

pub(super) fn maths(latex: &str, is_displayed: bool) -> Html {
    let fence = if is_displayed { "$$" } else { "$" };
    drawn(latex, is_displayed).unwrap_or_else(|| format!("{fence}{latex}{fence}").into())
}

fn drawn(latex: &str, is_displayed: bool) -> Option<Html> {
    let unspaced = latex.replace(char::is_whitespace, "");
    let is_defining = DEFINERS.iter().any(|word| unspaced.contains(word));
    if latex.len() > MAX_LENGTH || is_defining {
        return None;
    }
    let storage = Storage::new();
    let events: Vec<_> = Parser::new(latex, &storage).collect();
    events.iter().all(Result::is_ok).then_some(())?;
    let display_mode = if is_displayed { DisplayMode::Block } else { DisplayMode::Inline };
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut markup = String::new();
    push_mathml(&mut markup, events.into_iter(), config).ok()?;
    // It is written for an HTML parser, which takes these as they are.
    let xml =
        markup.replace("&nbsp;", "\u{a0}").replace("><</", ">&lt;</").replace(">&</", ">&amp;</");
    element(Document::parse(&xml).ok()?.root_element(), 0)
}

fn element(node: Node, depth: usize) -> Option<Html> {
    if node.is_text() {
        return node.text().map(Html::from);
    }
    let name = ELEMENTS.split(' ').find(|&name| node.has_tag_name(name) && depth < MOST_DEPTH)?;
    let mut tag = VTag::new(name);
    for key in ATTRIBUTES {
        node.attribute(key).inspect(|&value| tag.add_attribute(key, value.to_owned()));
    }
    for child in node.children() {
        tag.add_child(element(child, depth + 1)?);
    }
    Some(tag.into())
}
