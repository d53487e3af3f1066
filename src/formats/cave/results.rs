//! A tournament's results as CSV: a row a cave, two columns an agent.

use crate::named::Named;
use crate::text::cave::agents::player;
use crate::work::Work;
use crate::wumpus::agents::tournament::Tournament;
use crate::wumpus::world::Size;

pub(crate) async fn csv(Tournament { draw, standings, .. }: &Tournament, work: &Work) -> String {
    let measure = if draw.is_scored() { "score" } else { "queries" };
    let mut text = String::from("seed,rules,rows,cols,pitChance");
    for agent in standings.iter().map(|standing| player(standing.player).to_lowercase()) {
        text += &format!(",{agent} outcome,{agent} {measure}");
    }
    let Size { rows, cols } = draw.setting.size();
    let setting =
        format!("{},{rows},{cols},{}", draw.setting.rules().name(), draw.setting.pit_chance());
    for index in 0..draw.caves {
        text += &format!("\r\n{},{setting}", draw.seed(index));
        for record in standings.iter().map(|standing| standing.records[index]) {
            text += &format!(",{},{}", record.outcome.name(), record.measure);
        }
        work.spend(300).await;
    }
    text + "\r\n"
}
