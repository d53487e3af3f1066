//! Leafing through the schedules, by number or by their total.

use std::rc::Rc;

use yew::prelude::*;

use super::crossing::Crossing;
use crate::bridge::Bridge;
use crate::bridge::distribution::{Bin, Distribution};
use crate::shared::Shared;
use crate::state::bridge::{BridgeAction, BridgeField, BridgeState};
use crate::state::{Action, Workspace};
use crate::text::bridge::schedule::against_limit;
use crate::text::words::grouped;
use crate::ui::controls::{Bar, Fault, FieldInput, FieldState, Histogram, IconButton};
use crate::work::Work;

/// A bridge's schedules, counted.
#[derive(Clone, PartialEq)]
pub(super) struct Census {
    bridge: Rc<Bridge>,
    distribution: Shared<Distribution>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Chosen {
    census: Census,
    rank: u128,
    pub crossing: Crossing,
}

impl Census {
    /// There is none when they are too many to count.
    pub(super) async fn take(bridge: Rc<Bridge>, work: &Work) -> Option<Self> {
        let distribution = Rc::new(Distribution::of(&bridge, work).await?).into();
        Some(Self { bridge, distribution })
    }

    pub(super) fn in_time(&self) -> u128 {
        self.distribution.in_time
    }

    /// The schedule of this `rank`, or the last if there are not so many.
    pub(super) fn choose(&self, rank: u128) -> Option<Chosen> {
        let rank = rank.min(self.distribution.counted.checked_sub(1)?);
        let crossing = Crossing::new(&self.bridge, self.distribution.schedules.get(rank)?);
        Some(Chosen { census: self.clone(), rank, crossing })
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ChooserProps {
    pub chosen: Chosen,
    pub workspace: Rc<Workspace<BridgeState>>,
}

#[component]
pub(super) fn Chooser(ChooserProps { chosen, workspace }: &ChooserProps) -> Html {
    let &Chosen { rank, ref crossing, census: Census { ref distribution, .. } } = chosen;
    let Distribution { in_time, counted, .. } = **distribution;
    let field = FieldState::of(workspace, BridgeField::Schedule { count: counted });
    let among =
        if rank < in_time { grouped(in_time) } else { format!("{} in all", grouped(counted)) };
    let next = (rank + 1 < counted).then(|| show(rank + 1));
    html! {
        <section class="chooser" aria-label="Schedules">
            <div class="pager">
                <IconButton
                    icon="i-left"
                    label="Previous schedule"
                    action={rank.checked_sub(1).map(show)}
                />
                <span class="caption">
                    { "Schedule " }
                    <FieldInput state={field.clone()} label="Schedule number" is_number=true />
                    { format!(" of {among} ") }
                    <b>{ against_limit(&crossing.bridge, crossing.schedule.total()) }</b>
                </span>
                <IconButton icon="i-right" label="Next schedule" action={next} />
            </div>
            <Fault label="Schedule" state={field} />
            { chart(&crossing.bridge, &distribution.bins, rank) }
        </section>
    }
}

fn show(rank: u128) -> Action {
    BridgeAction::ShowSchedule(rank).into()
}

fn chart(bridge: &Bridge, bins: &[Bin], rank: u128) -> Html {
    let (Some(first), Some(last)) = (bins.first(), bins.last()) else { return html! {} };
    let bar = |&Bin { least, most, first, count }: &Bin| {
        let totals = if least == most { least.to_string() } else { format!("{least} to {most}") };
        Bar {
            count,
            words: format!("Total {totals}: {}", grouped(count)),
            is_faint: !bridge.fits(most),
            action: (count > 0).then(|| show(first)),
        }
    };
    let in_time = bins.iter().take_while(|bin| bridge.fits(bin.most)).count();
    html! {
        <Histogram
            label="Schedules by their total"
            bars={bins.iter().map(bar).collect::<Vec<_>>()}
            ends={[format!("total {}", first.least), last.most.to_string()]}
            chosen={bins.iter().position(|bin| rank < bin.first + bin.count)}
            divider={bridge.limit().map(|limit| (in_time, format!("limit {limit}")))}
        />
    }
}
