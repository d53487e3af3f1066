//! Files that are chosen or dropped at the desk. Each goes where its kind belongs.

use std::rc::Rc;

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::course::intake::{self, Dropped};
use crate::error::Result;
use crate::formats::gradebook::Gradebook;
use crate::formats::interactions::is_report;
use crate::formats::worksheet::Worksheet;
use crate::formats::{archive, decode, input};
use crate::host::files;
use crate::host::slices::Job;
use crate::state::Action;
use crate::state::desk::{DeskAction, MarkingAction};
use crate::state::my_work::restoring;
use crate::ui::controls::Picker;
use crate::ui::hooks::{Dispatch, use_dispatch};

/// How many files are read at once. One by one is slow, and all together takes memory.
const BATCH: usize = 32;

#[derive(Properties, PartialEq)]
pub(super) struct IntakeProps {
    pub label: &'static str,
}

#[component]
pub(super) fn Intake(IntakeProps { label }: &IntakeProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <Picker class="intake" on_choose={move |chosen| take_files(chosen, &dispatch)}>
            <b>{ *label }</b>
            <span class="small">{ "or drop it anywhere on this page" }</span>
        </Picker>
    }
}

pub(crate) fn take_files(chosen: Vec<File>, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        if let Err(error) = sort(&chosen, &dispatch).await {
            dispatch.send(Action::Notify(Some(error.into())));
        }
    });
}

async fn sort(chosen: &[File], dispatch: &Dispatch) -> Result<()> {
    if let [file] = chosen
        && let Some(saved) = files::read_saved_work(file).await
    {
        dispatch.send(restoring(saved));
        return Ok(());
    }
    intake::within_limit(chosen.len())?;
    let fitting = chosen.iter().filter(|file| within_limit(file).is_ok());
    archive::within_limit(fitting.map(|file| file.size() as u64).sum())?;
    let mut dropped = Vec::new();
    for batch in chosen.chunks(BATCH) {
        let begin = |file| within_limit(file).map(|()| files::read_bytes(file));
        for (file, reading) in batch.iter().zip(Vec::from_iter(batch.iter().map(begin))) {
            let bytes = async { reading?.await.map(Rc::from) }.await;
            dropped.push(Dropped { name: file.name(), bytes });
        }
    }
    // Among many files, a worksheet is one that a student handed in by mistake.
    if let [Dropped { name, bytes: Ok(bytes) }] = &dropped[..]
        && !archive::is_one(bytes)
        && let Some(action) = special(name, bytes).map_err(|error| error.at(name))?
    {
        dispatch.send(action);
    } else if !dropped.is_empty() {
        let received = Job::new(async |work| intake::unpack(dropped, work).await).finish().await?;
        dispatch.send(MarkingAction::Add(received.into_iter().map(Rc::new).collect()));
    }
    Ok(())
}

fn within_limit(file: &File) -> Result<()> {
    // A platform's report holds a whole class, as its zip does.
    match [".zip", ".txt"].iter().any(|ending| file.name().to_ascii_lowercase().ends_with(ending)) {
        true => archive::within_limit(file.size() as u64),
        false => input::within_limit(file.size() as usize),
    }
}

/// What to do with a file that is a gradebook or a worksheet.
fn special(name: &str, bytes: &[u8]) -> Result<Option<DeskAction>> {
    if name.to_ascii_lowercase().ends_with(".csv") && !is_report(&decode(bytes)?) {
        let gradebook = Gradebook::read(&decode(bytes)?)?;
        return Ok(Some(DeskAction::Marking(MarkingAction::Gradebook(
            name.into(),
            gradebook.into(),
        ))));
    }
    let text = decode(bytes).ok().filter(|text| Worksheet::is_meant(text));
    text.map(|text| Ok(DeskAction::Import(Worksheet::from_own_json(&text)?.into()))).transpose()
}
