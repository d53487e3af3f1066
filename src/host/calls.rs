//! The script API's calls: each reads its arguments, runs the library and shapes the result.

use std::pin::Pin;

use wasm_bindgen::JsValue;

use super::api::Page;
use super::values::{self, list, number, object};
use crate::bridge::{Bridge, Schedule, census, fastest};
use crate::error::{invalid, refuse};
use crate::formats::json::{Json, Object};
use crate::formats::scenario::read_setting;
use crate::formats::view::View;
use crate::formats::{self, Reader, Scenario, cave::transcript, link};
use crate::words::{Named, grouped};
use crate::work::Work;
use crate::wumpus::{self, Agent, Beliefs, Cave, Kind, Rules, Square, Verdict, game, proof};
use crate::{Error, Result};

type Task = Pin<Box<dyn Future<Output = Result<JsValue>>>>;

pub(super) fn prepare(
    name: &str,
    page: &dyn Page,
    [first, second, third]: &[JsValue; 3],
) -> Result<Task> {
    let value = match name {
        "solve" => {
            return Ok(match scenario(first)? {
                Scenario::Bridge(bridge) => Box::pin(solve_bridge(bridge)),
                Scenario::Cave(cave) => Box::pin(solve_cave(
                    cave,
                    read(second, "options", |json| options(json)?.optional("agent", Json::choice))?,
                )),
            });
        }
        "count" => return Ok(Box::pin(count(bridge(first)?))),
        "schedule" => {
            return Ok(Box::pin(schedule(
                bridge(first)?,
                read(second, "k", |k| k.large(u128::MAX))?,
            )));
        }
        "beliefs" => return Ok(Box::pin(beliefs(survey(first, second)?))),
        "generate" => return read(first, "options", |json| generate(&options(json)?)),
        "explain" => {
            explain(&survey(first, second)?, read(third, "square", |json| json.square())?)?
        }
        "parse" => parse(page, &values::string(first, "text")?, second)?,
        "export" => {
            formats::export(&scenario(first)?, read(second, "format", |json| json.choice())?)?
                .text
                .into()
        }
        "check" => {
            let check = formats::check(&scenario(first)?, &values::string(second, "text")?)?;
            object(&[
                ("ok", check.ok.into()),
                ("step", check.step.map_or(JsValue::NULL, JsValue::from)),
                ("message", check.message.into()),
            ])
        }
        "link" => link::write(&scenario(first)?, &view(second)?.unwrap_or_default()).into(),
        "load" => {
            page.load(scenario(first)?, view(second)?);
            JsValue::UNDEFINED
        }
        _ => values::scenario(&page.current()),
    };
    Ok(Box::pin(std::future::ready(Ok(value))))
}

fn read<T>(value: &JsValue, field: &str, read: fn(Json) -> Result<T>) -> Result<T> {
    read(Json::parse(&values::json(value, field)?)?).map_err(|error| error.at(field))
}

fn options(json: Json) -> Result<Object> {
    if json.is_null() { Ok(Object::EMPTY) } else { json.object() }
}

pub(super) fn scenario(value: &JsValue) -> Result<Scenario> {
    Scenario::from_json(&values::json(value, "scenario")?)
}

pub(super) fn view(value: &JsValue) -> Result<Option<View>> {
    read(value, "view", |json| (!json.is_null()).then(|| View::read(json)).transpose())
}

fn bridge(value: &JsValue) -> Result<Bridge> {
    let Scenario::Bridge(bridge) = scenario(value)? else {
        refuse!("puzzle: this call needs a \"bridge\" scenario")
    };
    Ok(bridge)
}

fn survey(cave: &JsValue, visited: &JsValue) -> Result<wumpus::knowledge::Knowledge> {
    let Scenario::Cave(cave) = scenario(cave)? else {
        refuse!("puzzle: this call needs a \"wumpus\" scenario")
    };
    game::survey(&cave, &read(visited, "visited", |json| json.squares())?)
}

pub(crate) fn groups(bridge: &Bridge, schedule: &Schedule) -> JsValue {
    list(
        &mut schedule
            .groups()
            .iter()
            .map(|group| list(&mut group.iter().map(|&toy| bridge.toys()[toy].name().into()))),
    )
}

async fn solve_bridge(bridge: Bridge) -> Result<JsValue> {
    let schedule = fastest::find(&bridge, &Work::default()).await;
    let total = schedule.total();
    Ok(object(&[
        ("fastest", number(&total)),
        ("exact", total.to_string().into()),
        ("feasible", bridge.fits(total).into()),
        ("schedule", groups(&bridge, &schedule)),
    ]))
}

