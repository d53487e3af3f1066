//! Watch: any schedule, animated.

use std::rc::Rc;

use super::{Show, against_limit, fastest, moves, setup, waiting};
use crate::bridge::{Bridge, Schedule, Schedules, Time, census};
use crate::ui::chart::{self, Bar};
use crate::ui::element::{Child, El, el};
use crate::ui::jobs::Pending;
use crate::ui::model::{BridgeMsg, Field};
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{Tone, answer, progress, text};
use crate::words::grouped;

const MAX_BARS: u64 = 48;

/// The schedules that could be counted, which may include late ones.
struct Counted {
    schedules: Schedules,
    in_time: u128,
    all: u128,
    bins: Vec<Bin>,
}

/// Totals from `least` to `most`, and the schedules that take them.
#[derive(Clone, Copy)]
struct Bin {
    least: Time,
    most: Time,
    first: u128,
    count: u128,
}

pub(super) fn layout(ui: &Screen) -> Layout {
    let bridge = ui.model.doc.bridge.clone();
    let panel = |chooser: Option<El>, steps: Option<El>| {
        el("div parts").with(setup(ui)).with(chooser).with(steps)
    };
    let best = match fastest(ui) {
        Ok(best) => (*best).clone(),
        Err(percent) => {
            let (stage, controls, answer) = waiting(ui, percent);
            return Layout { stage, controls: Some(controls), answer, panel: panel(None, None) };
        }
    };
    let counting = ui.jobs.ask("census", &ui.model.doc.bridge, async move |work| {
        Some(Counted::new(&bridge, census::take_widely(&bridge, work).await.ok()?))
    });
    let counted =
        counting.as_deref().ok().and_then(Option::as_ref).filter(|counted| counted.all > 0);
    let chosen = counted.and_then(|counted| {
        let rank = ui.model.view.schedule.min(counted.all - 1);
        let schedule = ui.jobs.remember("chosen", (&ui.model.doc.bridge, rank), || {
            counted.schedules.get(rank).map(Rc::new)
        });
        Some((counted, rank, (*schedule).clone()?))
    });
    let show =
        Show::new(ui, chosen.as_ref().map_or(best.clone(), |(.., schedule)| schedule.clone()));
    show.follow(ui);
    Layout {
        stage: show.stage(ui),
        controls: Some(show.controls(ui)),
        answer: verdict(&show.bridge, &best, &counting),
        panel: panel(
            chosen.map(|(counted, rank, _)| chooser(ui, &show, counted, rank)),
            Some(moves::list(ui, &show, "Steps", None)),
        ),
    }
}

fn verdict(bridge: &Bridge, best: &Schedule, counting: &Pending<Option<Counted>>) -> El {
    let total = best.total();
    if let Some(limit) = bridge.limit().filter(|_| !bridge.fits(total)) {
        return answer(
            Tone::Bad,
            format!("Nothing fits within {limit}."),
            format!("The fastest schedule takes {}.", against_limit(bridge, total)),
        );
    }
    let within = bridge.limit().map_or("in all".into(), |limit| format!("within {limit}"));
    let detail = match counting.as_deref() {
        Err(&percent) => progress("Counting schedules", percent).html(),
        Ok(None) => format!("The schedules {within} are too many to count.").html(),
        Ok(Some(Counted { in_time: 1, .. })) => format!("There is 1 schedule {within}.").html(),
        Ok(Some(counted)) => {
            format!("There are {} schedules {within}.", grouped(counted.in_time)).html()
        }
    };
    answer(Tone::Good, format!("The fastest takes {total}."), detail)
}

impl Counted {
    fn new(bridge: &Bridge, schedules: Schedules) -> Self {
        let histogram = schedules.histogram();
        let [least, most] = [histogram.first(), histogram.last()]
            .map(|entry| entry.map_or(0, |(total, _)| total.0));
        let unit =
            histogram.iter().fold(0, |unit, (total, _)| census::gcd(unit, total.0 - least)).max(1);
        let width = unit * ((most - least) / unit / MAX_BARS + 1);
        // Shifted so that no bar holds both a schedule in time and a late one.
        let shift = bridge
            .limit()
            .filter(|limit| (least..most).contains(&limit.0))
            .map_or(0, |limit| width - 1 - (limit.0 - least) % width);
        let mut bins: Vec<Bin> = Vec::new();
        let mut all = 0;
        for &(total, count) in &histogram {
            let index = ((total.0 - least + shift) / width) as usize;
            bins.resize(
                bins.len().max(index + 1),
                Bin { least: total, most: total, first: all, count: 0 },
            );
            (bins[index].most, bins[index].count) = (total, bins[index].count + count);
            all += count;
        }
        Self { in_time: schedules.count(), schedules, all, bins }
    }
}

/// Leafs through the schedules, by number or by their total.
fn chooser(ui: &Screen, show: &Show, counted: &Counted, rank: u128) -> El {
    let (bridge, bins) = (&show.bridge, &counted.bins);
    let select = |rank: u128| BridgeMsg::Select(rank).into();
    let field = Field::Schedule(counted.all);
    let (of, which) =
        if rank < counted.in_time { (counted.in_time, "") } else { (counted.all, " in all") };
    let number = ui
        .input("input number", field)
        .label("Schedule number")
        .set("inputmode", "numeric")
        .set("size", (rank + 1).to_string().len().max(2).to_string());
    let caption = el("span caption")
        .with("Schedule ")
        .with(number)
        .with(format!(" of {}{which} ", grouped(of)))
        .with(text("b", against_limit(bridge, show.schedule.total())));
    let pager = ui.pager(
        caption,
        rank.checked_sub(1).map(select),
        (rank + 1 < counted.all).then(|| select(rank + 1)),
        ["Previous schedule", "Next schedule"],
    );

    let chosen = bins.iter().position(|bin| rank < bin.first + bin.count).unwrap_or(0);
    let bar = |(index, bin): (usize, &Bin)| {
        let totals = if bin.least == bin.most {
            bin.least.to_string()
        } else {
            format!("{} to {}", bin.least, bin.most)
        };
        let classes = if index == chosen {
            "bar chosen"
        } else if bridge.fits(bin.most) {
            "bar"
        } else {
            "bar faint"
        };
        Bar { count: bin.count, classes, words: format!("Total {totals}: {}", grouped(bin.count)) }
    };
    let bars: Vec<Bar> = bins.iter().enumerate().map(bar).collect();
    let in_time = bins.iter().take_while(|bin| bridge.fits(bin.most)).count();
    let ends = [format!("total {}", bins[0].least), bins[bins.len() - 1].most.to_string()];
    let figure = chart::histogram(&bars, ends).label("Schedules by their total").with(
        bridge.limit().map(|limit| chart::divider(in_time, bins.len(), format!("limit {limit}"))),
    );
    let opens = bins.iter().map(|bin| (bin.count > 0).then(|| select(bin.first))).collect();
    el("section chooser")
        .label("Schedules")
        .with(pager)
        .with(ui.faults(&[("Schedule", field)]))
        .with(chart::choosable(ui, figure, opens, chosen, bars[chosen].words.clone()))
}
