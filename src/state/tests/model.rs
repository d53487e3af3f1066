//! Seeded random use of three tabs, with the store answering whenever it likes.
//!
//! Each edit adds a word of its own and removes nothing. So the model is a list of words: every one
//! that was acknowledged must end in its record, or else in a version that a clash points to.

use std::collections::BTreeSet;

use super::browser::{Browser, Tab};
use super::tabs::handed_in;
use super::*;
use crate::formats::student::Student;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::state::code::CodeAction;
use crate::state::desk::{self, DeskAction, Edit};
use crate::state::record::{Cause, Record};
use crate::state::store::Failure;
use crate::state::stored::record::{write_record, write_version};
use crate::wumpus::world::Dice;

/// Two tasks that are answered by typing, and quick to set.
fn homework() -> Worksheet {
    let unvaried = |index: usize| crate::formats::worksheet::Step {
        vary: false,
        ..(*week_3().steps[index]).clone()
    };
    Worksheet { steps: vec![unvaried(CHANCE).into(), unvaried(HEURISTIC).into()], ..week_3() }
}

/// How far a tab's job has got.
enum Flight {
    Idle,
    Asked(StoreJob),
    Answered(News),
}

struct Window {
    tab: Tab,
    flight: Flight,
    /// The words that it has yet to say are stored.
    unacknowledged: Vec<String>,
    history: Vec<String>,
}

struct Trial {
    browser: Rc<Browser>,
    homework: Rc<Worksheet>,
    dice: Dice,
    words: usize,
    acknowledged: Vec<String>,
}

impl Trial {
    fn new(seed: u64, homework: &Rc<Worksheet>) -> Self {
        let browser = Browser::new();
        browser.at_desk().send(DeskAction::Import(homework.clone()));
        Self {
            browser,
            homework: homework.clone(),
            dice: Dice::new(seed),
            words: 0,
            acknowledged: Vec::new(),
        }
    }

    fn window(&self, session: Session) -> Window {
        Window {
            tab: self.browser.load(session),
            flight: Flight::Idle,
            unacknowledged: vec![],
            history: vec![],
        }
    }

