//! The scenario format: one puzzle as JSON.

use super::json::{self, Json, Object};
use super::text::{self, is_one_of};
use crate::Result;
use crate::bridge::{Bridge, MAX_TOYS, Time, Toy, read_capacity};
use crate::error::refuse;
use crate::words::{Named, grouped, listed, names, quoted};
use crate::wumpus::cave::Setting;
use crate::wumpus::chance::Chance;
use crate::wumpus::grid::{MAX_SIDE, MIN_SIDE, Size};
use crate::wumpus::{Cave, Rules, Square};

const VERSION: u128 = 1;
const FIELDS: &str =
    "version puzzle toys capacity limit rules rows cols start wumpus gold pits pitChance";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Puzzle {
    #[default]
    Bridge,
    Wumpus,
}

names!(Puzzle { Bridge => "bridge", Wumpus => "wumpus" });

/// One puzzle, set up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(
    clippy::large_enum_variant,
    reason = "scenarios are few, and a box would burden every caller"
)]
pub enum Scenario {
    /// A bridge and torch.
    Bridge(Bridge),
    /// A wumpus cave.
    Cave(Cave),
}

impl Scenario {
    /// Reads scenario JSON.
    ///
    /// # Errors
    /// The message names the line or field, and the cause.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text::admit(text)?)?)
    }

    /// Writes scenario JSON.
    pub fn to_json(&self) -> String {
        let mut fields =
            vec![("version", VERSION.to_string()), ("puzzle", json::string(self.puzzle().name()))];
        match self {
            Self::Bridge(bridge) => {
                let toy = |toy: &Toy| {
                    format!(
                        "\n    {{\"name\": {}, \"time\": {}}}",
                        json::string(toy.name()),
                        toy.time()
                    )
                };
                fields.push(("capacity", bridge.capacity().to_string()));
                fields.extend(bridge.limit().map(|limit| ("limit", limit.to_string())));
                fields.push((
                    "toys",
                    format!(
                        "[{}\n  ]",
                        bridge.toys().iter().map(toy).collect::<Vec<_>>().join(",")
                    ),
                ));
            }
            Self::Cave(cave) => {
                let square = |square: Square| format!("[{}, {}]", square.row, square.col);
                fields.extend([
                    ("rules", json::string(cave.rules().name())),
                    ("rows", cave.size().0.to_string()),
                    ("cols", cave.size().1.to_string()),
                    ("start", square(cave.start())),
                    ("wumpus", square(cave.wumpus)),
                    ("gold", square(cave.gold)),
                    (
                        "pits",
                        format!(
                            "[{}]",
                            cave.pits.iter().map(square).collect::<Vec<_>>().join(", ")
                        ),
                    ),
                    ("pitChance", cave.setting.pit_chance.to_string()),
                ]);
            }
        }
        let lines: Vec<String> =
            fields.iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        match self {
            Self::Bridge(_) => Puzzle::Bridge,
            Self::Cave(_) => Puzzle::Wumpus,
        }
    }

    pub(crate) fn read(json: Json) -> Result<Self> {
        let fields = json.object().map_err(|error| error.at("scenario"))?;
        fields.optional("version", |version| known_version(version.number()?))?;
        let implied = if fields.get("toys")?.is_some() {
            Some(Puzzle::Bridge)
        } else {
            fields.get("wumpus")?.map(|_| Puzzle::Wumpus)
        };
        match fields.optional("puzzle", Json::choice)?.or(implied) {
            Some(Puzzle::Bridge) => read_bridge(&fields).map(Self::Bridge),
            Some(Puzzle::Wumpus) => read_cave(&fields).map(Self::Cave),
            None => refuse!("puzzle: it is missing, and must be \"bridge\" or \"wumpus\""),
        }
    }
}

pub(super) fn known_version(number: &str) -> Result<()> {
    match crate::decimal::whole(number, 1, u64::MAX.into())? {
        VERSION => Ok(()),
        newer => refuse!("version {newer} is newer than this page, which reads version {VERSION}"),
    }
}

fn read_bridge(fields: &Object) -> Result<Bridge> {
    let list = fields.required("toys", Json::list)?;
    if list.len() > MAX_TOYS {
        refuse!("toys: there must be 1 to 10,000, not {}", grouped(list.len() as u128));
    }
    let read_toy = |json: Json| {
        let toy = json.object()?;
        let time = toy.required("time", |time| Time::read(time.number()?, Time::MAX_CROSSING))?;
        Toy::new(&toy.required("name", Json::text)?, time)
    };
    let mut toys = Vec::with_capacity(list.len());
    for (index, json) in list.into_iter().enumerate() {
        toys.push(read_toy(json).map_err(|error| error.at(&format!("toys[{index}]")))?);
    }
    let capacity = fields.optional("capacity", |capacity| read_capacity(capacity.number()?))?;
    Bridge::new(
        toys,
        capacity.unwrap_or(2),
        fields.optional("limit", |limit| limit.number()?.parse())?,
    )
}

fn read_cave(fields: &Object) -> Result<Cave> {
    let setting = read_setting(fields, None)?;
    let pits = fields.optional("pits", Json::squares)?.unwrap_or_default();
    Cave::new(
        setting,
        fields.required("wumpus", Json::square)?,
        fields.required("gold", Json::square)?,
        &pits,
    )
}

/// The public part of a cave. A missing side is `usual_side`, if there is one.
pub(crate) fn read_setting(fields: &Object, usual_side: Option<usize>) -> Result<Setting> {
    let read_side = |side: Json| side.count(MIN_SIDE, MAX_SIDE);
    let side = |field| match (fields.get(field)?, usual_side) {
        (None, Some(usual)) => Ok(usual),
        _ => fields.required(field, read_side),
    };
    let usual = Setting::usual(
        fields.optional("rules", Json::choice)?.unwrap_or(Rules::Exercise),
        Size { rows: side("rows")?, cols: side("cols")? },
    );
    Ok(Setting {
        start: usual
            .inside("start", fields.optional("start", Json::square)?.unwrap_or(usual.start))?,
        pit_chance: fields
            .optional("pitChance", |chance| Chance::read(chance.number()?))?
            .unwrap_or(usual.pit_chance),
        ..usual
    })
}

/// Reads `text` if it is JSON, allowing comments and a title line.
pub(super) fn read_file(text: &str, notes: &mut Vec<String>) -> Option<Result<Scenario>> {
    let opening =
        text::content(text).take(2).find(|line| line.text.trim_start().starts_with('{'))?;
    notes.extend(
        text::content(text)
            .take_while(|line| line.number < opening.number)
            .map(|line| line.skipped("a title")),
    );
    // Blanked lines stay, so that faults keep their line numbers.
    let mut bare = String::with_capacity(text.len());
    for line in text::lines(text) {
        bare.push_str(if line.number < opening.number { "" } else { before_comment(line.text) });
        bare.push('\n');
    }
    Some(Json::parse(bare.trim_end()).and_then(|json| {
        let fields = json.object()?;
        let unknown =
            listed(&mut fields.keys().filter(|key| !is_one_of(key, FIELDS)).map(quoted), "and");
        if !unknown.is_empty() {
            notes.push(format!("Unknown fields were dropped: {unknown}."));
        }
        Scenario::read(json)
    }))
}

fn before_comment(line: &str) -> &str {
    let (mut in_string, mut escaped) = (false, false);
    let begins_comment = |byte: u8| {
        in_string ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        !in_string && matches!(byte, b'#' | b'%')
    };
    &line[..line.bytes().position(begins_comment).unwrap_or(line.len())]
}
