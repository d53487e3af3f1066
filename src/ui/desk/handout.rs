//! Hand out: a link, an embed, a file, a page in one file, or a package for a course platform.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::props::DeskProps;
use super::steps::feedback_terms;
use crate::error::Result;
use crate::formats::link;
use crate::formats::worksheet::Worksheet;
use crate::host::{address, files};
use crate::state::{Action, Notice};
use crate::text::words::file_stem;
use crate::ui::controls::{SaveButton, link_and_embed};
use crate::ui::hooks::use_dispatch;

const KEEP_IT: &str = "Keep it, and do not hand it out. Homework is marked and its keys are \
    printed only from this copy, and a browser may forget it.";
const PLATFORM: &str = "A SCORM 1.2 package. It takes each student's ID from the platform, resumes \
    their work, and reports their answers and score. Upload it still zipped: in Moodle as a SCORM \
    package activity, in Canvas under SCORM. In Moodle, set:";
/// Each with whether it is for a lesson too.
const SETTINGS: [(&str, &str, bool); 4] = [
    ("Maximum grade: 100.", "Moodle cuts a score off there, and does not scale it.", true),
    ("Number of attempts: 1.", "Each new attempt is the same puzzles afresh.", false),
    ("Force new attempt: No.", "Otherwise a student who comes back loses their place.", true),
    ("Display course structure in player: Disabled.", "The puzzle then has room.", true),
];
const NO_SCORE: &str = "Some marks need you, or what students are not given, so the package \
    reports answers and no score. Drop the platform's Interactions report on Marks.";
const ONE_FILE: &str = "The whole page, opening on this worksheet. It works offline.";
const NOT_SECRECY: &str = "Everything runs in the student's browser, and the solver is on the same \
    page. Variants stop copying, not cheating: another browser or ID gives another try, and a \
    SCORM score can be forged.";

#[component]
pub(super) fn HandOut(DeskProps { desk }: &DeskProps) -> Html {
    let dispatch = use_dispatch();
    let worksheet = &desk.worksheet;
    let url = address::base() + &link::write_worksheet(worksheet);
    let stem = file_stem(&worksheet.title);
    let has_score = worksheet.for_students().marks_itself();
    let settings = SETTINGS.into_iter().filter(|&(.., always)| always || !worksheet.is_lesson());
    let download = |format: Bundle| {
        let dispatch = dispatch.clone();
        let worksheet = worksheet.clone();
        move |_| {
            let dispatch = dispatch.clone();
            let worksheet = worksheet.clone();
            spawn_local(async move {
                let said = |name| Notice::Text(format!("Saving {name}."));
                let notice = format.save(&worksheet).await.map_or_else(Notice::from, said);
                dispatch.send(Action::Notify(Some(notice)));
            });
        }
    };
    html! {
        <div class="leaf">
            <h2>{ &*worksheet.title }</h2>
            <p>{ feedback_terms(worksheet.feedback) }</p>
            <div class="ways">
                <SaveButton
                    label="Save your own copy"
                    class="primary"
                    file={format!("{stem}.instructor.json")}
                    contents={Rc::from(worksheet.to_json())}
                />
                <p class="small">{ KEEP_IT }</p>
            </div>
            <h2>{ "For students" }</h2>
            { link_and_embed(&url, &worksheet.title) }
            <div class="ways">
                <SaveButton
                    label="Save a file for students"
                    file={format!("{stem}.worksheet.json")}
                    contents={Rc::from(worksheet.to_students_json())}
                />
                <p class="small">{ "They choose it under Open, or drop it on the page." }</p>
                <button type="button" onclick={download(Bundle::Scorm)}>
                    { "Download for Moodle or Canvas" }
                </button>
                <div class="small">
                    if !has_score { <p><b>{ NO_SCORE }</b></p> }
                    <p>{ PLATFORM }</p>
                    <ul>
                        for (setting, why, _) in settings {
                            <li><b>{ setting }</b>{ " " }{ why }</li>
                        }
                    </ul>
                </div>
                <button type="button" onclick={download(Bundle::Page)}>
                    { "Download as one file" }
                </button>
                <p class="small">{ ONE_FILE }</p>
            </div>
            if !worksheet.is_lesson() { <p class="small">{ NOT_SECRECY }</p> }
        </div>
    }
}

#[derive(Clone, Copy)]
enum Bundle {
    Scorm,
    Page,
}

impl Bundle {
    /// Gives the file's name.
    async fn save(self, worksheet: &Worksheet) -> Result<String> {
        let (ending, bytes) = match self {
            Self::Scorm => ("scorm.zip", files::package(worksheet).await?),
            Self::Page => {
                let link = link::write_worksheet(worksheet);
                ("html", files::one_file(&link, &worksheet.languages()).await?.into_bytes())
            }
        };
        let name = format!("{}.{ending}", file_stem(&worksheet.title));
        files::download_bytes(&name, &bytes);
        Ok(name)
    }
}
