//! The cave's size, rules and pit chance, and drawing a new one.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::formats::view::Mode;
use crate::host::seed::fresh_seed;
use crate::state::Action;
use crate::state::cave::{CaveAction, CaveField, CaveState};
use crate::text::cave::refusals::broken_promises;
use crate::ui::controls::{
    Button, Fault, FieldState, Icon, NumberField, Progress, Select, choices,
};
use crate::ui::hooks::{Task, use_dispatch, use_task};
use crate::ui::modes::ModeProps;
use crate::wumpus::{Kind, Rules, Setting, agents};

const FIELDS: [(&str, CaveField); 3] =
    [("Rows", CaveField::Rows), ("Columns", CaveField::Cols), ("Pit chance", CaveField::PitChance)];

fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Exercise => "Exercise",
        Rules::Textbook => "Textbook",
    }
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Safe => "solved by logic alone",
        Kind::Subtle => "needs clues combined",
        Kind::Arrow => "needs the arrow",
        Kind::Guess => "needs a lucky guess",
        Kind::Impossible => "gold out of reach",
        Kind::Any => "any cave at all",
    }
}

#[component]
pub(super) fn Setup(props: &ModeProps<CaveState>) -> Html {
    let dispatch = use_dispatch();
    let state = props.state();
    let cave = props.setup();
    let mode = props.access.mode;
    if !props.access.may_edit {
        return html! {};
    }
    // A tournament draws its own caves, and an answer in Check is for this one.
    let offers_random = mode != Mode::Check && !(mode == Mode::Compare && state.view.tournament);
    // In Play, a broken promise would tell what is in the dark.
    let tells_promises = offers_random
        && mode != Mode::Play
        && !props.access.is_at_door
        && cave.rules() == Rules::Exercise;
    let field = |field| FieldState::of(&props.workspace, field);
    let draw = dispatch.reading(|_| Some(CaveAction::Generate(Some(fresh_seed()))));
    let rules = choices(Rules::VARIANTS, cave.rules(), rules_name, CaveAction::SetRules);
    let kinds = choices(Kind::VARIANTS, state.kind, kind_name, CaveAction::SetKind);
    html! {
        <section class="setup">
            <h2>{ "The cave" }</h2>
            <div class="row tight">
                <Select label="Rules" choices={rules} />
                for (label, name) in FIELDS { <NumberField {label} state={field(name)} /> }
            </div>
            for (label, name) in FIELDS { <Fault {label} state={field(name)} /> }
            if offers_random {
                <div class="row tight">
                    <button type="button" onclick={draw}>
                        <Icon name="i-dice" />
                        { "Random cave" }
                    </button>
                    <Select label="Kind of random cave" choices={kinds} is_bare=true />
                </div>
            }
            if let Some(seed) = state.generating {
                <Generator key={seed} setting={cave.setting()} kind={state.kind} {seed} />
            }
            if let Some(promises) = broken_promises(&cave).filter(|_| tells_promises) {
                <p class="small">{ promises }{ " The agents run in it all the same." }</p>
            }
        </section>
    }
}

#[derive(Clone, Copy, Properties, PartialEq)]
struct GeneratorProps {
    setting: Setting,
    kind: Kind,
    seed: u64,
}

#[component]
fn Generator(props: &GeneratorProps) -> Html {
    let dispatch = use_dispatch();
    let drawing = use_task(*props, async |GeneratorProps { setting, kind, seed }, work| {
        agents::generate(setting, kind, seed, work).await.map(Rc::new)
    });
    use_effect_with(drawing.done().cloned(), move |made| {
        if let Some(made) = made {
            dispatch.send(CaveAction::Generated(made.clone()));
        }
    });
    html! {
        if let Task::Running { percent } = drawing {
            <div class="heading">
                <Progress doing="Drawing a cave" {percent} />
                <Button action={Action::from(CaveAction::Generate(None))}>{ "Cancel" }</Button>
            </div>
        }
    }
}
