//! The calls that change nothing. Each reads its arguments, and gives the work that answers it.

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::bridge::{Bridge, census, fastest};
use crate::error::{Result, invalid, refuse};
use crate::formats::json::{Json, Object};
use crate::formats::reading::{Picks, Reader};
use crate::formats::results::{self, Chances, Explained};
use crate::formats::scenario::{Written, read_setting};
use crate::formats::search::{read_heuristic, read_strategy};
use crate::formats::{self, Parsed, Scenario, link, logic};
use crate::host::seed::fresh_seed;
use crate::host::slices::Job;
use crate::host::values::{self, to_js};
use crate::inference::Notation;
use crate::state::{Puzzle, Session};
use crate::text::words::grouped;
use crate::wumpus::reasoning::survey;
use crate::wumpus::working::{Inquiry, Position, Vocabulary};
use crate::wumpus::{self, Beliefs, Cave, Kind, Square, agents};

pub(super) type Arguments = [JsValue; 4];
type Prepared = Result<Job<Result<JsValue>>>;
type Call = fn(&Session, &Arguments) -> Prepared;

pub(super) const CALLS: [(&str, Call); 14] = [
    ("solve", solve),
    ("count", count),
    ("schedule", schedule),
    ("search", search),
    ("heuristic", heuristic),
    ("beliefs", beliefs),
    ("explain", explain),
    ("ask", ask),
    ("generate", generate),
    ("parse", parse),
    ("export", export),
    ("check", check),
    ("link", link),
    ("current", current),
];

const NOT_SEARCHED: &str = "puzzle: this call needs a \"bridge\" or \"graph\" scenario";

fn ready(value: &impl Serialize) -> Prepared {
    let value = to_js(value);
    Ok(Job::new(async |_| Ok(value)))
}

fn bridge(scenario: &JsValue) -> Result<Bridge> {
    match values::scenario(scenario)? {
        Scenario::Bridge(bridge) => Ok(bridge),
        _ => refuse!("puzzle: this call needs a \"bridge\" scenario"),
    }
}

fn cave(scenario: &JsValue) -> Result<Cave> {
    match values::scenario(scenario)? {
        Scenario::Cave(cave) => Ok(cave),
        _ => refuse!("puzzle: this call needs a \"wumpus\" scenario"),
    }
}

fn visited(squares: &JsValue) -> Result<Vec<Square>> {
    values::read(squares, "visited", |json| json.squares())
}

/// Reads an object of options, which may be absent.
fn with_options<T>(options: &JsValue, read: impl FnOnce(&Object) -> Result<T>) -> Result<T> {
    values::read(options, "options", |json| {
        read(&if json.is_null() { Object::default() } else { json.object()? })
    })
}

fn solve(_: &Session, [scenario, options, ..]: &Arguments) -> Prepared {
    let scenario = values::scenario(scenario)?;
    let agent = with_options(options, |options| options.optional("agent", Json::choice))?;
    Ok(Job::new(async move |work| Ok(to_js(&results::solve(&scenario, agent, work).await?))))
}

fn count(_: &Session, [scenario, ..]: &Arguments) -> Prepared {
    let bridge = bridge(scenario)?;
    Ok(Job::new(async move |work| {
        let schedules = census::count(&bridge, work).await.ok();
        Ok(to_js(&schedules.map(|schedules| schedules.count().to_string())))
    }))
}

fn schedule(_: &Session, [scenario, k, ..]: &Arguments) -> Prepared {
    let bridge = bridge(scenario)?;
    let rank = values::read(k, "k", |k| k.large(u128::MAX))?;
    Ok(Job::new(async move |work| {
        let schedule = match census::count(&bridge, work).await {
            Ok(schedules) => schedules.get(rank).ok_or_else(|| {
                let count = grouped(schedules.count());
                invalid!(
                    "k: there is no schedule {rank}; {count} are within the limit, numbered from 0"
                )
            })?,
            Err(_) if rank == 0 => fastest::find(&bridge, work).await,
            Err(too_many) => return Err(too_many.into()),
        };
        Ok(to_js(&results::groups(&bridge, &schedule)))
    }))
}

fn search(_: &Session, [scenario, options, ..]: &Arguments) -> Prepared {
    let scenario = values::scenario(scenario)?;
    let (strategy, text) =
        with_options(options, |options| Ok((read_strategy(options)?, read_heuristic(options)?)))?;
    Ok(Job::new(async move |work| {
        Ok(to_js(&match &scenario {
            Scenario::Bridge(bridge) => {
                formats::search::search(bridge, strategy, &text, work).await?
            }
            Scenario::Graph(graph) => formats::search::search_graph(graph, strategy, work).await?,
            _ => refuse!("{NOT_SEARCHED}"),
        }))
    }))
}

