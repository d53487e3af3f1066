//! Lessons: those that come with the page, and its challenges.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::lessons::{LADDERS, LESSONS, Lesson};
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::state::Action;
use crate::state::attempt::Attempt;
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::library::Library;
use crate::state::my_work::{MyWorkAction, can_open};
use crate::state::record::{Address, Content, Record};
use crate::ui::controls::Button;
use crate::ui::my_work::{name, summary};

#[derive(Properties, PartialEq)]
pub(super) struct LessonsProps {
    pub library: Library,
}

#[component]
pub(super) fn Lessons(LessonsProps { library }: &LessonsProps) -> Html {
    let begin = |worksheet| Action::from(Attempt::new(worksheet));
    html! {
        <div class="parts">
            <p class="small">
                { "Each takes about ten minutes. This browser keeps what you do, in " }
                <Button
                    class="link"
                    action={Action::from(DialogAction::Show(Some(Dialog::MyWork)))}
                >
                    { "My work" }
                </Button>
                { "." }
            </p>
            { homework(library) }
            <LessonList choose={begin} library={library.clone()} />
            <h3>{ "Challenges, each with one new idea" }</h3>
            <LessonList choose={begin} library={library.clone()} is_ladders=true />
        </div>
    }
}

/// What has been begun in this browser, and not handed in.
fn homework(library: &Library) -> Html {
    let is_due = |record: &&Record| match &record.content {
        Content::Progress(work) if !record.is_deleted && can_open(&record.content) => {
            let is_in = work.receipt.is_some() || work.handed_in == Some(work.checksum());
            !work.worksheet.is_lesson() && !is_in
        }
        _ => false,
    };
    let due = Vec::from_iter(library.records().into_iter().filter(is_due));
    html! {
        if !due.is_empty() {
            <h3>{ "Homework to finish" }</h3>
            <div class="examples">
                for Record { content, .. } in due {
                    <Button action={Action::from(MyWorkAction::Open(content.address()))}>
                        <b>{ name(content) }</b>
                        <span class="small">{ summary(content) }</span>
                    </Button>
                }
            </div>
            <h3>{ "Lessons" }</h3>
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct LessonListProps {
    pub choose: Callback<Rc<Worksheet>, Action>,
    /// With one, each lesson says how far it has been taken.
    #[prop_or_default]
    pub library: Option<Library>,
    #[prop_or_default]
    pub is_ladders: bool,
}

#[component]
pub(crate) fn LessonList(
    LessonListProps { choose, library, is_ladders }: &LessonListProps,
) -> Html {
    let read = |lesson: &Lesson| Some((Rc::new(lesson.worksheet().ok()?), lesson.gist));
    let lessons = use_memo(*is_ladders, |is_ladders| match is_ladders {
        true => Vec::from_iter(LADDERS.iter().filter_map(|ladder| read(&ladder.challenges))),
        false => Vec::from_iter(LESSONS.iter().filter_map(read)),
    });
    html! {
        <div class={classes!("examples", if *is_ladders { "ladders" } else { "lessons" })}>
            for (worksheet, gist) in lessons.iter() {
                <Button action={choose.emit(worksheet.clone())}>
                    <b>{ &*worksheet.title }</b>
                    <span class="small">{ *gist }</span>
                    { library.as_ref().and_then(|library| progress(worksheet, library)) }
                </Button>
            }
        </div>
    }
}

fn progress(lesson: &Worksheet, library: &Library) -> Option<Html> {
    let work = library.progress(&Address::progress(lesson, &Student::default(), None))?;
    let words = format!("{} of {} solved", work.solved(), lesson.tasks().count());
    (!work.entries.is_empty()).then(|| html! { <span class="badge">{ words }</span> })
}