    fn new_window(&self) -> Window {
        self.window(opened(&zurg(), r#"{"mode": "code"}"#))
    }

    fn go_somewhere(&mut self, Window { tab, history, .. }: &mut Window) {
        history.push(tab.save());
        let student = Student::new("s1").ok();
        match self.dice.below(3) {
            0 => tab.act(DeskAction::Show(desk::Tab::Steps)),
            1 => tab.act(Attempt { student, ..Attempt::new(self.homework.clone()) }),
            _ => tab.act(Action::Load(zurg().into(), Some(view(r#"{"mode": "code"}"#).into()))),
        }
    }

    /// Only where the page would show a box to type in.
    fn edit(&mut self, Window { tab, unacknowledged, .. }: &mut Window) {
        self.words += 1;
        let word = format!("<{}>", self.words);
        let with_word = |text: &str| Rc::from(format!("{text}{word}"));
        tab.assign();
        let action: Action = match tab.screen.clone() {
            Screen::Desk(_) if tab.desk.is_read => {
                tab.act(DeskAction::Choose(self.dice.below(tab.desk.worksheet.steps.len().max(1))));
                match (self.dice.below(5), tab.desk.step().cloned()) {
                    (_, None) => return,
                    (0, _) => handed_in(&word).into(),
                    (1, Some(step)) => Edit::Then(with_word(&step.then)).into(),
                    (2, _) => return tab.act(DeskAction::Duplicate),
                    (_, Some(step)) => Edit::Text(with_word(&step.text)).into(),
                }
            }
            Screen::Worksheet(open) if open.attempt.assigned.is_some() => {
                tab.act(AttemptAction::GoTo(self.dice.below(2)));
                AttemptAction::typed(with_word(&tab.seat().entry().text())).into()
            }
            Screen::Puzzles if tab.open_program().is_read => {
                CodeAction::Edit(with_word(&tab.source())).into()
            }
            _ => return,
        };
        tab.act(action);
        unacknowledged.push(word);
    }

    fn advance(&mut self, window: &mut Window) {
        window.flight = match std::mem::replace(&mut window.flight, Flight::Idle) {
            Flight::Idle => {
                window.tab.take_job(&BTreeSet::new()).map_or(Flight::Idle, Flight::Asked)
            }
            Flight::Asked(job) => Flight::Answered(window.tab.run(job)),
            Flight::Answered(news) => {
                window.tab.act(Action::Store(news));
                Flight::Idle
            }
        };
        if window.tab.library.is_all_stored() {
            self.acknowledged.append(&mut window.unacknowledged);
        }
    }

    /// A tab that closes in good order answers for all that was typed in it.
    fn close(&mut self, window: &mut Window) -> String {
        self.acknowledged.append(&mut window.unacknowledged);
        window.tab.close()
    }

    fn take_turn(&mut self, window: &mut Window) {
        match self.dice.below(100) {
            0..22 => self.edit(window),
            22..27 => self.go_somewhere(window),
            27..29 => _ = window.history.pop().map(|saved| window.tab.go_back(&saved)),
            29..31 => {
                let saved = self.close(window);
                let history = std::mem::take(&mut window.history);
                *window = Window { history, ..self.window(Session::from_saved(&saved).unwrap()) };
            }
            31 => {
                self.close(window);
                *window = self.new_window();
            }
            32 => self
                .browser
                .failure
                .set([Some(Failure::Full), Some(Failure::Refused)][self.dice.below(2)]),
            33..36 => self.browser.failure.set(None),
            _ => self.advance(window),
        }
    }

    /// Gives how many words are in a record, and how many only in a version.
    fn check(mut self, mut windows: Vec<Window>) -> [usize; 2] {
        self.browser.failure.set(None);
        for index in (0..3).flat_map(|_| 0..windows.len()).collect::<Vec<_>>() {
            let window = &mut windows[index];
            while !matches!(window.flight, Flight::Idle) {
                self.advance(window);
            }
            // As when it comes back into sight.
            window.tab.send(Action::Store(News::Changed(String::new())));
            self.acknowledged.append(&mut window.unacknowledged);
        }
        let library = &self.browser.audit().library;
        let written = |record: &Record| write_record(record, 0);
        for Window { tab, .. } in &windows {
            assert!(tab.library.is_all_stored());
            for record in tab.library.records() {
                assert_eq!(
                    Some(written(record)),
                    library.record(&record.content.address()).map(written)
                );
            }
        }
        let present = String::from_iter(library.records().into_iter().map(written));
        let clashed = library.records().into_iter().filter(|record| record.has_clash);
        let sides = clashed.flat_map(|record| library.versions(&record.content.address()));
        let set_aside =
            String::from_iter(sides.filter(|side| side.cause == Cause::Clash).map(write_version));
        let missing =
            Vec::from_iter(self.acknowledged.iter().filter(|word| !present.contains(*word)));
        assert_eq!(missing.iter().find(|word| !set_aside.contains(**word)), None, "it is lost");
        [self.acknowledged.len() - missing.len(), missing.len()]
    }
}

#[test]
fn every_acknowledged_edit_is_there_whatever_the_tabs_and_the_store_do() {
    let homework = homework().into();
    let mut totals = [0, 0];
    for seed in 0..100 {
        println!("seed {seed}");
        let mut trial = Trial::new(seed, &homework);
        let mut windows = Vec::from_iter((0..2 + seed % 2).map(|_| trial.new_window()));
        for _ in 0..500 {
            let turn = trial.dice.below(windows.len());
            trial.take_turn(&mut windows[turn]);
        }
        let [present, clashed] = trial.check(windows);
        totals = [totals[0] + present, totals[1] + clashed];
    }
    assert!(totals[0] > 2000 && totals[1] > 200, "too little was tried: {totals:?}");
}

#[test]
fn tabs_that_are_used_in_turn_never_clash() {
    let homework = homework().into();
    for seed in 0..20 {
        let mut trial = Trial::new(seed, &homework);
        let mut windows = Vec::from_iter((0..3).map(|_| trial.new_window()));
        for _ in 0..60 {
            let window = &mut windows[trial.dice.below(3)];
            match trial.dice.below(4) {
                0 => trial.go_somewhere(window),
                1 => _ = window.history.pop().map(|saved| window.tab.go_back(&saved)),
                _ => {}
            }
            window.tab.settle();
            trial.edit(window);
            if trial.dice.below(3) == 0 { window.tab.reload() } else { window.tab.settle() }
        }
        let [present, clashed] = trial.check(windows);
        assert!(present > 30 && clashed == 0, "seed {seed}: {present} and {clashed}");
    }
}
