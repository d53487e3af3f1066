//! The rules as clauses, with no cleverness.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use super::*;
use crate::wumpus::world::Pose;

pub(super) struct Sat {
    solver: BasicSolver,
    setting: Setting,
    pits: Vec<Lit>,
    wumpuses: Vec<Lit>,
    /// Whether the wumpus is alive now.
    pub alive: Lit,
}

impl Sat {
    pub(super) fn rules(setting: Setting) -> Self {
        let mut solver = BasicSolver::default();
        let mut atoms = |count| {
            (0..count).map(|_| Lit::new(solver.new_var_default(), true)).collect::<Vec<_>>()
        };
        let pits = atoms(setting.size().area());
        let wumpuses = atoms(setting.size().area());
        let alive = atoms(1)[0];
        let mut sat = Self { solver, setting, pits, wumpuses: wumpuses.clone(), alive };
        sat.add(&wumpuses);
        for (index, &one) in wumpuses.iter().enumerate() {
            wumpuses[..index].iter().for_each(|&other| sat.add(&[!one, !other]));
        }
        sat.add(&[!sat.pit(setting.start())]);
        sat.add(&[!sat.wumpus(setting.start())]);
        sat
    }

    /// The rules and everything that happened in the first `steps` steps.
    pub(super) fn after(cave: &Cave, run: &Run, steps: usize) -> Self {
        let mut sat = Self::rules(cave.setting());
        sat.feel(cave.start(), cave.has_breeze(cave.start()), cave.has_stench(cave.start()));
        let mut shot = false;
        for step in &run.steps()[..steps] {
            let at = step.robot.pose.at;
            match step.action {
                Action::ShootAt(square) => sat.iff_any(!sat.alive, &[sat.wumpus(square)]),
                Action::Shoot if !shot => {
                    sat.iff_any(!sat.alive, &sat.in_line(step.robot.pose));
                    sat.add(&[sat.alive ^ step.percepts.scream]);
                }
                Action::Query(_) | Action::Forward => {
                    sat.feel(at, step.percepts.breeze, step.percepts.stench);
                    sat.add(&[!sat.pit(at)]);
                    sat.add(&[!sat.wumpus(at), if shot { !sat.alive } else { !sat.wumpus(at) }]);
                    if cave.rules() == Rules::Exercise {
                        sat.add(&[sat.wumpus(at) ^ !step.percepts.wumpus]);
                    }
                }
                _ => {}
            }
            shot |= step.action.is_shot();
        }
        if !shot {
            sat.add(&[sat.alive]);
        }
        sat
    }

    pub(super) fn pit(&self, square: Square) -> Lit {
        self.pits[self.setting.size().index(square)]
    }

    pub(super) fn wumpus(&self, square: Square) -> Lit {
        self.wumpuses[self.setting.size().index(square)]
    }

    pub(super) fn add(&mut self, clause: &[Lit]) {
        self.solver.add_clause_reuse(&mut clause.to_vec());
    }

    pub(super) fn allows(&mut self, facts: &[Lit]) -> bool {
        self.solver.solve_limited(facts) == lbool::TRUE
    }

    pub(super) fn entails(&mut self, clause: &[Lit]) -> bool {
        !self.allows(&clause.iter().map(|&literal| !literal).collect::<Vec<_>>())
    }

    pub(super) fn can_kill(&mut self, square: Square) -> bool {
        self.allows(&[self.pit(square)]) || self.allows(&[self.wumpus(square), self.alive])
    }

    pub(super) fn can_spare(&mut self, square: Square) -> bool {
        self.allows(&[!self.pit(square), !self.wumpus(square)])
            || self.allows(&[!self.pit(square), !self.alive])
    }

    /// The clauses that say whether any of `causes` holds.
    pub(super) fn percept(felt: bool, causes: Vec<Lit>) -> Vec<Vec<Lit>> {
        if felt { vec![causes] } else { causes.into_iter().map(|cause| vec![!cause]).collect() }
    }

    pub(super) fn breeze_causes(&self, at: Square) -> Vec<Lit> {
        self.setting
            .size()
            .squares()
            .filter(|square| square.distance(at) == 1)
            .map(|square| self.pit(square))
            .collect()
    }

    pub(super) fn stench_causes(&self, at: Square) -> Vec<Lit> {
        let smells = |square: &Square| {
            square.distance(at) == 1 || (*square == at && self.setting.rules() == Rules::Textbook)
        };
        self.setting.size().squares().filter(smells).map(|square| self.wumpus(square)).collect()
    }

    pub(super) fn in_line(&self, pose: Pose) -> Vec<Lit> {
        self.setting
            .size()
            .squares()
            .filter(|&square| pose.aims_at(square))
            .map(|square| self.wumpus(square))
            .collect()
    }

    fn feel(&mut self, at: Square, breeze: bool, stench: bool) {
        for clause in [
            Self::percept(breeze, self.breeze_causes(at)),
            Self::percept(stench, self.stench_causes(at)),
        ]
        .concat()
        {
            self.add(&clause);
        }
    }

    fn iff_any(&mut self, effect: Lit, causes: &[Lit]) {
        self.add(&[&[!effect], causes].concat());
        causes.iter().for_each(|&cause| self.add(&[!cause, effect]));
    }
}
