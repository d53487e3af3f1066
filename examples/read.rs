//! Prints a course file as scenario JSON: `cargo run --example read -- wumpus world.txt`.

use std::process::ExitCode;

use torch_and_arrow::bridge::Bridge;
use torch_and_arrow::formats::{self, Parsed, Scenario};
use torch_and_arrow::wumpus::Cave;

fn read(arguments: &[String]) -> Result<Parsed, Box<dyn std::error::Error>> {
    let (defaults, path) = match arguments {
        [puzzle, path] if puzzle == "bridge" => (Scenario::Bridge(Bridge::default()), path),
        [puzzle, path] if puzzle == "wumpus" => (Scenario::Cave(Cave::default()), path),
        _ => return Err("usage: read bridge|wumpus FILE".into()),
    };
    Ok(formats::parse(&formats::decode(&std::fs::read(path)?)?, &defaults)?)
}

fn main() -> ExitCode {
    match read(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(parsed) => {
            parsed.notes.iter().for_each(|note| eprintln!("note: {note}"));
            print!("{}", parsed.scenario.to_json());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
