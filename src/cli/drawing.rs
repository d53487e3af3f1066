//! Puzzles and runs, in letters.

use console::style;

use super::terminal::inert;
use crate::bridge::{Bridge, Schedule};
use crate::course::verdict::{Played, Verdict};
use crate::formats::Scenario;
use crate::formats::graph::writing;
use crate::text;
use crate::text::bridge::schedule;
use crate::text::cave::run;
use crate::text::words::listed;
use crate::wumpus::{Cave, Rules, Run, Square};

/// How many steps are shown on the way to a wrong one.
const LEAD_IN: usize = 12;

pub(super) fn puzzle(scenario: &Scenario) -> String {
    match scenario {
        Scenario::Bridge(bridge) => banks(bridge),
        Scenario::Cave(cave) => map(cave),
        Scenario::Graph(graph) if graph.is_drawn() => {
            inert(writing::list(graph)).lines().map(|line| format!("  {line}\n")).collect()
        }
        Scenario::Graph(graph) => format!("  {}\n", text::graph::size(graph)),
        Scenario::Sentences(sentences) => {
            inert(sentences.text()).lines().map(|line| format!("  {line}\n")).collect()
        }
    }
}

fn banks(bridge: &Bridge) -> String {
    let toys = bridge.toys().iter().map(|toy| format!("{} {}", toy.name(), toy.time()));
    let limit = bridge.limit().map_or("no limit".into(), |limit| format!("within {limit}"));
    let span = style(format!("|== {} at a time ==|", bridge.capacity())).dim();
    format!("  {}  {span}  {limit}\n", inert(listed(toys, "and")))
}

/// With the rules' own numbers along its edges.
fn map(cave: &Cave) -> String {
    let (rows, cols) = cave.size();
    let setting = cave.setting();
    let [row_part, col_part] = if cave.rules() == Rules::Exercise { [0, 1] } else { [1, 0] };
    let number = |square, part: usize| style(format!("{:^4}", setting.coordinates(square)[part]));
    let rule = style(format!("    +{}", "---+".repeat(cols))).dim();
    let bar = style('|').dim();
    let mut text = String::from("     ");
    text.extend((0..cols).map(|col| number(Square::new(0, col), col_part).dim().to_string()));
    text += &format!("\n{rule}\n");
    for row in 0..rows {
        text += &format!("{}{bar}", number(Square::new(row, 0), row_part).dim());
        text.extend((0..cols).map(|col| format!("{}{bar}", cell(cave, Square::new(row, col)))));
        text += &format!("\n{rule}\n");
    }
    text + &format!("    {}\n", style("A start, P pit, W wumpus, G gold").dim())
}

fn cell(cave: &Cave, square: Square) -> String {
    let signs = [
        (square == cave.start(), style('A').cyan()),
        (cave.pit_set().has(square), style('P').blue()),
        (square == cave.wumpus(), style('W').red()),
        (square == cave.gold(), style('G').yellow()),
    ];
    let here = signs.into_iter().filter(|(is_here, _)| *is_here);
    let letters = String::from_iter(here.map(|(_, sign)| sign.bold().to_string()));
    console::pad_str(&letters, 3, console::Alignment::Center, None).into()
}

pub(super) fn crossings(bridge: &Bridge, moves: &Schedule) -> Vec<String> {
    (0..moves.groups().len()).map(|index| schedule::step(bridge, moves, index)).collect()
}

pub(super) fn actions(played: &Run) -> Vec<String> {
    (0..played.steps().len()).map(|index| run::step(played, index)).collect()
}

pub(super) fn numbered(steps: &[String]) -> String {
    (1..).zip(steps).map(|(number, step)| line(number, step) + "\n").collect()
}

fn line(number: usize, step: &str) -> String {
    format!("{number:>5}  {}", inert(step))
}

/// The last steps up to the wrong one, which is pointed at.
pub(super) fn run_until_wrong(scenario: &Scenario, verdict: &Verdict) -> String {
    let mut steps = match (&verdict.played, scenario) {
        (Played::Bridge(moves, refused), Scenario::Bridge(bridge)) => {
            crossings(bridge, moves).into_iter().chain(refused.clone()).collect()
        }
        (Played::Cave(judgement), _) => actions(&judgement.run),
        (Played::Graph(searched), _) => searched
            .graph
            .names(&searched.expanded)
            .iter()
            .map(|name| format!("Expand {name}"))
            .collect(),
        _ => Vec::new(),
    };
    steps.truncate(verdict.check.step.unwrap_or(usize::MAX));
    let skipped = steps.len().saturating_sub(LEAD_IN);
    let mut text = if skipped > 0 { "    …\n".into() } else { String::new() };
    for (number, step) in (1..).zip(&steps).skip(skipped) {
        text += &match line(number, step) {
            line if verdict.check.step == Some(number) => {
                format!("{}\n", style(line + "   <- wrong").red().bold())
            }
            line => line + "\n",
        };
    }
    text
}
