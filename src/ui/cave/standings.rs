//! A tournament's table, and a histogram for each agent.

use strum::VariantArray;
use yew::prelude::*;

use super::runner::Report;
use crate::shared::Shared;
use crate::text::cave::agents;
use crate::text::words::{grouped, listed};
use crate::ui::controls::{Bar, Histogram, Table};
use crate::wumpus::Outcome;
use crate::wumpus::agents::tournament::{Estimate, Standing, Tournament};

const BARS: i32 = 41;

#[derive(Properties, PartialEq)]
pub(super) struct StandingsProps {
    pub report: Shared<Report>,
}

#[component]
pub(super) fn Standings(StandingsProps { report }: &StandingsProps) -> Html {
    let Tournament { draw, standings, .. } = &report.played;
    let (measure, mean) =
        if draw.is_scored() { ("points", "Mean score") } else { ("queries", "Mean queries") };
    let measures =
        standings.iter().flat_map(|standing| &standing.records).map(|record| record.measure);
    let range = (measures.clone().min().unwrap_or(0), measures.max().unwrap_or(0));
    let is_any_cut_off = standings.iter().any(|standing| standing.share(None).mean > 0.0);
    let endings: Vec<Option<Outcome>> =
        Outcome::VARIANTS.iter().copied().map(Some).chain(is_any_cut_off.then_some(None)).collect();
    let headings = ["Agent", mean].into_iter().chain(endings.iter().copied().map(agents::column));
    html! {
        <div class="standings" tabindex="0" role="group" aria-label="Results">
            <Table
                caption="Results"
                headings={Vec::from_iter(headings.map(String::from))}
                rows={Vec::from_iter(standings.iter().map(|standing| row(standing, &endings)))}
            />
            <p class="small">
                { "± is the 95% interval of the mean." }
                if !draw.is_scored() {
                    { " Exercise rules keep no score; switch to textbook rules for one." }
                }
            </p>
            for standing in standings {
                <figure>
                    <figcaption>{ agents::player(standing.player) }</figcaption>
                    { histogram(standing, measure, range) }
                </figure>
            }
        </div>
    }
}

fn row(standing: &Standing, endings: &[Option<Outcome>]) -> Vec<String> {
    let Estimate { mean, margin } = standing.measure();
    let shares = endings.iter().map(|&outcome| match 100.0 * standing.share(outcome).mean {
        share if share > 0.0 && share < 0.05 => "<0.1%".into(),
        share if (99.95..100.0).contains(&share) => ">99.9%".into(),
        share => format!("{}%", (share * 10.0).round() / 10.0),
    });
    [agents::player(standing.player).into(), format!("{mean:.1} ± {margin:.1}")]
        .into_iter()
        .chain(shares)
        .collect()
}

fn histogram(standing: &Standing, measure: &str, (least, most): (i32, i32)) -> Html {
    let width = (most - least) / BARS + 1;
    let mut counts = vec![0_u128; ((most - least) / width + 1) as usize];
    for record in &standing.records {
        counts[((record.measure - least) / width) as usize] += 1;
    }
    let bar = |(from, count): (i32, u128)| {
        let words = format!("{from} to {}: {}", from + width - 1, grouped(count));
        Bar { count, words, is_faint: false, action: None }
    };
    let bars: Vec<Bar> = (least..).step_by(width as usize).zip(counts).map(bar).collect();
    let words = listed(bars.iter().filter(|bar| bar.count > 0).map(|bar| &bar.words), "and");
    let ends = [format!("{least} {measure}"), most.to_string()];
    html! { <Histogram label={format!("Games by {measure}. {words}")} {bars} {ends} /> }
}
