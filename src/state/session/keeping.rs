//! Between the screens and the library: what each needs of it, and My work.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Screen, Session};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::view::Mode;
use crate::state::action::Action;
use crate::state::attempt::{Attempt, AttemptAction, Identity};
use crate::state::cave::CaveAction;
use crate::state::desk::DeskAction;
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::library::{Library, versions_of};
use crate::state::my_work::{MyWork, MyWorkAction, can_erase, can_open};
use crate::state::notice::Notice;
use crate::state::record::{
    Address, CLASSES, Class, Content, OwnProgram, PROGRAMS, PROGRESS, Record, Unreadable,
    WORKSHEETS,
};
use crate::state::store::StoreJob;
use crate::state::stored::file::SavedWork;
use crate::text::words::{counted, sentence};

const MERGED: &str = "The class is open, with the marks from the file and any that were here.";

impl Session {
    /// For the first session of a visit. `seed` must differ from every other visit's.
    pub(crate) fn begin_visit(self, seed: u64) -> Self {
        self.following(&Self { library: Library::new(seed), ..Self::default() })
    }

    /// Back and a new link change the screen. The library and the marks go on from `earlier`.
    pub(crate) fn following(mut self, earlier: &Self) -> Self {
        let own = std::mem::replace(&mut self.library, earlier.library.clone());
        self.library.take_in(own.unsent());
        own.unreadable().for_each(|unreadable| self.library.leave_alone(unreadable.clone()));
        Rc::make_mut(&mut self.desk).marking.marked = earlier.desk.marking.marked.clone();
        self.follow_library();
        self
    }

    /// Those that are `resting` have only just been written, and wait.
    pub(crate) fn next_job(&self, resting: &BTreeSet<Address>) -> Option<StoreJob> {
        self.library.next_job(&self.wanted(), resting)
    }

    /// The records on show that were changed in two places at once.
    pub(crate) fn clashes(&self) -> Vec<&Record> {
        let records =
            self.on_show().into_iter().filter_map(|address| self.library.record(&address));
        records.filter(|record| record.has_clash).collect()
    }

    /// What would have been on this screen, had it been readable.
    pub(crate) fn unreadable_here(&self) -> Vec<&Unreadable> {
        let mut prefixes = Vec::from_iter(self.on_show().iter().map(Address::to_string));
        match self.screen {
            Screen::Desk(_) => prefixes.push(WORKSHEETS.into()),
            Screen::Puzzles if self.own_board.mode == Mode::Code => prefixes.push(PROGRAMS.into()),
            _ => {}
        }
        let is_here = |one: &&Unreadable| prefixes.iter().any(|prefix| one.key.starts_with(prefix));
        self.library.unreadable().filter(is_here).collect()
    }

    /// Has each screen show what the library now holds.
    pub(super) fn follow_library(&mut self) {
        if self.is_desk_in_use() && !self.desk.is_up_to_date(&self.library) {
            Rc::make_mut(&mut self.desk).follow(&mut self.library);
        }
        self.follow_progress();
        self.follow_programs();
    }

    pub(super) fn use_my_work(&mut self, action: MyWorkAction) -> Result<()> {
        self.notice = None;
        match action {
            MyWorkAction::Open(address) => self.open_record(&address)?,
            MyWorkAction::Copy(address) => self.copy_record(&address),
            MyWorkAction::Delete(address) => {
                self.library.amend(&address, |record| record.is_deleted = true);
                self.my_work().last_deleted = Some(address);
            }
            MyWorkAction::Undelete(address) => {
                self.library.amend(&address, |record| record.is_deleted = false);
                self.my_work().last_deleted = None;
            }
            MyWorkAction::AskToErase(address) => self.my_work().erasing = address,
            MyWorkAction::Erase(address) => {
                let record = self.library.record(&address);
                if record.is_some_and(|record| record.is_deleted && can_erase(&record.content)) {
                    self.library.erase(&address);
                }
                self.my_work().erasing = None;
            }
            MyWorkAction::ShowVersions(address) => {
                self.my_work().versions_of = Some(address);
                self.use_dialog(DialogAction::Show(Some(Dialog::Versions)));
            }
            MyWorkAction::GoBack(content) => {
                self.library.go_back(&content);
                self.library.amend(&content.address(), |record| record.has_clash = false);
                self.my_work().versions_of = Some(content.address());
            }
            MyWorkAction::DismissClash(address) => {
                self.library.amend(&address, |record| record.has_clash = false)
            }
            MyWorkAction::DismissUnreadable => self.my_work().has_seen_unreadable = true,
            MyWorkAction::DismissMayNotLast => self.my_work().knows_it_may_not_last = true,
            MyWorkAction::BackUp(is_on) => self.my_work().is_backing_up = is_on,
            MyWorkAction::Restore(saved) => self.restore(&*saved?)?,
        }
        Ok(())
    }

