//! The picture on show as a standalone SVG.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CssStyleDeclaration, Element, XmlSerializer};

/// Slide programs know neither style sheets nor variables, so these become attributes. An element
/// takes the first from its parent, and a drawing from wherever it is used.
const INHERITED: [&str; 12] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
];

/// The figure with this class, if one is on show. A figure is one `svg`, or several in layers.
pub(crate) fn svg(class: &str) -> Option<String> {
    let figure = document().query_selector(class).ok()??;
    let view_box = figure.get_attribute("data-export-box").or(figure.get_attribute("viewBox"))?;
    let picture = document().create_element_ns(Some("http://www.w3.org/2000/svg"), "svg").ok()?;
    picture.set_attribute("viewBox", &view_box).ok()?;
    picture.append_child(&styled(&document().query_selector("#art defs").ok()??, None)?).ok()?;
    let layers =
        document().query_selector_all(&format!("svg{class} > *, {class} > svg > *")).ok()?;
    for part in (0..layers.length()).filter_map(|index| layers.get(index)) {
        picture.append_child(&styled(part.unchecked_ref(), None)?).ok()?;
    }
    let text = XmlSerializer::new().ok()?.serialize_to_string(&picture).ok()?;
    // A name may hold these two, which XML cannot.
    Some(text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

fn styled(original: &Element, parent: Option<&CssStyleDeclaration>) -> Option<web_sys::Node> {
    if original.matches(".screen-only").ok()? {
        return Some(document().create_text_node("").into());
    }
    let copy: Element = original.clone_node().ok()?.unchecked_into();
    let style = window().get_computed_style(original).ok()??;
    for name in INHERITED.into_iter().chain(["opacity"]) {
        let value = style.get_property_value(name).ok()?;
        let given = if name == "opacity" {
            Some("1".into())
        } else {
            parent.and_then(|parent| parent.get_property_value(name).ok())
        };
        // A pattern's computed address may name this page, so its attribute stays as it is.
        if given.as_ref() != Some(&value) && !value.starts_with("url(") {
            copy.set_attribute(name, &value.replace("px", "")).ok()?;
        }
    }
    let mut next = original.first_child();
    while let Some(node) = next {
        next = node.next_sibling();
        let child = match node.dyn_ref::<Element>() {
            Some(element) => styled(element, Some(&style))?,
            None => node.clone_node().ok()?,
        };
        copy.append_child(&child).ok()?;
    }
    Some(copy.into())
}
