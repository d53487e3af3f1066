//! Compare: the three agents on many seeded caves.

use std::rc::Rc;

use yew::virtual_dom::ListenerKind;

use super::{AGENTS, compare, setup};
use crate::formats::cave::results;
use crate::host::fresh_seed;
use crate::ui::chart::{self, Bar};
use crate::ui::element::{Child, El, all, el};
use crate::ui::model::{CaveMsg, Effect, Field, Msg};
use crate::ui::playback;
use crate::ui::screen::{Layout, Screen};
use crate::ui::widgets::{Tone, answer, fixed, progress, section, table, text};
use crate::words::{Named, counted, grouped, rounded, sentence};
use crate::wumpus::tournament::{Standing, Tournament};
use crate::wumpus::{Agent, Rules};

const BARS: i32 = 41;
const DISPUTED_PER_PAGE: usize = 6;

/// A tournament with all that is shown of it, worked out in the same slices.
struct Report {
    played: Tournament,
    csv: Rc<str>,
    /// The least and greatest measure, and for each agent how many games fell in each bar.
    range: (i32, i32),
    bars: Vec<Vec<u128>>,
}

pub(super) fn layout(ui: &Screen) -> Layout {
    playback::follow(ui, 0, Box::new(|_| 1.0));
    let playing = ui.model.cave.fixture.map(|fixture| {
        ui.jobs.ask("tournament", fixture, async move |work| {
            let played = Tournament::play(fixture, Agent::ALL, work).await?;
            crate::Result::Ok(Report::new(results::csv(&played, work).await.into(), played))
        })
    });
    let is_running = matches!(playing, Some(Err(_)));
    let start = move |_: &_| Some(CaveMsg::Tournament((!is_running).then(fresh_seed)).into());
    let button = ui.listen(
        el("button primary").set("type", "button").with(if is_running {
            "Cancel"
        } else {
            "Run the tournament"
        }),
        ListenerKind::onclick,
        Box::new(start),
    );
    let message = |words: yew::Html| el("div message").with(words);
    let idle = |headline: &str| {
        answer(Tone::Plain, headline.into(), "Every agent plays the same random caves.")
    };
    let report = playing.as_ref().and_then(|playing| playing.as_deref().ok()?.as_ref().ok());
    let (stage, headline) = match (playing.as_ref().map(Result::as_deref), report) {
        (_, Some(report)) => (standings(report), winner(ui, &report.played)),
        (Some(Err(&percent)), _) => {
            (message(progress("Playing", percent).html()), idle("The tournament is on."))
        }
        (Some(Ok(Err(error))), _) => {
            (message(sentence(error).html()), idle("The tournament was stopped."))
        }
        _ => (
            message(
                fixed(
                    "h2",
                    "One cave proves little. Run a tournament to see who does best on average.",
                )
                .html(),
            ),
            idle("Who does best?"),
        ),
    };
    let save = report.map(|report| {
        ui.button("Save as CSV", Msg::Effect(Effect::Save("tournament.csv", report.csv.clone())))
    });
    let controls = el("section")
        .with(el("div row").with(ui.number_field("Caves", Field::Caves)).with(button).with(save))
        .with(ui.faults(&[("Caves", Field::Caves)]));
    let panel = el("div parts")
        .with(compare::switch(ui))
        .with(controls)
        .with(setup::setup(ui, false))
        .with(report.filter(|_| ui.model.may_edit()).map(|report| disputed(ui, &report.played)));
    Layout { stage, controls: None, answer: headline, panel }
}

impl Report {
    fn new(csv: Rc<str>, played: Tournament) -> Self {
        let measures =
            played.standings.iter().flat_map(|standing| &standing.games).map(|game| game.measure);
        let (least, most) = measures.fold((i32::MAX, i32::MIN), |(least, most), measure| {
            (least.min(measure), most.max(measure))
        });
        let width = bar_width((least, most));
        let count = |standing: &Standing| {
            let mut bars = vec![0; ((most - least) / width + 1) as usize];
            standing
                .games
                .iter()
                .for_each(|game| bars[((game.measure - least) / width) as usize] += 1);
            bars
        };
        Self {
            bars: played.standings.iter().map(count).collect(),
            range: (least, most),
            played,
            csv,
        }
    }
}

fn bar_width((least, most): (i32, i32)) -> i32 {
    (most - least) / BARS + 1
}