    /// What the keys begin with, of all that is needed from the store.
    fn wanted(&self) -> Vec<String> {
        let mut wanted = vec![PROGRAMS.to_owned()];
        wanted.extend(self.is_desk_in_use().then(|| WORKSHEETS.into()));
        wanted.extend(self.on_show().iter().map(Address::to_string));
        if let Some(address) = self.program_address().filter(|_| self.board().mode == Mode::Code) {
            wanted.push(versions_of(address.as_str()));
        }
        let my_work = &self.dialogs.my_work;
        match self.dialogs.shown {
            _ if my_work.is_backing_up => wanted.push(String::new()),
            Some(Dialog::Lessons) => wanted.push(PROGRESS.into()),
            Some(Dialog::MyWork) => {
                wanted.extend([WORKSHEETS, PROGRESS, CLASSES].map(String::from))
            }
            Some(Dialog::Versions) => wanted
                .extend(my_work.versions_of.iter().map(|address| versions_of(address.as_str()))),
            _ => {}
        }
        wanted
    }

    fn on_show(&self) -> Vec<Address> {
        match &self.screen {
            Screen::Desk(_) => {
                vec![
                    Address::worksheet(&self.desk.worksheet.id),
                    Address::class(&self.desk.class.id),
                ]
            }
            Screen::Worksheet(open) if open.attempt.owner.is_some() => {
                vec![Address::class(&self.desk.class.id)]
            }
            Screen::Worksheet(open) => Vec::from_iter(open.attempt.address()),
            Screen::Puzzles if self.own_board.mode == Mode::Code => {
                Vec::from_iter(self.program_address())
            }
            Screen::Puzzles | Screen::BrokenLink(_) => Vec::new(),
        }
    }

    fn is_desk_in_use(&self) -> bool {
        matches!(self.screen, Screen::Desk(_))
            || self.desk.collecting.is_some()
            || self.attempt().is_some_and(|attempt| attempt.owner.is_some())
    }

    fn my_work(&mut self) -> &mut MyWork {
        &mut Rc::make_mut(&mut self.dialogs).my_work
    }

    fn open_record(&mut self, address: &Address) -> Result<()> {
        match self.library.content(address).filter(|content| can_open(content)).cloned() {
            Some(Content::Worksheet(worksheet)) => self.use_desk(DeskAction::Open(worksheet))?,
            Some(Content::Class(class)) => self.use_desk(DeskAction::OpenClass(class))?,
            Some(Content::Progress(work)) => self.open_attempt(Attempt::resuming(&work).into()),
            Some(Content::Program(program)) => self.open_in_code(&program)?,
            None => {}
        }
        Ok(())
    }

    fn open_in_code(&mut self, OwnProgram { id, exercise, .. }: &OwnProgram) -> Result<()> {
        let mut board = self.own_board.clone();
        Rc::make_mut(&mut board.code).language = exercise.language();
        board.reduce(Action::ShowPuzzle(exercise.puzzle()))?;
        if let (Some(rules), Scenario::Cave(_)) = (exercise.rules(), board.scenario()) {
            board.reduce(CaveAction::SetRules(rules).into())?;
        }
        board.show_mode(Mode::Code);
        if (board.mode, board.exercise()) != (Mode::Code, *exercise) {
            refuse!("this link is set to another puzzle or mode, so open the page without it");
        }
        self.own_board = board;
        self.show(Screen::Puzzles);
        let code = self.code();
        code.chosen.insert(*exercise, id.clone());
        code.received.remove(exercise);
        code.jobs.remove(exercise);
        Ok(())
    }

    fn copy_record(&mut self, address: &Address) {
        let Some(content) = self.library.content(address).cloned() else { return };
        let ids = &mut self.library.ids;
        let copy = match content {
            Content::Worksheet(worksheet) => Content::Worksheet(worksheet.copy(ids).into()),
            Content::Class(class) => {
                Content::Class(Class { id: ids.fresh(), ..(*class).clone() }.into())
            }
            Content::Program(program) => {
                Content::Program(OwnProgram { id: ids.fresh(), ..(*program).clone() }.into())
            }
            Content::Progress(_) => return,
        };
        self.library.put(copy);
    }

    /// A student's own file opens at their work, and a class at its marks. Others open the list.
    fn restore(&mut self, SavedWork { found, faults }: &SavedWork) -> Result<()> {
        self.library.take_in(found.clone());
        let contents = Vec::from_iter(found.iter().map(|found| &found.record.content));
        match (&contents[..], self.attempt()) {
            ([Content::Progress(work)], Some(open)) if open.worksheet.id == work.worksheet.id => {
                self.use_attempt(AttemptAction::SignInAs(Identity::of(work)));
                self.use_dialog(DialogAction::Show(None));
            }
            ([content @ Content::Progress(work)], None) if can_open(content) => {
                self.open_attempt(Attempt::resuming(work).into())
            }
            ([Content::Worksheet(_), Content::Class(class)], _) if faults.is_empty() => {
                self.use_desk(DeskAction::OpenClass(class.clone()))?;
                self.notice = Some(Notice::Text(MERGED.into()));
                return Ok(());
            }
            _ => self.use_dialog(DialogAction::Show(Some(Dialog::MyWork))),
        }
        let mut words = format!("Restored {}.", counted(found.len(), "item"));
        if let Some(why) = faults.first() {
            let count = counted(faults.len(), "other");
            words += &format!(" {count} could not be read, so keep the file. {}", sentence(why));
        }
        self.notice = Some(Notice::Text(words));
        Ok(())
    }
}
