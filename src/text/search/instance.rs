//! A problem, with short names for its states, moves and figures.

use std::rc::Rc;

use crate::bridge::Time;
use crate::bridge::problem::Problem;
use crate::bridge::problem::heuristic::Heuristic;
use crate::bridge::rules::Side;
use crate::search::{Algorithm, Estimate, Node};
use crate::text::bridge::marks;
use crate::text::words::{grouped, listed};

const ORDER: &str = "Ties go to the oldest node, but in A* first to the least h. The goal counts \
    when it is taken from the frontier. A black badge gives a node's turn to be expanded, and +9 \
    stands for nine nodes that are folded away.";

pub(crate) fn cost(thousandths: u64) -> String {
    Time::from_thousandths(thousandths).to_string()
}

pub(crate) struct Instance {
    pub problem: Rc<Problem>,
    pub heuristic: Option<Heuristic>,
    /// What stands for each toy. No two are alike.
    pub marks: Vec<String>,
}

impl Instance {
    pub(crate) fn new(problem: Rc<Problem>, heuristic: Option<Heuristic>) -> Self {
        Self { marks: marks(&problem.bridge), problem, heuristic }
    }

    pub(crate) fn estimates(&self) -> &[Estimate] {
        self.heuristic.as_ref().map_or(&[], |heuristic| &heuristic.estimates)
    }

    /// `R H | B W •`: who is on each bank, and which has the torch.
    pub(crate) fn state(&self, state: usize) -> String {
        let [left, right] = self.problem.banks(state).map(|bank| self.marks_of(&bank));
        let parts = match self.problem.positions[state].torch {
            Side::Left => ["•", &left, "|", &right],
            Side::Right => [&left, "|", &right, "•"],
        };
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\u{a0}")
    }

    /// In brackets, so that it stands apart in a sentence.
    pub(crate) fn named(&self, state: usize) -> String {
        format!("[{}]", self.state(state))
    }

    /// `B W → 10`: who crosses, which way, and how long it takes.
    pub(crate) fn crossing(&self, from: usize, to: usize) -> String {
        let group = self.problem.group(from, to);
        let arrow = if self.problem.positions[from].torch == Side::Left { '→' } else { '←' };
        format!("{} {arrow} {}", self.marks_of(&group), self.problem.bridge.pace(&group))
    }

    /// With an ellipsis if it has more than three decimals.
    pub(crate) fn estimate(&self, Estimate { whole, leftover }: Estimate) -> String {
        let sign = if whole < 0 { "−" } else { "" };
        let more = if leftover > 0 { "…" } else { "" };
        let size = whole.unsigned_abs() - u64::from(whole < 0 && leftover > 0);
        match more {
            "" => format!("{sign}{}", cost(size)),
            _ => format!("{sign}{}.{:03}{more}", size / 1000, size % 1000),
        }
    }

    /// `h 50`, if there is a heuristic.
    pub(crate) fn estimate_of(&self, state: usize) -> Option<String> {
        Some(format!("h\u{a0}{}", self.estimate(*self.estimates().get(state)?)))
    }

    /// Only those that `algorithm` goes by, each with its name.
    pub(crate) fn figures(&self, algorithm: Algorithm, node: &Node) -> Vec<(&'static str, String)> {
        let h = self.estimates().get(node.state).copied().unwrap_or_default();
        let g = ("g", cost(node.g));
        match algorithm {
            Algorithm::AStar | Algorithm::IdaStar => {
                vec![g, ("h", self.estimate(h)), ("f", self.estimate(h.plus(node.g)))]
            }
            Algorithm::Greedy => vec![g, ("h", self.estimate(h))],
            Algorithm::UniformCost => vec![g],
            _ => vec![g, ("depth", node.depth.to_string())],
        }
    }

    /// `g 10, h 50, f 60`.
    pub(crate) fn figures_in_line(&self, algorithm: Algorithm, node: &Node, joint: &str) -> String {
        let figures = self
            .figures(algorithm, node)
            .into_iter()
            .map(|(name, value)| format!("{name}\u{a0}{value}"));
        figures.collect::<Vec<_>>().join(joint)
    }

    pub(crate) fn statement(&self) -> [(&'static str, String); 5] {
        let Problem { bridge, positions, space, .. } = &*self.problem;
        let over = match bridge.capacity().min(bridge.toys().len()) {
            1 => "The toy crosses".into(),
            2 => "Two toys cross".into(),
            most => format!("From 2 to {most} toys cross"),
        };
        let states = format!(
            "Who is on each bank, and the torch's side, •. Of the {} such states, the start \
             reaches {}. {}.",
            grouped(2 << bridge.toys().len()),
            grouped(positions.len()),
            self.toys()
        );
        [
            ("States", states),
            ("Actions", format!("{over} with the torch, or one brings it back.")),
            ("Goal", format!("From {} to {}.", self.named(0), self.named(space.goal()))),
            (
                "Cost",
                "A crossing costs its slowest toy's time. A node's g is the sum so far.".into(),
            ),
            ("Order", ORDER.into()),
        ]
    }

    /// `B is Buzz (5), W is Woody (10)`.
    fn toys(&self) -> String {
        let toys = self.problem.bridge.toys().iter().zip(&self.marks);
        let toys = toys.map(|(toy, mark)| format!("{mark} is {} ({})", toy.name(), toy.time()));
        toys.collect::<Vec<_>>().join(", ")
    }

    /// How to read a state.
    pub(crate) fn legend(&self) -> String {
        format!("A state is left bank | right bank, with • for the torch. {}.", self.toys())
    }

    pub(super) fn names(&self, toys: &[usize]) -> String {
        listed(toys.iter().map(|&toy| self.problem.bridge.toys()[toy].name()), "and")
    }

    fn marks_of(&self, toys: &[usize]) -> String {
        toys.iter().map(|&toy| self.marks[toy].as_str()).collect::<Vec<_>>().join("\u{a0}")
    }
}
