//! Lessons: those that come with the page, and the way to one's own.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::lessons::{LESSONS, Lesson};
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::state::Action;
use crate::state::attempt::Attempt;
use crate::state::desk::{DeskAction, Tab};
use crate::state::dialogs::{Dialog, DialogAction};
use crate::state::library::Library;
use crate::state::record::Address;
use crate::ui::controls::Button;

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
            <LessonList choose={begin} library={library.clone()} />
            <div class="heading teaching">
                <p class="small">{ "Teaching? Set and mark your own lessons and homework." }</p>
                <Button action={Action::from(DeskAction::Show(Tab::Steps))}>
                    { "My worksheets" }
                </Button>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct LessonListProps {
    pub choose: Callback<Rc<Worksheet>, Action>,
    /// With one, each lesson says how far it has been taken.
    #[prop_or_default]
    pub library: Option<Library>,
}

#[component]
pub(crate) fn LessonList(LessonListProps { choose, library }: &LessonListProps) -> Html {
    let read = |lesson: &Lesson| Some((Rc::new(lesson.worksheet().ok()?), lesson.gist));
    let lessons = use_memo((), |()| Vec::from_iter(LESSONS.iter().filter_map(read)));
    html! {
        <div class="examples lessons">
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
