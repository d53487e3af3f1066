//! The scenario format: one puzzle as JSON.

use serde::{Deserialize, Serialize};

use strum::{IntoStaticStr, VariantArray};

use super::graph::{self, json::WrittenGraph};
use super::input::{self, is_one_of};
use super::json::{Exact, Json, Object, OneLine, pair};
use super::reading::ledger::{Evidence, Ledger};
use super::reading::source::Source;
use super::sentences;
use crate::bridge::puzzle::{Flaw, MAX_TOYS, read_capacity};
use crate::bridge::{Bridge, Time, Toy};
use crate::decimal;
use crate::error::{Result, refuse};
use crate::graph::Graph;
use crate::sentences::Sentences;
use crate::text::words::{listed, quoted};
use crate::wumpus::world::{Cave, Chance, MAX_SIDE, MIN_SIDE, Rules, Setting};

const VERSION: u128 = 1;
const FIELDS: &str =
    "version puzzle toys capacity limit rules rows cols start wumpus gold pits pitChance tell";
/// A field that says which puzzle it is, where `puzzle` is missing.
const TELLING: [(&str, PuzzleKind); 4] = [
    ("toys", PuzzleKind::Bridge),
    ("wumpus", PuzzleKind::Wumpus),
    ("edges", PuzzleKind::Graph),
    ("tell", PuzzleKind::Sentences),
];

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PuzzleKind {
    #[default]
    Bridge,
    Wumpus,
    Graph,
    Sentences,
}

impl PuzzleKind {
    /// The page's face. The others are a person's own, and a step further in.
    pub(crate) const CLASSICS: [Self; 2] = [Self::Bridge, Self::Wumpus];
}

/// One puzzle, set up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "scenarios are few, and a box would burden callers")]
pub enum Scenario {
    /// A bridge and torch.
    Bridge(Bridge),
    /// A wumpus cave.
    Cave(Cave),
    /// A graph to search.
    Graph(Graph),
    /// A knowledge base over any symbols.
    Sentences(Sentences),
}

impl Scenario {
    /// Reads scenario JSON.
    ///
    /// # Errors
    /// The message names the line or field, and the cause.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(input::admit(text)?)?)
    }

    /// Writes scenario JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.written()).unwrap_or_default() + "\n"
    }

    pub(crate) fn puzzle(&self) -> PuzzleKind {
        match self {
            Self::Bridge(_) => PuzzleKind::Bridge,
            Self::Cave(_) => PuzzleKind::Wumpus,
            Self::Graph(_) => PuzzleKind::Graph,
            Self::Sentences(_) => PuzzleKind::Sentences,
        }
    }

    /// Refuses one that sets no program.
    pub(crate) fn for_programs(self) -> Result<Self> {
        if let Self::Sentences(_) = self {
            refuse!(
                "puzzle: a program is run on a bridge, a cave or a graph, and not on sentences"
            );
        }
        Ok(self)
    }

    pub(crate) fn written(&self) -> Written<'_> {
        match self {
            Self::Bridge(bridge) => Written::bridge(bridge),
            Self::Cave(cave) => Written::cave(cave),
            Self::Graph(graph) => Written::graph(graph),
            Self::Sentences(sentences) => Written::sentences(sentences),
        }
    }

    pub(crate) fn read(json: Json) -> Result<Self> {
        Self::from_fields(&json.object().map_err(|error| error.at("scenario"))?)
    }

    fn from_fields(fields: &Object) -> Result<Self> {
        fields.optional("version", |version| known_version(version.number()?, VERSION))?;
        let telling = TELLING.iter().find(|(field, _)| !matches!(fields.get(field), Ok(None)));
        let implied = telling.map(|&(_, puzzle)| puzzle);
        match fields.optional("puzzle", Json::choice)?.or(implied) {
            Some(PuzzleKind::Bridge) => read_bridge(fields).map(Self::Bridge),
            Some(PuzzleKind::Wumpus) => read_cave(fields).map(Self::Cave),
            Some(PuzzleKind::Graph) => graph::json::read(fields).map(Self::Graph),
            Some(PuzzleKind::Sentences) => sentences::from_fields(fields).map(Self::Sentences),
            None => refuse!("puzzle: it is missing, and must be such as \"bridge\" or \"wumpus\""),
        }
    }
}

