//! The cave that a program explores. It stays in the page, and answers one action at a time.

use std::collections::HashMap;

use super::engine::{Foreseen, Happening, MessageKind, Reply};
use super::simulator::Simulator;
use crate::error::Result;
use crate::formats::cave::{actions, transcript};
use crate::named::Named;
use crate::text::{self, mistakes};
use crate::wumpus::judge::AnswerLine;
use crate::wumpus::world::{Game, Percepts, Robot, Transition};
use crate::wumpus::{Action, Cave, Outcome, Rules, Run, Square};

/// What a program did in a cave.
#[derive(Default)]
pub(super) struct Explored {
    /// What Check would have read, had the program's run been pasted.
    pub entries: Vec<Result<AnswerLine>>,
    /// The lines that `grid.pl` would have printed, one for each entry.
    pub transcript: Vec<String>,
    /// Under textbook rules, as the program's own simulator counts it.
    pub score: Option<i32>,
    /// Why that is not the textbook's.
    pub remark: Option<String>,
}

pub(super) struct Arena<'a> {
    cave: &'a Cave,
    game: Game<'a>,
    run: Run,
    simulator: Simulator,
    explored: Explored,
    /// A number for each state that the robot has been in, which gives away nothing else.
    states: HashMap<State, usize>,
    has_screamed: bool,
    turns: usize,
    /// What the agent gave in each turn that it gave no action.
    idling: Vec<String>,
}

impl<'a> Arena<'a> {
    pub(super) fn new(cave: &'a Cave) -> Self {
        let game = Game::new(cave);
        Self {
            cave,
            run: Run::new(cave),
            simulator: Simulator::default(),
            explored: Explored::default(),
            states: HashMap::from([(state_of(&game, false), 0)]),
            game,
            has_screamed: false,
            turns: 0,
            idling: Vec::new(),
        }
    }

    pub(super) fn opening(&mut self) -> Reply {
        self.reply(self.game.percepts(self.cave.start()))
    }

    pub(super) fn foreseen(&self) -> Option<Foreseen> {
        let (rows, cols) = self.cave.size();
        let felt =
            |square| (!self.cave.pit_set().has(square)).then(|| bits(self.game.percepts(square)));
        let row = |row| (0..cols).map(|col| felt(Square::new(row, col))).collect();
        let wumpus = [self.cave.wumpus().row, self.cave.wumpus().col];
        (self.cave.rules() == Rules::Exercise)
            .then(|| Foreseen { percepts: (0..rows).map(row).collect(), wumpus })
    }

    pub(super) fn play_as(&mut self, simulator: &str) {
        if self.turns == 0 {
            self.simulator = Simulator::named(simulator).unwrap_or_default();
        }
    }

    pub(super) fn answer(&mut self, happening: Happening) -> Reply {
        let square = Square::new(happening.row.into(), happening.col.into());
        if self.turns_left() == 0 {
            return self.ended();
        }
        self.turns += 1;
        match (happening.kind, self.cave.rules()) {
            (MessageKind::Query, Rules::Exercise) => self.use_grid(Action::Query(square)),
            (MessageKind::Shoot, Rules::Exercise) => self.use_grid(Action::ShootAt(square)),
            (MessageKind::Act, Rules::Textbook) => self.act(&happening.text),
            (MessageKind::Idle, Rules::Textbook) => {
                self.idling.push(happening.text);
                self.reply(self.game.percepts(self.game.robot().pose.at))
            }
            _ => Reply::default(),
        }
    }

    pub(super) fn steps(&self) -> usize {
        self.explored.entries.len()
    }

    pub(super) fn close(self) -> Explored {
        let score = (self.cave.rules() == Rules::Textbook).then(|| self.score());
        let idling = self.idling.first().map(|first| (&**first, self.idling.len()));
        let own = score.filter(|&score| idling.is_some() || score != self.game.robot().score);
        Explored { score, remark: own.map(|own| mistakes::own_score(own, idling)), ..self.explored }
    }

    pub(super) fn sketch(&self) -> String {
        text::cave::sketch::of(&self.run)
    }

    fn score(&self) -> i32 {
        self.simulator.score(self.game.robot(), self.idling.len())
    }

    fn turns_left(&self) -> usize {
        let size = self.cave.setting().size();
        match self.cave.rules() {
            // The exercise's method queries each square once, so far more than that is a loop.
            Rules::Exercise => (4 * size.area() + 20).saturating_sub(self.turns),
            Rules::Textbook if self.game.robot().outcome.is_some() => 0,
            Rules::Textbook => self.simulator.turns_left(self.turns, self.score(), size),
        }
    }

    /// As in `grid.pl`: off the grid, with no arrow or after a death, it just fails.
    fn use_grid(&mut self, action: Action) -> Reply {
        let robot = self.game.robot();
        let inside = action.square().filter(|&square| self.cave.setting().size().contains(square));
        let step = match (self.game.act(action), inside) {
            (Ok(step), _) => step,
            // The game ends on the gold, but the program may not have noticed.
            (Err(_), Some(square)) if robot.outcome == Some(Outcome::Gold) => {
                Transition { action, waste: None, percepts: self.game.percepts(square), robot }
            }
            _ => return Reply::default(),
        };
        self.explored.entries.push(Ok(AnswerLine::Act(action, Some(step.percepts))));
        self.explored.transcript.push(transcript::line(self.cave, &step));
        self.run.push(step);
        let is_alive = step.robot.outcome != Some(Outcome::Dead);
        let percepts = is_alive.then(|| bits(step.percepts));
        Reply { percepts, spare: self.turns_left(), ..Reply::default() }
    }

    fn act(&mut self, text: &str) -> Reply {
        let action = actions::named(text);
        self.explored.entries.push(action.clone().map(|action| AnswerLine::Act(action, None)));
        let Some(step) = action.ok().and_then(|action| self.game.act(action).ok()) else {
            return self.ended();
        };
        self.run.push(step);
        self.reply(step.percepts)
    }

    fn ended(&self) -> Reply {
        Reply { is_over: true, score: self.score(), ..Reply::default() }
    }

    fn reply(&mut self, percepts: Percepts) -> Reply {
        self.has_screamed |= percepts.scream;
        let key = state_of(&self.game, self.has_screamed);
        let next = self.states.len();
        let state = *self.states.entry(key).or_insert(next);
        // The last turn is always asked for, so that its reply has the score.
        let Some(spare) = self.turns_left().checked_sub(1) else { return self.ended() };
        Reply { percepts: Some(bits(percepts)), state, spare, is_over: false, score: self.score() }
    }
}

type State = (Square, u8, [bool; 3]);

fn state_of(game: &Game, has_screamed: bool) -> State {
    let Robot { pose, has_arrow, has_gold, .. } = game.robot();
    (pose.at, pose.heading as u8, [has_arrow, has_gold, has_screamed])
}

fn bits(Percepts { stench, breeze, glitter, bump, scream, wumpus }: Percepts) -> u8 {
    let felt = [stench, breeze, glitter, bump, scream, wumpus];
    felt.into_iter().rev().fold(0, |bits, is_felt| 2 * bits + u8::from(is_felt))
}
