//! Compare: three strategies on one time axis.

use strum::VariantArray;
use yew::prelude::*;

use super::axis::{Axis, TOP, TimeFigure, arrow};
use super::crossing::{Crossing, use_fastest};
use super::moves::Moves;
use super::scene::Scene;
use super::setup::Setup;
use super::stage::{CrossingPlayback, finding_fastest};
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, strategy};
use crate::formats::view::Rival;
use crate::state::Action;
use crate::state::bridge::{BridgeAction, BridgeDocument, BridgeState};
use crate::text::bridge::{initial, schedule};
use crate::ui::controls::{Button, Headline};
use crate::ui::hooks::{Task, use_stage_width};
use crate::ui::modes::{Layout, ModeProps};
use crate::ui::svg::{number, translate};

const LANE_PITCH: f64 = 32.0;

/// Its name on the axis, and in the list.
fn names(strategy: Rival) -> (&'static str, &'static str) {
    match strategy {
        Rival::Fastest => ("Fastest", "The fastest schedule"),
        Rival::Escort => ("Escort", "The fastest toy escorts everyone"),
        Rival::Yours => ("Yours", "Your own, from Play"),
    }
}

#[derive(Clone, PartialEq)]
struct Rivals {
    fastest: Crossing,
    escort: Crossing,
    yours: Crossing,
}

impl Rivals {
    fn new(fastest: Option<&Crossing>, document: &BridgeDocument) -> Self {
        let bridge = &document.bridge;
        Self {
            fastest: fastest.cloned().unwrap_or_else(|| Crossing::unstarted(bridge)),
            escort: Crossing::new(bridge, strategy::escort(bridge)),
            yours: Crossing::new(bridge, document.schedule()),
        }
    }

    fn of(&self, strategy: Rival) -> &Crossing {
        match strategy {
            Rival::Fastest => &self.fastest,
            Rival::Escort => &self.escort,
            Rival::Yours => &self.yours,
        }
    }

    fn result(&self, strategy: Rival) -> String {
        let Crossing { bridge, schedule, .. } = self.of(strategy);
        match schedule.groups() {
            [] if strategy == Rival::Yours => "not played yet".into(),
            [] => "…".into(),
            _ if schedule.last_state(bridge).is_done() => {
                schedule::against_limit(bridge, schedule.total())
            }
            _ => format!("{} so far", schedule.total()),
        }
    }
}

#[component]
pub(super) fn Compare(props: &ModeProps<BridgeState>) -> Html {
    let BridgeState { document, view, .. } = props.state();
    let fastest = use_fastest(props.setup());
    let rivals = use_memo((fastest.clone(), document.clone()), |(fastest, document)| {
        Rivals::new(fastest.done(), document)
    });
    let shown = rivals.of(view.rival);
    let stage = html! {
        <div class="stack">
            <Scene crossing={shown.clone()} />
            <Lanes rivals={(*rivals).clone()} chosen={view.rival} />
        </div>
    };
    let controls = html! { <CrossingPlayback crossing={fastest.done().map(|_| shown.clone())} /> };
    html! {
        <Layout answer={headline(&fastest)} {stage} {controls}>
            <section>
                <h2>{ "Which to play" }</h2>
                <div class="choices">
                    for &strategy in Rival::VARIANTS {
                        <Button
                            action={Action::from(BridgeAction::ShowRival(strategy))}
                            is_pressed={strategy == view.rival}
                        >
                            <span>{ names(strategy).1 }</span>
                            <b>{ rivals.result(strategy) }</b>
                        </Button>
                    }
                </div>
            </section>
            <Setup ..props.clone() />
            <Moves title="Steps" crossing={shown.clone()} />
        </Layout>
    }
}

fn headline(fastest: &Task<Crossing>) -> Html {
    match fastest {
        &Task::Running { percent } => finding_fastest(percent),
        Task::Done(Crossing { bridge, schedule: best, .. }) => html! {
            <Headline
                title={schedule::escort_loss(strategy::escort(bridge).total().past(best.total()))}
            >
                { schedule::pairing(bridge, strategy::pairing(bridge, best)) }
            </Headline>
        },
    }
}

#[derive(Properties, PartialEq)]
struct LanesProps {
    rivals: Rivals,
    chosen: Rival,
}

#[component]
fn Lanes(&LanesProps { ref rivals, chosen }: &LanesProps) -> Html {
    let strategies = Rival::VARIANTS.iter().copied();
    let longest = strategies.clone().map(|strategy| rivals.of(strategy).schedule.total()).max();
    let shown = rivals.of(chosen);
    let axis =
        Axis::new(use_stage_width(), &shown.bridge, longest.unwrap_or_default(), 3.0 * LANE_PITCH);
    let results = strategies
        .clone()
        .map(|strategy| format!("{}: {}.", names(strategy).1, rivals.result(strategy)));
    html! {
        <TimeFigure {axis} crossing={shown.clone()} label={results.collect::<Vec<_>>().join(" ")}>
            for (row, strategy) in (0_u8..).zip(strategies) {
                <g
                    class={if strategy == chosen { "chosen" } else { "crowd" }}
                    transform={translate((0.0, TOP + LANE_PITCH * (f64::from(row) + 0.5)))}
                >
                    { axis.lane_label(names(strategy).0) }
                    { lane(rivals.of(strategy), axis) }
                </g>
            }
        </TimeFigure>
    }
}

fn lane(Crossing { bridge, schedule, .. }: &Crossing, axis: Axis) -> Html {
    let mut over = String::new();
    let mut back = String::new();
    let mut labels = Vec::new();
    // Thousands of moves would be thinner than a pixel each.
    let stride = schedule.groups().len() / 200 * 2 + 1;
    for (index, group) in schedule.groups().iter().enumerate().step_by(stride) {
        let [from, to] = [index, index + stride].map(|moves| axis.x(schedule.time_after(moves)));
        let goes_over = Side::after(index) == Side::Left || stride > 1;
        let (path, class) = if goes_over { (&mut over, "inside") } else { (&mut back, "middle") };
        *path += &arrow(from, to, 11.0, goes_over);
        if stride == 1 && to - from > 6.0 + 12.0 * group.len() as f64 {
            labels.push(html! {
                <text {class} x={number(from.midpoint(to))} y="4">{ initials(bridge, group) }</text>
            });
        }
    }
    html! { <><path class="over" d={over} /><path class="back" d={back} />{ labels }</> }
}

fn initials(bridge: &Bridge, group: &[usize]) -> String {
    group.iter().map(|&toy| initial(bridge.toys()[toy].name())).collect::<Vec<_>>().join(" ")
}
