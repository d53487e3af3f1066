//! The controls that every view is made of.

use wasm_bindgen::JsCast;
use web_sys::Event;
use yew::virtual_dom::ListenerKind;

use super::element::{Child, El, all, el};
use super::model::{Choice, Field, Msg};
use super::screen::Screen;
use crate::words::sentence;

/// A drawing from `static/art.svg`, centred on the origin.
pub(super) fn art(name: &str) -> El {
    el("use").set("href", format!("#{name}"))
}

pub(super) fn icon(name: &str) -> El {
    el("svg icon").set("viewBox", "-12 -12 24 24").set("aria-hidden", "true").with(art(name))
}

/// A piece of the cave, at the size of an icon.
pub(super) fn emblem(name: &str) -> El {
    icon(name).set("viewBox", "-42 -42 84 84")
}

pub(super) fn text(tag_and_classes: &'static str, words: String) -> El {
    el(tag_and_classes).with(words)
}

pub(super) fn fixed(tag_and_classes: &'static str, words: &'static str) -> El {
    el(tag_and_classes).with(words)
}

/// A titled part of the side panel.
pub(super) fn section(title: &'static str) -> El {
    el("section").with(fixed("h2", title))
}

pub(super) fn progress(doing: &'static str, percent: usize) -> El {
    el("span working")
        .with(doing)
        .with(el("progress").label(doing).set("max", "100").set("value", percent.to_string()))
}

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

/// The answer, in a line. An icon says what the colour says.
pub(super) fn answer(tone: Tone, headline: String, detail: impl Child) -> El {
    let (classes, mark) = match tone {
        Tone::Plain => ("div answer", "i-info"),
        Tone::Good => ("div answer good", "i-tick"),
        Tone::Warning => ("div answer warning", "i-alert"),
        Tone::Bad => ("div answer bad", "i-close"),
    };
    el(classes).with(icon(mark)).with(el("p").with(text("strong", headline)).with(" ").with(detail))
}

