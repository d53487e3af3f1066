//! The cave that a program explores. It stays in the page, and answers one action at a time.

use std::collections::HashMap;

use super::engine::{Happening, MessageKind, Reply};
use crate::error::Result;
use crate::formats::cave::{actions, transcript};
use crate::wumpus::judge::AnswerLine;
use crate::wumpus::world::{Game, Percepts, Robot, Transition};
use crate::wumpus::{Action, Cave, Outcome, Rules, Square};

pub(super) struct Arena<'a> {
    cave: &'a Cave,
    game: Game<'a>,
    /// What Check would have read, had the program's run been pasted.
    pub entries: Vec<Result<AnswerLine>>,
    /// The lines that `grid.pl` would have printed, one for each entry.
    pub transcript: Vec<String>,
    /// A number for each state that the robot has been in, which gives away nothing else.
    states: HashMap<(Square, u8, [bool; 3]), usize>,
    has_screamed: bool,
    requests: usize,
}

impl<'a> Arena<'a> {
    pub(super) fn new(cave: &'a Cave) -> Self {
        let (entries, transcript, states) = Default::default();
        Self {
            cave,
            game: Game::new(cave),
            entries,
            transcript,
            states,
            has_screamed: false,
            requests: 0,
        }
    }

    /// A textbook run is cut off after this many.
    pub(super) fn most_actions(&self) -> usize {
        (10 * self.cave.setting().size().area()).max(1000)
    }

    pub(super) fn opening(&mut self) -> Reply {
        self.reply(self.game.percepts(self.cave.start()))
    }

    pub(super) fn answer(&mut self, happening: &Happening) -> Reply {
        let square = Square::new(happening.row.into(), happening.col.into());
        self.requests += 1;
        // The exercise's method queries each square once, so far more than that is a loop.
        let most = match self.cave.rules() {
            Rules::Exercise => 4 * self.cave.setting().size().area() + 20,
            Rules::Textbook => self.most_actions(),
        };
        match (happening.kind, self.cave.rules()) {
            _ if self.requests > most => Reply { is_over: true, ..Reply::default() },
            (MessageKind::Query, Rules::Exercise) => self.use_grid(Action::Query(square)),
            (MessageKind::Shoot, Rules::Exercise) => self.use_grid(Action::ShootAt(square)),
            (MessageKind::Act, Rules::Textbook) => self.act(&happening.text),
            _ => Reply::default(),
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
        self.entries.push(Ok(AnswerLine::Act(action, Some(step.percepts))));
        self.transcript.push(transcript::line(self.cave, &step));
        let is_alive = step.robot.outcome != Some(Outcome::Dead);
        Reply { percepts: is_alive.then(|| step.percepts.names()), ..Reply::default() }
    }

    fn act(&mut self, text: &str) -> Reply {
        let action = actions::named(text);
        self.entries.push(action.clone().map(|action| AnswerLine::Act(action, None)));
        match action.ok().and_then(|action| self.game.act(action).ok()) {
            Some(step) => self.reply(step.percepts),
            None => Reply { is_over: true, ..Reply::default() },
        }
    }

    fn reply(&mut self, percepts: Percepts) -> Reply {
        let Robot { pose, has_arrow, has_gold, outcome, .. } = self.game.robot();
        self.has_screamed |= percepts.scream;
        let key = (pose.at, pose.heading as u8, [has_arrow, has_gold, self.has_screamed]);
        let next = self.states.len();
        let state = *self.states.entry(key).or_insert(next);
        Reply { percepts: Some(percepts.names()), state, is_over: outcome.is_some() }
    }
}