async fn count(bridge: Bridge) -> Result<JsValue> {
    Ok(census::take(&bridge, &Work::default())
        .await
        .map_or(JsValue::NULL, |schedules| schedules.count().to_string().into()))
}

async fn schedule(bridge: Bridge, rank: u128) -> Result<JsValue> {
    let work = Work::default();
    let schedule = match census::take(&bridge, &work).await {
        Ok(schedules) => schedules.get(rank).ok_or_else(|| {
            invalid!(
                "k: there is no schedule {rank}; there are {} within the limit, numbered from 0",
                grouped(schedules.count())
            )
        })?,
        Err(Error::OverBudget(_)) if rank == 0 => fastest::find(&bridge, &work).await,
        Err(error) => return Err(error),
    };
    Ok(groups(&bridge, &schedule))
}

fn square(square: Square) -> JsValue {
    list(&mut [square.row.into(), square.col.into()].into_iter())
}

/// The outcome and actions of `run`, with its transcript or its score.
pub(crate) fn run(cave: &Cave, run: &wumpus::Run) -> JsValue {
    let action = |action: wumpus::Action| match action.square() {
        Some(at) => list(&mut [action.name().into(), at.row.into(), at.col.into()].into_iter()),
        None => action.name().into(),
    };
    let record = match cave.rules() {
        Rules::Exercise => ("transcript", transcript::write(cave, run).into()),
        Rules::Textbook => ("score", run.score().into()),
    };
    object(&[
        ("outcome", run.outcome().map(Named::name).into()),
        ("actions", list(&mut run.actions().into_iter().map(action))),
        record,
    ])
}

async fn solve_cave(cave: Cave, agent: Option<Agent>) -> Result<JsValue> {
    let work = Work::default();
    let played =
        wumpus::agent::play(&cave, agent.unwrap_or(Agent::usual(cave.rules())), &work).await?;
    let verdict = Verdict::of(&cave, &work).await;
    let result = run(&cave, &played);
    values::set(&result, "verdict", &verdict.name().into());
    Ok(result)
}

async fn beliefs(knowledge: wumpus::knowledge::Knowledge) -> Result<JsValue> {
    let beliefs = Beliefs::of(&knowledge, &Work::default()).await?;
    let size = knowledge.setting.size;
    let grid = |chance: fn(&Beliefs, Square) -> f64| {
        list(&mut (0..size.rows).map(|row| {
            list(&mut (0..size.cols).map(|col| chance(&beliefs, Square::new(row, col)).into()))
        }))
    };
    Ok(object(&[("pit", grid(Beliefs::pit)), ("wumpus", grid(Beliefs::wumpus))]))
}

fn explain(knowledge: &wumpus::knowledge::Knowledge, asked: Square) -> Result<JsValue> {
    let setting = knowledge.setting;
    let explained = proof::explain(knowledge, setting.inside("square", asked)?);
    let step = |step: &proof::ProofStep| {
        let (percepts, squares) = (
            list(&mut step.evidence.square().into_iter().map(square)),
            list(&mut step.squares.iter().copied().map(square)),
        );
        object(&[
            ("text", step.words(&setting).into()),
            ("logic", step.logic(&setting).into()),
            ("percepts", percepts),
            ("squares", squares),
        ])
    };
    let models = list(
        &mut explained
            .models
            .into_iter()
            .flatten()
            .map(|cave| values::scenario(&Scenario::Cave(cave))),
    );
    Ok(object(&[
        ("status", explained.status.name().into()),
        ("proof", list(&mut explained.proof.iter().map(step))),
        ("models", models),
    ]))
}

fn generate(options: &Object) -> Result<Task> {
    let setting = read_setting(options, Some(4))?;
    let kind = options.optional("kind", Json::choice)?.unwrap_or(Kind::Safe);
    let seed = options
        .optional("seed", |seed| seed.large(u64::MAX.into()))?
        .map_or_else(super::fresh_seed, |seed| seed as u64);
    Ok(Box::pin(async move {
        Ok(values::scenario(&Scenario::Cave(
            wumpus::generate::generate(&setting, kind, seed, &Work::default()).await?,
        )))
    }))
}

fn parse(page: &dyn Page, text: &str, puzzle: &JsValue) -> Result<JsValue> {
    let reader = Reader { defaults: &page.bridge(), convention: None };
    let parsed = match read(puzzle, "puzzle", |json| {
        (!json.is_null()).then(|| json.choice()).transpose()
    })? {
        Some(puzzle) => reader.read(text, puzzle)?,
        None => reader.read_either(text, page.current().puzzle())?,
    };
    Ok(object(&[
        ("scenario", values::scenario(&parsed.scenario)),
        ("notes", list(&mut parsed.notes.iter().map(JsValue::from))),
    ]))
}
