//! What a robot has sensed, as a map in plain text.

use crate::wumpus::Run;
use crate::wumpus::world::Heading;

const KEY: &str = "? unvisited, . nothing, S stench, B breeze, G glitter\n";

pub(crate) fn of(run: &Run) -> String {
    let size = run.setting().size();
    let mut cells = vec![String::from("?"); size.area()];
    let later = run.steps().iter().map(|step| (step.robot.pose.at, step.percepts));
    for (square, felt) in
        [(run.robot_after(0).pose.at, run.opening_percepts())].into_iter().chain(later)
    {
        let signs = [(felt.stench, 'S'), (felt.breeze, 'B'), (felt.glitter, 'G')];
        let signs =
            String::from_iter(signs.iter().filter_map(|&(is_felt, sign)| is_felt.then_some(sign)));
        cells[size.index(square)] = if signs.is_empty() { ".".into() } else { signs };
    }
    let pose = run.robot().pose;
    cells[size.index(pose.at)].push(match pose.heading {
        Heading::North => '^',
        Heading::East => '>',
        Heading::South => 'v',
        Heading::West => '<',
    });
    let line = |row: &[String]| {
        String::from_iter(row.iter().map(|cell| format!("{cell:5}"))).trim_end().to_owned() + "\n"
    };
    String::from_iter(cells.chunks(size.cols).map(line)) + KEY
}