/// A scenario in the shape that it is written in.
#[derive(Serialize)]
pub(crate) struct Written<'a> {
    version: u128,
    #[serde(flatten)]
    puzzle: WrittenPuzzle<'a>,
}

#[derive(Serialize)]
#[serde(tag = "puzzle", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum WrittenPuzzle<'a> {
    Bridge {
        capacity: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        limit: Option<Exact<Time>>,
        toys: Vec<WrittenToy<'a>>,
    },
    Wumpus {
        rules: Rules,
        rows: usize,
        cols: usize,
        start: OneLine<[usize; 2]>,
        wumpus: OneLine<[usize; 2]>,
        gold: OneLine<[usize; 2]>,
        pits: OneLine<Vec<[usize; 2]>>,
        pit_chance: Exact<Chance>,
    },
    Graph(WrittenGraph<'a>),
    Sentences {
        tell: Vec<&'a str>,
    },
}

#[derive(Serialize)]
struct WrittenToy<'a> {
    name: &'a str,
    time: Exact<Time>,
}

impl<'a> Written<'a> {
    pub(crate) fn bridge(bridge: &'a Bridge) -> Self {
        let toys = bridge.toys().iter();
        let puzzle = WrittenPuzzle::Bridge {
            capacity: bridge.capacity(),
            limit: bridge.limit().map(Exact),
            toys: toys
                .map(|toy| WrittenToy { name: toy.name(), time: Exact(toy.time()) })
                .collect(),
        };
        Self { version: VERSION, puzzle }
    }

    pub(crate) fn graph(graph: &'a Graph) -> Self {
        Self { version: VERSION, puzzle: WrittenPuzzle::Graph(WrittenGraph::of(graph)) }
    }

    pub(crate) fn sentences(sentences: &'a Sentences) -> Self {
        let tell = sentences.lines().collect();
        Self { version: VERSION, puzzle: WrittenPuzzle::Sentences { tell } }
    }

    pub(crate) fn cave(cave: &Cave) -> Self {
        let (rows, cols) = cave.size();
        let puzzle = WrittenPuzzle::Wumpus {
            rules: cave.rules(),
            rows,
            cols,
            start: OneLine(pair(cave.start())),
            wumpus: OneLine(pair(cave.wumpus())),
            gold: OneLine(pair(cave.gold())),
            pits: OneLine(cave.pit_set().iter().map(pair).collect()),
            pit_chance: Exact(cave.setting().pit_chance()),
        };
        Self { version: VERSION, puzzle }
    }
}

/// Reads a format's version, and refuses by name one that is past the `newest`.
pub(crate) fn known_version(number: &str, newest: u128) -> Result<u128> {
    let version = decimal::whole(number, 1, u64::MAX.into())?;
    if version > newest {
        refuse!("version {version} is newer than this page, which reads version {newest}");
    }
    Ok(version)
}

fn read_bridge(fields: &Object) -> Result<Bridge> {
    let list = fields.required("toys", Json::list)?;
    if list.len() > MAX_TOYS {
        return Err(Flaw::ToyCount(list.len()).into());
    }
    let toys = list
        .into_iter()
        .enumerate()
        .map(|(index, toy)| read_toy(toy).map_err(|error| error.at(&format!("toys[{index}]"))))
        .collect::<Result<_>>()?;
    let capacity = fields.optional("capacity", |capacity| read_capacity(capacity.number()?))?;
    let limit = fields.optional("limit", |limit| limit.number()?.parse())?;
    Bridge::new(toys, capacity.unwrap_or(2), limit)
}