/// The text of an input, text box or select that an event came from.
pub(super) fn value_of(event: &Event) -> String {
    let value = event
        .target()
        .and_then(|target| js_sys::Reflect::get(target.unchecked_ref(), &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

impl Screen<'_> {
    pub(super) fn button(&self, label: impl Child, message: Msg) -> El {
        self.click(el("button").set("type", "button").with(label), message)
    }

    pub(super) fn primary(&self, label: &'static str, message: Msg) -> El {
        self.button(label, message).set("class", "primary")
    }

    pub(super) fn icon_button(&self, name: &str, label: &'static str, message: Msg) -> El {
        self.button(icon(name), message)
            .set("class", "quiet square")
            .label(label)
            .set("title", label)
    }

    /// A button that does nothing for now. It keeps the focus, which a disabled one would drop.
    pub(super) fn available(&self, name: &str, label: &'static str, message: Option<Msg>) -> El {
        match message {
            Some(message) => self.icon_button(name, label, message),
            None => el("button quiet square")
                .set("type", "button")
                .with(icon(name))
                .label(label)
                .set("aria-disabled", "true"),
        }
    }

    /// Buttons of which one is pressed. An empty label leaves its button out.
    pub(super) fn segments(
        &self,
        name: &'static str,
        choice: Choice,
        labels: &[&'static str],
        chosen: usize,
    ) -> El {
        let offered = labels.iter().enumerate().filter(|(_, label)| !label.is_empty());
        let buttons = all(&mut offered.map(|(index, &label)| {
            self.button(label, Msg::Choose(choice, index))
                .state("aria-pressed", index == chosen)
                .key(index)
        }));
        el("div segments").set("role", "group").label(name).with(buttons)
    }

    pub(super) fn select(
        &self,
        name: &'static str,
        choice: Choice,
        labels: &[&'static str],
        chosen: usize,
    ) -> El {
        let options = all(&mut labels.iter().enumerate().map(|(index, &label)| {
            fixed("option", label)
                .set("value", index.to_string())
                .property("selected", (index == chosen).into())
                .key(index)
        }));
        let count = labels.len();
        let read = move |event: &Event| {
            value_of(event)
                .parse()
                .ok()
                .filter(|&index| index < count)
                .map(|index| Msg::Choose(choice, index))
        };
        self.listen(el("select").label(name).with(options), ListenerKind::onchange, Box::new(read))
    }

    pub(super) fn labelled_select(
        &self,
        name: &'static str,
        choice: Choice,
        labels: &[&'static str],
        chosen: usize,
    ) -> El {
        el("label field").with(fixed("span", name)).with(self.select(name, choice, labels, chosen))
    }

    pub(super) fn checkbox(&self, label: &'static str, checked: bool, message: Msg) -> El {
        let input = self.listen(
            el("input").set("type", "checkbox").checked(checked),
            ListenerKind::onchange,
            Box::new(move |_| Some(message.clone())),
        );
        el("label check").with(input).with(label)
    }

    /// An `input` or `textarea` for `field`. Numbers are typed as text, so that nothing typed is lost.
    pub(super) fn input(&self, tag_and_classes: &'static str, field: Field) -> El {
        let is_faulty = self.model.drafts.fault(field).is_some();
        let input = el(tag_and_classes)
            .value(self.model.text(field))
            .set("autocomplete", "off")
            .set("spellcheck", "false");
        let input = if is_faulty {
            input.set("aria-invalid", "true").set("aria-describedby", fault_id(field))
        } else {
            input
        };
        self.listen(
            input,
            ListenerKind::oninput,
            Box::new(move |event| Some(Msg::Type(field, value_of(event)))),
        )
    }

    pub(super) fn number_field(&self, label: &'static str, field: Field) -> El {
        let input = self.input("input number", field).set("inputmode", "decimal").set_if(
            field == Field::Limit,
            "placeholder",
            "none",
        );
        el("label field").with(fixed("span", label)).with(input.set_if(
            !self.model.may_edit() && field != Field::Caves,
            "readonly",
            "",
        ))
    }

    /// What is wrong with each of `fields`, if anything.
    pub(super) fn faults(&self, fields: &[(&str, Field)]) -> El {
        let message = |&(name, field): &(&str, Field)| {
            let fault = self.model.drafts.fault(field)?.clone().at(name);
            Some(text("p fault", sentence(&fault)).set("id", fault_id(field)).set("role", "alert"))
        };
        el("div faults").with(all(&mut fields.iter().filter_map(message)))
    }

    /// Earlier and later pages of a long list.
    pub(super) fn pager(
        &self,
        caption: impl Child,
        earlier: Option<Msg>,
        later: Option<Msg>,
        labels: [&'static str; 2],
    ) -> El {
        el("div pager")
            .with(self.available("i-left", labels[0], earlier))
            .with(caption)
            .with(self.available("i-right", labels[1], later))
    }
}

fn fault_id(field: Field) -> String {
    let (kind, index) = match field {
        Field::Name(toy) => ("name", toy),
        Field::Time(toy) => ("time", toy),
        Field::Capacity | Field::Rows => ("first", 0),
        Field::Limit | Field::Cols => ("second", 0),
        Field::PitChance => ("chance", 0),
        _ => ("other", 0),
    };
    format!("fault-{kind}-{index}")
}

/// A table whose first cell in each row is that row's header.
pub(super) fn table(
    caption: &'static str,
    headings: &[&'static str],
    rows: Vec<Vec<String>>,
    current: Option<usize>,
) -> El {
    let head = all(&mut headings.iter().map(|&heading| fixed("th", heading).set("scope", "col")));
    let row = |(index, cells): (usize, Vec<String>)| {
        let cells = all(&mut cells.into_iter().enumerate().map(|(column, cell)| {
            if column == 0 { text("th", cell).set("scope", "row") } else { text("td", cell) }
        }));
        el("tr").set_if(current == Some(index), "class", "current").with(cells)
    };
    el("table")
        .with(fixed("caption unseen", caption))
        .with(el("thead").with(el("tr").with(head)))
        .with(el("tbody").with(all(&mut rows.into_iter().enumerate().map(row))))
}
