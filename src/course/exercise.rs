//! What a program is asked to do, and the text that it starts from.

use strum::{IntoStaticStr, VariantArray};

use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::program::Language;
use crate::formats::scenario::PuzzleKind;
use crate::text::wants;
use crate::wumpus::Rules;

pub(crate) const ZURG_EXAMPLE: &str = include_str!("starters/zurg.pl");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Exercise {
    BridgeInProlog,
    BridgeInPython,
    SearchInProlog,
    AgentInProlog,
    AgentInPython,
    GraphInProlog,
    GraphInPython,
}

impl Exercise {
    /// The exercise that `scenario` sets: in the `wanted` language, if it has one in that.
    pub(crate) fn nearest(scenario: &Scenario, wanted: Language) -> Self {
        match scenario {
            Scenario::Bridge(_) | Scenario::Sentences(_) => Self::on_bridge(wanted),
            Scenario::Cave(cave) => Self::in_cave(cave.rules(), wanted),
            Scenario::Graph(_) => Self::on_graph(wanted),
        }
    }

    pub(crate) fn on_bridge(language: Language) -> Self {
        match language {
            Language::Prolog => Self::BridgeInProlog,
            Language::Python => Self::BridgeInPython,
        }
    }

    pub(crate) fn on_graph(language: Language) -> Self {
        match language {
            Language::Prolog => Self::GraphInProlog,
            Language::Python => Self::GraphInPython,
        }
    }

    pub(crate) fn puzzle(self) -> PuzzleKind {
        match self {
            Self::BridgeInProlog | Self::BridgeInPython => PuzzleKind::Bridge,
            Self::SearchInProlog | Self::AgentInProlog | Self::AgentInPython => PuzzleKind::Wumpus,
            Self::GraphInProlog | Self::GraphInPython => PuzzleKind::Graph,
        }
    }

    pub(crate) fn in_cave(rules: Rules, wanted: Language) -> Self {
        match (rules, wanted) {
            (Rules::Exercise, _) => Self::SearchInProlog,
            (Rules::Textbook, Language::Prolog) => Self::AgentInProlog,
            (Rules::Textbook, Language::Python) => Self::AgentInPython,
        }
    }

    /// The rules of its cave, if it is in one.
    pub(crate) fn rules(self) -> Option<Rules> {
        match self {
            Self::SearchInProlog => Some(Rules::Exercise),
            Self::AgentInProlog | Self::AgentInPython => Some(Rules::Textbook),
            _ => None,
        }
    }

    pub(crate) fn of(scenario: &Scenario, language: Language) -> Result<Self> {
        let exercise = Self::nearest(scenario, language);
        if exercise.language() != language {
            refuse!("language: a cave with exercise rules takes only a Prolog program");
        }
        Ok(exercise)
    }

    pub(crate) fn language(self) -> Language {
        match self {
            Self::BridgeInPython | Self::AgentInPython | Self::GraphInPython => Language::Python,
            _ => Language::Prolog,
        }
    }

    /// It runs, and does not solve the puzzle.
    pub(crate) fn starter(self) -> &'static str {
        match self {
            Self::BridgeInProlog => include_str!("starters/moves.pl"),
            Self::BridgeInPython => include_str!("starters/solve.py"),
            Self::SearchInProlog => include_str!("starters/search.pl"),
            Self::AgentInProlog => include_str!("starters/agent.pl"),
            Self::AgentInPython => include_str!("starters/agent.py"),
            Self::GraphInProlog => include_str!("starters/path.pl"),
            Self::GraphInPython => include_str!("starters/search.py"),
        }
    }

    /// What to write, for a program that has nothing to run.
    pub(super) fn wants(self) -> &'static str {
        match self {
            Self::BridgeInProlog => wants::BRIDGE_IN_PROLOG,
            Self::BridgeInPython => wants::BRIDGE_IN_PYTHON,
            Self::SearchInProlog => wants::SEARCH_IN_PROLOG,
            Self::AgentInProlog => wants::AGENT_IN_PROLOG,
            Self::AgentInPython => wants::AGENT_IN_PYTHON,
            Self::GraphInProlog => wants::GRAPH_IN_PROLOG,
            Self::GraphInPython => wants::GRAPH_IN_PYTHON,
        }
    }

    /// How the line begins that defines what it asks for, without spaces, and the surest first.
    pub(super) fn entry_marks(self) -> &'static [&'static str] {
        match self {
            Self::BridgeInProlog => &["moves("],
            Self::BridgeInPython => &["defsolve("],
            Self::SearchInProlog => &["search("],
            Self::AgentInProlog => &["run_agent("],
            Self::AgentInPython => &["classMyAI", "defPyAgent_Process", "classAgent"],
            Self::GraphInProlog => &["path("],
            Self::GraphInPython => &["defsearch("],
        }
    }

    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::BridgeInProlog => "moves.pl",
            Self::BridgeInPython => "solve.py",
            Self::SearchInProlog => "search.pl",
            Self::AgentInProlog => "agent.pl",
            Self::AgentInPython => "agent.py",
            Self::GraphInProlog => "path.pl",
            Self::GraphInPython => "search.py",
        }
    }
}
