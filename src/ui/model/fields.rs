//! Text fields. What is typed stays as typed; the puzzle takes it once it makes sense.

use std::rc::Rc;

use super::history::{Doc, Gesture};
use super::{Model, cave};
use crate::bridge::{Bridge, Time, Toy, read_capacity};
use crate::formats::scenario::Puzzle;
use crate::formats::view::MAX_NOTE;
use crate::wumpus::chance::Chance;
use crate::wumpus::grid::{MAX_SIDE, MIN_SIDE, Size};
use crate::wumpus::tournament::MAX_CAVES;
use crate::{Error, Result, decimal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Field {
    Name(usize),
    Time(usize),
    Capacity,
    Limit,
    Rows,
    Cols,
    PitChance,
    /// The schedule's number, from 1, and the greatest there is.
    Schedule(u128),
    Caves,
    Answer,
    Opened,
    Note,
}

impl Field {
    /// The puzzle whose set-up this is part of.
    fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Name(_) | Self::Time(_) | Self::Capacity | Self::Limit => Some(Puzzle::Bridge),
            Self::Rows | Self::Cols | Self::PitChance => Some(Puzzle::Wumpus),
            _ => None,
        }
    }
}

struct Draft {
    field: Field,
    text: String,
    fault: Option<Error>,
}

/// The field being typed in, and every field whose text is at fault.
#[derive(Default)]
pub(in crate::ui) struct Drafts {
    list: Vec<Draft>,
    /// The state before this run of typing. On the way to `12` a side is not cut down by `1`, nor by `2` on the way to `20`.
    origin: Option<(Field, Doc)>,
}

impl Drafts {
    pub(in crate::ui) fn fault(&self, field: Field) -> Option<&Error> {
        self.get(field)?.fault.as_ref()
    }

    /// Whether the answer on show is for something other than what the set-up says.
    pub(in crate::ui) fn outdates(&self, puzzle: Puzzle) -> bool {
        self.list.iter().any(|draft| draft.fault.is_some() && draft.field.puzzle() == Some(puzzle))
    }

    pub(in crate::ui) fn has_fault(&self) -> bool {
        self.outdates(Puzzle::Bridge) || self.outdates(Puzzle::Wumpus)
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Forgets the drafts that the model now says as well, or better.
    pub(super) fn keep_faults(&mut self) {
        self.list
            .retain(|draft| draft.fault.is_some() && !matches!(draft.field, Field::Schedule(_)));
        self.origin = None;
    }

    /// Keeps each draft with its toy as the toys after `removed` move up.
    pub(super) fn remove_toy(&mut self, removed: usize) {
        self.list.retain_mut(|draft| match &mut draft.field {
            Field::Name(toy) | Field::Time(toy) if *toy >= removed => {
                std::mem::replace(toy, toy.saturating_sub(1)) > removed
            }
            _ => true,
        });
    }

    fn get(&self, field: Field) -> Option<&Draft> {
        self.list.iter().find(|draft| draft.field == field)
    }
}

impl Model {
    pub(in crate::ui) fn text(&self, field: Field) -> String {
        let Doc { bridge, cave, .. } = &self.doc;
        match (self.drafts.get(field), field) {
            (Some(draft), _) => draft.text.clone(),
            (_, Field::Name(toy)) => bridge.toys()[toy].name().into(),
            (_, Field::Time(toy)) => bridge.toys()[toy].time().to_string(),
            (_, Field::Capacity) => bridge.capacity().to_string(),
            (_, Field::Limit) => bridge.limit().map(|limit| limit.to_string()).unwrap_or_default(),
            (_, Field::Rows) => cave.size().0.to_string(),
            (_, Field::Cols) => cave.size().1.to_string(),
            (_, Field::PitChance) => cave.setting.pit_chance.to_string(),
            (_, Field::Schedule(last)) => {
                self.view.schedule.saturating_add(1).min(last).to_string()
            }
            (_, Field::Caves) => self.cave.caves.to_string(),
            (_, Field::Answer) => self.answer().to_string(),
            (_, Field::Opened) => self.opening.text.to_string(),
            (_, Field::Note) => self.shared.note.clone(),
        }
    }

