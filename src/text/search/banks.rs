//! The bridge as a search problem, with short names for its states and moves.

use std::rc::Rc;

use crate::bridge::problem::heuristic::Heuristic;
use crate::bridge::problem::{Problem, START};
use crate::bridge::rules::Side;
use crate::text::bridge::marks;
use crate::text::words::{grouped, listed};

pub(crate) struct Banks {
    pub problem: Rc<Problem>,
    pub heuristic: Option<Heuristic>,
    /// What stands for each toy. No two are alike.
    pub marks: Vec<String>,
}

impl Banks {
    pub(super) fn new(problem: Rc<Problem>, heuristic: Option<Heuristic>) -> Self {
        Self { marks: marks(&problem.bridge), problem, heuristic }
    }

    /// `R H | B W •`: who is on each bank, and which has the torch.
    pub(super) fn state(&self, state: usize) -> String {
        let [left, right] = self.problem.banks(state).map(|bank| self.marks_of(&bank));
        let parts = match self.problem.positions[state].torch {
            Side::Left => ["•", &left, "|", &right],
            Side::Right => [&left, "|", &right, "•"],
        };
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\u{a0}")
    }

    pub(super) fn spoken(&self, state: usize) -> String {
        let [left, right] = self.problem.banks(state).map(|bank| match &bank[..] {
            [] => "nobody".into(),
            toys => self.names(toys),
        });
        let torch =
            if self.problem.positions[state].torch == Side::Left { "left" } else { "right" };
        format!("{left} on the left, {right} on the right, torch on the {torch}")
    }

    /// In brackets, so that it stands apart in a sentence.
    pub(super) fn named(&self, state: usize) -> String {
        format!("[{}]", self.state(state))
    }

    /// `B W → 10`: who crosses, which way, and how long it takes.
    pub(crate) fn crossing(&self, from: usize, to: usize) -> String {
        let group = self.problem.group(from, to);
        let arrow = if self.problem.positions[from].torch == Side::Left { '→' } else { '←' };
        format!("{} {arrow} {}", self.marks_of(&group), self.problem.bridge.pace(&group))
    }

    pub(super) fn statement(&self) -> [(&'static str, String); 4] {
        let Problem { bridge, positions, .. } = &*self.problem;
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
            ("Goal", format!("From {} to {}.", self.named(START), self.named(self.problem.goal()))),
            (
                "Cost",
                "A crossing costs its slowest toy's time. A node's g is the sum so far.".into(),
            ),
        ]
    }

    /// `B is Buzz (5), W is Woody (10)`.
    fn toys(&self) -> String {
        let toys = self.problem.bridge.toys().iter().zip(&self.marks);
        let toys = toys.map(|(toy, mark)| format!("{mark} is {} ({})", toy.name(), toy.time()));
        toys.collect::<Vec<_>>().join(", ")
    }

    /// How to read a state.
    pub(super) fn legend(&self) -> String {
        format!("A state is left bank | right bank, with • for the torch. {}.", self.toys())
    }

    pub(super) fn names(&self, toys: &[usize]) -> String {
        listed(toys.iter().map(|&toy| self.problem.bridge.toys()[toy].name()), "and")
    }

    fn marks_of(&self, toys: &[usize]) -> String {
        toys.iter().map(|&toy| self.marks[toy].as_str()).collect::<Vec<_>>().join("\u{a0}")
    }
}
