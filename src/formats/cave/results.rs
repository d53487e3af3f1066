//! A tournament's results as CSV: a row a cave, two columns an agent.

use csv::QuoteStyle;

use crate::formats::spreadsheet::row;
use crate::named::Named;
use crate::text::cave::agents::player;
use crate::work::Work;
use crate::wumpus::agents::tournament::Tournament;
use crate::wumpus::world::Size;

pub(crate) async fn csv(Tournament { draw, standings, .. }: &Tournament, work: &Work) -> String {
    let measure = if draw.is_scored() { "score" } else { "queries" };
    let mut header = Vec::from(["seed", "rules", "rows", "cols", "pitChance"].map(String::from));
    for agent in standings.iter().map(|standing| player(standing.player).to_lowercase()) {
        header.extend([format!("{agent} outcome"), format!("{agent} {measure}")]);
    }
    header.push("cave".into());
    let Size { rows, cols } = draw.setting.size();
    let setting = [
        draw.setting.rules().name().into(),
        rows.to_string(),
        cols.to_string(),
        draw.setting.pit_chance().to_string(),
    ];
    let mut text = row(header, QuoteStyle::Necessary);
    for index in 0..draw.caves {
        let mut cells = [&[draw.seed(index).to_string()], &setting[..]].concat();
        for record in standings.iter().map(|standing| standing.records[index]) {
            cells.extend([
                record.outcome.map_or("cut-off", Named::name).into(),
                record.measure.to_string(),
            ]);
        }
        cells.push((index + 1).to_string());
        text += &row(cells, QuoteStyle::Necessary);
        work.spend(1_000).await;
    }
    text
}
