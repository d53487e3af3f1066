//! A tournament's results as CSV: a row a cave, two columns an agent.

use crate::words::Named;
use crate::wumpus::tournament::Tournament;

pub(crate) async fn csv(tournament: &Tournament, work: &crate::work::Work) -> String {
    let setting = tournament.fixture.setting;
    let mut text = String::from("seed,rules,rows,cols,pitChance");
    for standing in &tournament.standings {
        text += &format!(",{0} outcome,{0} {1}", standing.agent.name(), tournament.measure());
    }
    let shared = format!(
        "{},{},{},{}",
        setting.rules.name(),
        setting.size.rows,
        setting.size.cols,
        setting.pit_chance
    );
    for index in 0..tournament.fixture.caves {
        text += &format!("\r\n{},{shared}", tournament.fixture.first_seed + index as u64);
        for game in tournament.standings.iter().map(|standing| standing.games[index]) {
            text += &format!(",{},{}", game.outcome.name(), game.measure);
        }
        work.spend(300).await;
    }
    text + "\r\n"
}
