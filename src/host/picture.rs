//! The picture on show as a standalone SVG.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, XmlSerializer};

/// Slide programs know neither style sheets nor variables, so these become attributes.
const STYLES: [&str; 13] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "opacity",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
];

/// The timeline or the cave, if one is on show.
pub(crate) fn svg() -> Option<String> {
    let figure = document().query_selector("svg.figure").ok()??;
    let copy = styled(&figure)?;
    let art = styled(&document().query_selector("#art defs").ok()??)?;
    copy.insert_before(&art, copy.first_child().as_ref()).ok()?;
    XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()
}

fn styled(original: &Element) -> Option<Element> {
    let copy: Element = original.clone_node().ok()?.unchecked_into();
    let style = window().get_computed_style(original).ok()??;
    for name in STYLES {
        copy.set_attribute(name, style.get_property_value(name).ok()?.replace("px", "").as_str())
            .ok()?;
    }
    let mut next = original.first_child();
    while let Some(node) = next {
        next = node.next_sibling();
        let child = match node.dyn_ref::<Element>() {
            Some(element) if element.matches(".screen-only").ok()? => continue,
            Some(element) => styled(element)?.into(),
            None => node.clone_node().ok()?,
        };
        copy.append_child(&child).ok()?;
    }
    Some(copy)
}
