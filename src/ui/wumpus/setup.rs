//! The cave's size, rules and pit chance, and drawing a new one.

use yew::virtual_dom::ListenerKind;

use crate::host::fresh_seed;
use crate::ui::element::{El, el};
use crate::ui::model::{CaveMsg, Choice, Field};
use crate::ui::screen::Screen;
use crate::ui::widgets::{icon, section, text};
use crate::words::{Named, listed};

/// In the order of `Kind::ALL`.
const KINDS: [&str; 6] =
    ["no guess", "fools local", "needs arrow", "needs luck", "impossible", "any kind"];

/// With `draws`, a random cave can be asked for.
pub(super) fn setup(ui: &Screen, draws: bool) -> Option<El> {
    let model = ui.model;
    let cave = &model.doc.cave;
    let random = || {
        let label = if model.cave.request.is_some() { "Drawing…" } else { "Random cave" };
        let button = ui.listen(
            el("button").set("type", "button").with(icon("i-dice")).with(label),
            ListenerKind::onclick,
            Box::new(|_| Some(CaveMsg::Generate(fresh_seed()).into())),
        );
        el("div row tight").with(button).with(ui.select(
            "Kind of random cave",
            Choice::Kind,
            &KINDS,
            model.cave.kind.position(),
        ))
    };
    let broken = listed(&mut cave.broken_promises().into_iter().map(String::from), "and");
    let promises = (draws && !broken.is_empty() && model.view.mode != crate::formats::view::Mode::Play).then(|| text("p small", format!("The exercise promises {broken}. This cave breaks that, and is solved all the same.")));
    model.may_edit().then(|| {
        section("The cave")
            .with(
                el("div row tight")
                    .with(ui.labelled_select(
                        "Rules",
                        Choice::Rules,
                        &["Exercise", "Textbook"],
                        cave.rules().position(),
                    ))
                    .with(ui.number_field("Rows", Field::Rows))
                    .with(ui.number_field("Columns", Field::Cols))
                    .with(ui.number_field("Pit chance", Field::PitChance)),
            )
            .with(ui.faults(&[
                ("Rows", Field::Rows),
                ("Columns", Field::Cols),
                ("Pit chance", Field::PitChance),
            ]))
            .with(draws.then(random))
            .with(promises)
    })
}