fn read_toy(json: Json) -> Result<Toy> {
    let fields = json.object()?;
    let time =
        fields.required("time", |time| Ok(Time::read(time.number()?, Time::MAX_CROSSING)?))?;
    Toy::new(&fields.required("name", Json::text)?, time)
}

fn read_cave(fields: &Object) -> Result<Cave> {
    let setting = read_setting(fields, None)?;
    let pits = fields.optional("pits", Json::squares)?.unwrap_or_default();
    let wumpus = fields.required("wumpus", Json::square)?;
    Cave::new(setting, wumpus, fields.required("gold", Json::square)?, pits)
}

/// The public part of a cave. A missing side is `usual_side`, if there is one.
pub(crate) fn read_setting(fields: &Object, usual_side: Option<usize>) -> Result<Setting> {
    let side = |field| match (fields.get(field)?, usual_side) {
        (None, Some(usual)) => Ok(usual),
        _ => fields.required(field, |side| side.count(MIN_SIDE, MAX_SIDE)),
    };
    let rules = fields.optional("rules", Json::choice)?.unwrap_or(Rules::Exercise);
    let usual = Setting::new(rules, side("rows")?, side("cols")?)?;
    let start = fields.optional("start", Json::square)?.unwrap_or(usual.start());
    let chance = fields.optional("pitChance", |chance| Ok(Chance::read(chance.number()?)?))?;
    usual.with_exact_pit_chance(chance.unwrap_or(Chance::USUAL)).with_start(start)
}

/// Reads a file of scenario JSON, allowing comments and a title line.
pub(super) async fn read_file(source: &Source<'_>, ledger: &mut Ledger<'_>) -> Result<Scenario> {
    // Blanked lines stay, so that faults keep their line numbers.
    let mut bare = String::new();
    let mut titles = 0;
    let mut is_open = false;
    for line in input::lines(source.text) {
        source.work.spend(2 * line.cost()).await;
        let text = before_comment(line.text);
        is_open |= text.trim_start().starts_with('{');
        if is_open && !text.trim().is_empty() {
            bare.push_str(text);
            ledger.mark_used(line.number);
        }
        titles += usize::from(!is_open && !text.trim().is_empty());
        if titles > 1 {
            refuse!("line {}: this is not JSON", line.number);
        }
        bare.push('\n');
    }
    let object = Json::parse(bare.trim_end()).and_then(Json::object);
    source.work.spend(bare.len()).await;
    let has = |field: &str| match &object {
        Ok(fields) => fields.keys().any(|key| key.eq_ignore_ascii_case(field)),
        Err(_) => bare.contains(&format!("\"{field}\"")),
    };
    // Other programs' JSON is for the readers of lists and pairs.
    let is_ours = has("puzzle") || (has("rows") && has("cols") && has("wumpus"));
    let lists_toys = has("toys") && bare.contains("\"name\"");
    if is_ours || lists_toys || has("edges") || has("tell") {
        ledger.weigh(Evidence::Declared, 1);
    } else if is_open && (object.is_err() || has("toys") || has("wumpus")) {
        ledger.weigh(Evidence::Fair, 1);
    }
    let fields = object?;
    let is_unknown = |key: &&str| !is_one_of(key, FIELDS) && !is_one_of(key, graph::json::FIELDS);
    let unknown = listed(fields.keys().filter(is_unknown).map(quoted), "and");
    if !unknown.is_empty() {
        ledger.note(format!("Unknown fields were dropped: {unknown}."));
    }
    source.work.spend(bare.len()).await;
    let scenario = Scenario::from_fields(&fields)?;
    ledger.weigh(Evidence::Declared, 1);
    Ok(scenario)
}

fn before_comment(line: &str) -> &str {
    let mut in_string = false;
    let mut escaped = false;
    let begins_comment = |byte: u8| {
        in_string ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        !in_string && matches!(byte, b'#' | b'%')
    };
    &line[..line.bytes().position(begins_comment).unwrap_or(line.len())]
}