fn heuristic(_: &Session, [scenario, expression, ..]: &Arguments) -> Prepared {
    let bridge = match values::scenario(scenario)? {
        Scenario::Bridge(bridge) => bridge,
        Scenario::Graph(graph) => {
            return Ok(Job::new(async move |work| {
                Ok(to_js(&formats::search::estimates(&graph, work).await))
            }));
        }
        _ => refuse!("{NOT_SEARCHED}"),
    };
    let text = values::string(expression, "expression")?;
    Ok(Job::new(async move |work| {
        Ok(to_js(&formats::search::heuristic(&bridge, &text, work).await?))
    }))
}

fn beliefs(_: &Session, [scenario, squares, ..]: &Arguments) -> Prepared {
    let knowledge = survey(&cave(scenario)?, &visited(squares)?)?;
    Ok(Job::new(async move |work| {
        Ok(to_js(&Chances::new(knowledge.setting(), &Beliefs::of(&knowledge, work).await?)))
    }))
}

fn explain(_: &Session, [scenario, squares, square, _]: &Arguments) -> Prepared {
    let cave = cave(scenario)?;
    let visited = visited(squares)?;
    let square = values::read(square, "square", |json| json.square())?;
    ready(&Explained::new(&wumpus::explain(&cave, &visited, square)?))
}

fn ask(_: &Session, [scenario, squares, sentence, options]: &Arguments) -> Prepared {
    let method = with_options(options, |options| options.optional("method", Json::choice))?;
    if let Scenario::Sentences(sentences) = values::scenario(scenario)? {
        let base = logic::free_base(&sentences, &values::string(sentence, "sentence")?)?;
        let asking = async move |work: &_| Ok(to_js(&logic::ask_free(base, method, work).await?));
        return Ok(Job::new(asking));
    }
    let cave = cave(scenario)?;
    let position = Position::known_to(&survey(&cave, &visited(squares)?)?);
    let notation = Notation::Cave(Vocabulary(cave.setting()));
    let question = logic::read_sentence(&notation, &values::string(sentence, "sentence")?)?;
    let inquiry = Inquiry::about(question, cave.setting(), position);
    Ok(Job::new(async move |work| Ok(to_js(&logic::ask(inquiry, method, work).await?))))
}

fn generate(_: &Session, [options, ..]: &Arguments) -> Prepared {
    let (setting, kind, seed) = with_options(options, |options| {
        let seed = options.optional("seed", |seed| seed.large(u64::MAX.into()))?;
        Ok((read_setting(options, Some(4))?, options.optional("kind", Json::choice)?, seed))
    })?;
    let seed = seed.map_or_else(fresh_seed, |seed| seed as u64);
    Ok(Job::new(async move |work| {
        let cave = agents::generate(setting, kind.unwrap_or(Kind::Safe), seed, work).await?;
        Ok(to_js(&Written::cave(&cave)))
    }))
}

fn parse(session: &Session, [text, puzzle, ..]: &Arguments) -> Prepared {
    #[derive(Serialize)]
    struct Reading<'a> {
        scenario: Written<'a>,
        notes: &'a [String],
    }
    let text = values::string(text, "text")?;
    let defaults = session.board().bridge.puzzle().setup().clone();
    let named = values::optional(puzzle, "puzzle", |json| json.choice())?;
    let puzzle = named.unwrap_or(session.board().shown);
    let only = named.is_some();
    Ok(Job::new(async move |work| {
        let reader = Reader { defaults: &defaults, puzzle, only, picks: &Picks::default() };
        let Parsed { scenario, notes } = reader.read(&text, work).await.parsed?;
        Ok(to_js(&Reading { scenario: scenario.written(), notes: &notes }))
    }))
}

fn export(_: &Session, [scenario, format, ..]: &Arguments) -> Prepared {
    let scenario = values::scenario(scenario)?;
    let format = values::read(format, "format", |json| json.choice())?;
    ready(&formats::export(&scenario, format)?.text)
}

fn check(_: &Session, [scenario, text, ..]: &Arguments) -> Prepared {
    let scenario = values::scenario(scenario)?;
    let text = values::string(text, "text")?;
    Ok(Job::new(async move |work| {
        Ok(to_js(&results::check(&formats::check_with_pauses(&scenario, &text, work).await?)))
    }))
}

fn link(_: &Session, [scenario, view, ..]: &Arguments) -> Prepared {
    if values::is_worksheet(scenario) {
        return ready(&link::write_worksheet(&values::worksheet(scenario)?));
    }
    ready(&link::write(&values::scenario(scenario)?, &values::view(view)?.unwrap_or_default()))
}

fn current(session: &Session, _: &Arguments) -> Prepared {
    ready(&session.board().scenario().written())
}
