//! The toys, the capacity and the limit, editable at all times.

use super::{colour, initial};
use crate::bridge::MAX_TOYS;
use crate::ui::element::{El, all, el};
use crate::ui::model::{BridgeMsg, Field, TOYS_PER_PAGE};
use crate::ui::screen::Screen;
use crate::ui::widgets::{icon, section, text};
use crate::words::grouped;

pub(in crate::ui) fn setup(ui: &Screen) -> El {
    let count = ui.model.doc.bridge.toys().len();
    let last_page = (count - 1) / TOYS_PER_PAGE;
    let page = ui.model.bridge.page.min(last_page);
    let shown = page * TOYS_PER_PAGE..count.min((page + 1) * TOYS_PER_PAGE);
    let pager = (last_page > 0).then(|| {
        let caption = format!("{} to {} of {}", shown.start + 1, shown.end, grouped(count as u128));
        let turn = |page: usize| Some(BridgeMsg::Page(page % (last_page + 1)).into());
        ui.pager(caption, turn(page + last_page), turn(page + 1), ["Earlier toys", "Later toys"])
    });
    let add = (ui.model.may_edit() && count < MAX_TOYS).then(|| {
        ui.button(icon("i-plus"), BridgeMsg::Add.into()).set("class", "add-toy").with("Add a toy")
    });
    section("Toys and their times")
        .with(el("ul toys").with(all(&mut shown.map(|toy| row(ui, toy, count)))))
        .with(pager)
        .with(
            el("div row")
                .with(ui.number_field("Capacity", Field::Capacity))
                .with(ui.number_field("Limit", Field::Limit))
                .with(add),
        )
        .with(ui.faults(&[("Capacity", Field::Capacity), ("Limit", Field::Limit)]))
}

fn row(ui: &Screen, toy: usize, count: usize) -> El {
    let bridge = &ui.model.doc.bridge;
    let name = bridge.toys()[toy].name();
    let is_locked = !ui.model.may_edit();
    let remove = (!is_locked && count > 1).then(|| {
        ui.icon_button("i-close", "Remove", BridgeMsg::Remove(toy).into())
            .label(format!("Remove {name}"))
    });
    el("li")
        .key(toy)
        .set("class", colour(toy))
        .with(text("span token", initial(bridge, toy)).set("aria-hidden", "true"))
        .with(
            ui.input("input", Field::Name(toy))
                .label(format!("Name of toy {}", toy + 1))
                .set_if(is_locked, "readonly", ""),
        )
        .with(
            ui.input("input number", Field::Time(toy))
                .label(format!("Time of {name}"))
                .set("inputmode", "decimal")
                .set_if(is_locked, "readonly", ""),
        )
        .with(remove)
        .with(ui.faults(&[("Name", Field::Name(toy)), ("Time", Field::Time(toy))]))
}
