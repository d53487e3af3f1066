//! Sets of models as binary decision diagrams, which can be weighed without being listed.
//!
//! Variables are numbered, and tested in that order. Equal sets are the same [`Node`].

use std::collections::HashMap;

use super::{PastBudget, Sentence, Symbol};

/// A set of models. Those of a lower number were made earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node(u32);

impl Node {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(1);

    pub(crate) fn constant(value: bool) -> Self {
        Self(value.into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Test {
    variable: u32,
    /// Where false and true lead.
    next: [Node; 2],
}

pub(crate) struct Bdd {
    tests: Vec<Test>,
    nodes: HashMap<Test, Node>,
    choices: HashMap<[Node; 3], Node>,
    budget: usize,
}

impl Bdd {
    pub(crate) fn new(budget: usize) -> Self {
        let leaf = |node| Test { variable: u32::MAX, next: [node; 2] };
        let tests = vec![leaf(Node::NONE), leaf(Node::ALL)];
        Self { tests, nodes: HashMap::new(), choices: HashMap::new(), budget }
    }

    /// How much of the budget has gone.
    pub(crate) fn effort(&self) -> usize {
        self.choices.len()
    }

    pub(crate) fn variable(&mut self, variable: usize) -> Node {
        self.node(Test { variable: variable as u32, next: [Node::NONE, Node::ALL] })
    }

    pub(crate) fn and(&mut self, left: Node, right: Node) -> Result<Node, PastBudget> {
        self.choose(left, right, Node::NONE)
    }

    pub(crate) fn or(&mut self, left: Node, right: Node) -> Result<Node, PastBudget> {
        self.choose(left, Node::ALL, right)
    }

    pub(crate) fn not(&mut self, node: Node) -> Result<Node, PastBudget> {
        self.choose(node, Node::NONE, Node::ALL)
    }

    /// The models of `sentence`, given those of each symbol.
    pub(crate) fn models(
        &mut self,
        sentence: &Sentence,
        of_symbol: &dyn Fn(&mut Self, Symbol) -> Result<Node, PastBudget>,
    ) -> Result<Node, PastBudget> {
        let mut parts = Vec::new();
        for part in sentence.parts() {
            parts.push(self.models(part, of_symbol)?);
        }
        // Later parts tend to have later variables, and it is cheapest to build from the bottom.
        let mut from_last = parts.iter().rev();
        match sentence {
            &Sentence::Symbol(symbol) => of_symbol(self, symbol),
            Sentence::Not(_) => self.not(parts[0]),
            Sentence::And(_) => from_last.try_fold(Node::ALL, |rest, &part| self.and(part, rest)),
            Sentence::Or(_) => from_last.try_fold(Node::NONE, |rest, &part| self.or(part, rest)),
            Sentence::Implies(_) => self.choose(parts[0], parts[1], Node::ALL),
            Sentence::Iff(_) => {
                let otherwise = self.not(parts[1])?;
                self.choose(parts[0], parts[1], otherwise)
            }
        }
    }

    /// If `condition`, `then`, or else `otherwise`. Every connective is a case of this.
    pub(crate) fn choose(
        &mut self,
        condition: Node,
        then: Node,
        otherwise: Node,
    ) -> Result<Node, PastBudget> {
        let key = [condition, then, otherwise];
        match key {
            [Node::ALL, chosen, _] | [Node::NONE, _, chosen] | [chosen, Node::ALL, Node::NONE] => {
                return Ok(chosen);
            }
            _ if then == otherwise => return Ok(then),
            _ if self.effort() > self.budget => return Err(PastBudget),
            _ => {}
        }
        if let Some(&known) = self.choices.get(&key) {
            return Ok(known);
        }
        let variable =
            key.iter().fold(u32::MAX, |first, &node| first.min(self.test(node).variable));
        let mut next = [Node::NONE; 2];
        for value in [false, true] {
            let [condition, then, otherwise] =
                key.map(|node| self.given(node, variable as usize, value));
            next[usize::from(value)] = self.choose(condition, then, otherwise)?;
        }
        let node = self.node(Test { variable, next });
        self.choices.insert(key, node);
        Ok(node)
    }

    /// What is left of `node` once `variable` has this value. Earlier ones must be decided already.
    pub(crate) fn given(&self, node: Node, variable: usize, value: bool) -> Node {
        let test = self.test(node);
        if test.variable as usize == variable { test.next[usize::from(value)] } else { node }
    }

    /// How likely each set is, if each variable is true with this `chance`.
    pub(crate) fn weights(&self, chance: f64) -> Weights {
        let if_false = (-chance).ln_1p();
        let if_true = chance.ln();
        let mut logs = vec![f64::NEG_INFINITY, 0.0];
        for test in &self.tests[2..] {
            let [low, high] = test.next.map(|node| logs[node.0 as usize]);
            logs.push(log_sum(if_false + low, if_true + high));
        }
        Weights(logs)
    }

    fn test(&self, node: Node) -> Test {
        self.tests[node.0 as usize]
    }

    fn node(&mut self, test: Test) -> Node {
        if test.next[0] == test.next[1] {
            return test.next[0];
        }
        *self.nodes.entry(test).or_insert_with(|| {
            self.tests.push(test);
            Node(self.tests.len() as u32 - 1)
        })
    }
}

/// They are logarithms, since a product over a thousand variables would underflow.
pub(crate) struct Weights(Vec<f64>);

impl Weights {
    pub(crate) fn log(&self, node: Node) -> f64 {
        self.0[node.0 as usize]
    }
}

/// The logarithm of a sum, from those of its terms.
pub(crate) fn log_sum(first: f64, second: f64) -> f64 {
    let larger = first.max(second);
    let smaller = first.min(second);
    if smaller == f64::NEG_INFINITY { larger } else { larger + (smaller - larger).exp().ln_1p() }
}