    pub(super) fn type_into(&mut self, field: Field, text: String) {
        match field {
            // The toy may have gone since its field was drawn.
            Field::Name(toy) | Field::Time(toy) if toy >= self.doc.bridge.toys().len() => return,
            Field::Answer => return self.check_answer(text.into()),
            Field::Opened => {
                return (self.opening.text, self.opening.file_error) = (text.into(), None);
            }
            Field::Note => return self.shared.note = text.chars().take(MAX_NOTE).collect(),
            _ => {}
        }
        let origin = self
            .drafts
            .origin
            .take()
            .filter(|(typed_in, _)| *typed_in == field)
            .unwrap_or_else(|| (field, self.doc.clone()));
        let mut draft = Draft { field, text, fault: None };
        draft.fault = self.accept(&draft, &origin.1).err();
        self.drafts.keep_faults();
        self.drafts.list.retain(|other| other.field != field);
        self.drafts.list.push(draft);
        self.retry_names(Some(Gesture::Typing(field)));
        self.drafts.origin = Some(origin);
    }

    fn accept(&mut self, draft: &Draft, origin: &Doc) -> Result<()> {
        let text = draft.text.trim();
        let gesture = Some(Gesture::Typing(draft.field));
        let Size { rows, cols } = origin.cave.setting.size;
        let side = || decimal::count(text, MIN_SIDE, MAX_SIDE);
        let mut cave = (*origin.cave).clone();
        match draft.field {
            Field::Schedule(last) => {
                return decimal::whole(&text.replace(',', ""), 1, last)
                    .map(|number| self.view.schedule = number - 1);
            }
            Field::Caves => {
                return decimal::count(&text.replace(',', ""), 2, MAX_CAVES)
                    .map(|caves| self.cave.caves = caves);
            }
            Field::Rows => cave = cave::resized(&cave, Size { rows: side()?, cols }),
            Field::Cols => cave = cave::resized(&cave, Size { rows, cols: side()? }),
            Field::PitChance => cave.setting.pit_chance = Chance::read(text)?,
            _ => {
                return edited(&self.doc.bridge, &[draft])
                    .map(|bridge| self.edit(gesture, |doc| doc.set_bridge(bridge)));
            }
        }
        self.edit(gesture, |doc| doc.set_cave(cave));
        Ok(())
    }

    /// A name that clashed may be free now, and two names that were swapped are free only together.
    pub(super) fn retry_names(&mut self, gesture: Option<Gesture>) {
        let mut drafts = std::mem::take(&mut self.drafts.list);
        let waiting: Vec<usize> = (0..drafts.len())
            .filter(|&index| {
                drafts[index].fault.is_some() && matches!(drafts[index].field, Field::Name(_))
            })
            .collect();
        for batch in
            std::iter::once(&waiting[..]).chain(waiting.chunks(1)).filter(|batch| !batch.is_empty())
        {
            if let Ok(bridge) = edited(
                &self.doc.bridge,
                &batch.iter().map(|&index| &drafts[index]).collect::<Vec<_>>(),
            ) {
                self.edit(gesture, |doc| doc.set_bridge(bridge));
                batch.iter().for_each(|&index| drafts[index].fault = None);
            }
        }
        self.drafts.list = drafts;
    }

    fn check_answer(&mut self, text: Rc<str>) {
        let is_paste = text.len().abs_diff(self.answer().len()) > 3;
        if self.is_answer_hidden() {
            self.tried = crate::formats::check(&self.doc.scenario(), &text)
                .is_ok_and(|check| check.ok || (is_paste && check.step.is_some()));
        }
        self.answers[self.doc.puzzle as usize] = text;
        self.cave.selected = None;
        if is_paste {
            self.playback.restart_at(0.0);
            self.playback.play();
        } else if !self.playback.is_playing() {
            self.playback.restart_at(f64::MAX);
        }
    }
}

fn edited(bridge: &Bridge, drafts: &[&Draft]) -> Result<Bridge> {
    let (mut toys, mut capacity, mut limit) =
        (bridge.toys().to_vec(), bridge.capacity(), bridge.limit());
    for draft in drafts {
        let text = draft.text.trim();
        match draft.field {
            Field::Name(toy) => toys[toy] = Toy::new(text, toys[toy].time())?,
            Field::Time(toy) => {
                toys[toy] = Toy::new(toys[toy].name(), Time::read(text, Time::MAX_CROSSING)?)?
            }
            Field::Capacity => capacity = read_capacity(text)?,
            _ => limit = (!text.is_empty()).then(|| text.parse()).transpose()?,
        }
    }
    Bridge::new(toys, capacity, limit)
}