fn winner(ui: &Screen, played: &Tournament) -> El {
    let setting = played.fixture.setting;
    let is_scored = setting.rules == Rules::Textbook;
    let merit =
        |standing: &Standing| if is_scored { standing.mean } else { standing.outcomes[0] as f64 };
    let best = played
        .standings
        .iter()
        .reduce(|best, other| if merit(other) > merit(best) { other } else { best })
        .map_or(0, |best| best.agent.position());
    let now = ui.model.doc.cave.setting;
    let is_stale =
        (now.rules, now.size, now.pit_chance) != (setting.rules, setting.size, setting.pit_chance);
    let about = format!(
        "{} of {} by {}, with pit chance {} and {} rules.{}",
        counted(played.fixture.caves, "cave"),
        setting.size.rows,
        setting.size.cols,
        setting.pit_chance,
        setting.rules.name(),
        if is_stale { " Out of date: run it again for the present set-up." } else { "" }
    );
    answer(
        if is_stale { Tone::Warning } else { Tone::Plain },
        format!(
            "{} {}.",
            AGENTS[best],
            if is_scored { "has the highest mean score" } else { "finds the most gold" }
        ),
        about,
    )
}

fn standings(report: &Report) -> El {
    let played = &report.played;
    let is_scored = played.fixture.setting.rules == Rules::Textbook;
    let row = |standing: &Standing| {
        let shares = standing.outcomes.map(|games| {
            format!("{}%", rounded(100.0 * games as f64 / played.fixture.caves as f64, 1))
        });
        [
            AGENTS[standing.agent.position()].into(),
            format!("{} ± {}", rounded(standing.mean, 1), rounded(standing.margin, 1)),
        ]
        .into_iter()
        .chain(shares)
        .collect()
    };
    let headings =
        ["Agent", if is_scored { "Mean score" } else { "Mean queries" }, "Gold", "Gave up", "Dead"];
    let (least, most) = report.range;
    let width = bar_width(report.range);
    let charts = all(&mut report.bars.iter().zip(AGENTS).map(|(counts, name)| {
        let bar = |(index, &count): (usize, &u128)| {
            let from = least + width * index as i32;
            Bar {
                count,
                classes: "bar",
                words: format!("{from} to {}: {}", from + width - 1, grouped(count)),
            }
        };
        let bars: Vec<Bar> = counts.iter().enumerate().map(bar).collect();
        let words = crate::words::listed(
            &mut bars.iter().filter(|bar| bar.count > 0).map(|bar| bar.words.clone()),
            "and",
        );
        let figure =
            chart::histogram(&bars, [format!("{} {least}", played.measure()), most.to_string()])
                .set("role", "img")
                .label(format!("Games by {}. {words}", played.measure()));
        el("figure").with(fixed("figcaption", name)).with(figure)
    }));
    let footnote = if is_scored {
        "± is the 95% interval of the mean."
    } else {
        "± is the 95% interval of the mean. Exercise rules keep no score; switch to textbook rules for one."
    };
    el("div standings")
        .set("tabindex", "0")
        .set("role", "group")
        .label("Results")
        .with(table("Results", &headings, played.standings.iter().map(row).collect(), None))
        .with(fixed("p small", footnote))
        .with(charts)
}

fn disputed(ui: &Screen, played: &Tournament) -> El {
    let (first, count) = (ui.model.cave.disputed, played.disputed.len());
    let caves =
        all(&mut played.disputed.iter().skip(first).take(DISPUTED_PER_PAGE).map(|&index| {
            let result = |standing: &Standing| {
                format!(
                    "{} {}",
                    standing.agent.name(),
                    standing.games[index].outcome.name().replace('-', " ")
                )
            };
            let results = played.standings.iter().map(result).collect::<Vec<_>>().join(", ");
            ui.button(
                text("b", format!("Cave {}", index + 1)),
                CaveMsg::Visit(Rc::new(played.fixture.cave(index))).into(),
            )
            .with(text("span small", results))
        }));
    let last = (first + DISPUTED_PER_PAGE).min(count);
    let caption = if count == 0 {
        "None".into()
    } else {
        format!("{} to {last} of {}", first + 1, grouped(count as u128))
    };
    let turn = |first| CaveMsg::Disputed(first).into();
    section("Caves where they differ").with(el("div choices").with(caves)).with(ui.pager(
        caption,
        first.checked_sub(DISPUTED_PER_PAGE).map(turn),
        (last < count).then(|| turn(last)),
        ["Earlier caves", "Later caves"],
    ))
}
