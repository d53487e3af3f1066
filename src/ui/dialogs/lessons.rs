//! Lessons: the six that come with the page, and the way to one's own.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::lessons::{LESSONS, Lesson};
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::host::locker;
use crate::state::Action;
use crate::state::desk::{DeskAction, Tab};
use crate::state::sitting::Sitting;
use crate::ui::controls::Button;

#[component]
pub(super) fn Lessons() -> Html {
    let begin = |worksheet| Action::from(Sitting::new(worksheet));
    html! {
        <div class="parts">
            <p class="small">{ "Each takes about ten minutes. This browser keeps your work." }</p>
            <LessonList choose={begin} shows_progress=true />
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
    #[prop_or_default]
    pub shows_progress: bool,
}

#[component]
pub(crate) fn LessonList(LessonListProps { choose, shows_progress }: &LessonListProps) -> Html {
    let read = |lesson: &Lesson| Some((Rc::new(lesson.worksheet().ok()?), lesson.gist));
    let lessons = use_memo((), |()| Vec::from_iter(LESSONS.iter().filter_map(read)));
    html! {
        <div class="examples lessons">
            for (worksheet, gist) in lessons.iter() {
                <Button action={choose.emit(worksheet.clone())}>
                    <b>{ &*worksheet.title }</b>
                    <span class="small">{ *gist }</span>
                    if *shows_progress { { progress(worksheet) } }
                </Button>
            }
        </div>
    }
}

fn progress(lesson: &Worksheet) -> Html {
    let work = locker::fetch(&lesson.title, &Student::default());
    let words = format!("{} of {} solved", work.solved(), lesson.tasks().count());
    html! { if work.revision > 0 { <span class="badge">{ words }</span> } }
}
