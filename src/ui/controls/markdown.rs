//! An instructor's text, as elements. HTML in it stays text, and it loads nothing from elsewhere.

use std::ops::Range;
use std::rc::Rc;

use pulldown_cmark::{Event, Options, Parser, Tag};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::maths::maths;

/// Deeper quotes and lists are flattened, since drawing them takes stack.
const MOST_DEPTH: usize = 16;
const MOST_PRICES: usize = 200;
const OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH).union(Options::ENABLE_MATH);
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

#[derive(Properties, PartialEq)]
pub(crate) struct MarkdownProps {
    pub text: Rc<str>,
}

#[component]
pub(crate) fn Markdown(MarkdownProps { text }: &MarkdownProps) -> Html {
    let mut open = vec![VTag::new("div")];
    let mut flattened = 0;
    open[0].add_attribute("class", "prose");
    for event in Parser::new_ext(&with_prices_escaped(text), OPTIONS) {
        let child = match event {
            Event::Start(_) if open.len() > MOST_DEPTH => {
                flattened += 1;
                continue;
            }
            Event::End(_) if flattened > 0 => {
                flattened -= 1;
                continue;
            }
            Event::Start(tag) => {
                open.push(element(&tag));
                continue;
            }
            Event::End(_) => open.pop().map(Html::from).unwrap_or_default(),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => (*text).into(),
            Event::Code(text) => html! { <code>{ &*text }</code> },
            Event::InlineMath(latex) => maths(&latex, false),
            Event::DisplayMath(latex) => maths(&latex, true),
            Event::HardBreak => html! { <br /> },
            Event::Rule => html! { <hr /> },
            _ => " ".into(),
        };
        if let Some(parent) = open.last_mut() {
            parent.add_child(child);
        }
    }
    open.into_iter().map(Html::from).collect()
}

/// In `$5-$10`, `5$/6$` and `$HOME/$USER` a dollar sign touches a word or a figure outside, and so
/// does not enclose mathematics.
fn with_prices_escaped(text: &str) -> String {
    let mut escaped = text.to_owned();
    let is_in_word = |text: &str, place: &Range<usize>| {
        let touches = |c: char| c.is_ascii_alphanumeric();
        text[..place.start].ends_with(touches) || text[place.end..].starts_with(touches)
    };
    for _ in 0..MOST_PRICES {
        let mut events = Parser::new_ext(&escaped, OPTIONS).into_offset_iter();
        let is_price = |(event, place): &(Event, Range<usize>)| {
            matches!(event, Event::InlineMath(_) | Event::DisplayMath(_))
                && is_in_word(&escaped, place)
        };
        let Some((_, place)) = events.find(is_price) else { break };
        if escaped[place.end..].starts_with(|c: char| c.is_ascii_digit()) {
            escaped.insert(place.end - 1, '\\');
        }
        escaped.insert(place.start, '\\');
    }
    escaped
}

fn element(tag: &Tag) -> VTag {
    let with = |name: &'static str, attributes: &[(&'static str, &str)]| {
        let mut element = VTag::new(name);
        attributes.iter().for_each(|&(key, value)| element.add_attribute(key, value.to_owned()));
        element
    };
    VTag::new(match tag {
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } if is_safe(dest_url) => {
            return with("a", &[("href", dest_url), ("target", "_blank"), ("rel", "noreferrer")]);
        }
        Tag::List(Some(start)) => return with("ol", &[("start", &start.to_string())]),
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "s",
        _ => "span",
    })
}

fn is_safe(address: &str) -> bool {
    SCHEMES.iter().any(|scheme| address.to_ascii_lowercase().starts_with(scheme))
}
