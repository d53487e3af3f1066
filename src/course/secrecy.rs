//! What one step keeps back, so that it does not answer another.

use crate::formats::Scenario;
use crate::formats::view::Mode;
use crate::formats::worksheet::{Step, TaskKind, Worksheet};

/// In homework, the task that `step` would answer if it showed its view. It then shows its puzzle
/// alone.
pub(crate) fn task_at_risk(worksheet: &Worksheet, step: &Step) -> Option<usize> {
    if worksheet.is_lesson() || step.task.is_some() {
        return None;
    }
    let is_search =
        matches!(*step.scenario, Scenario::Bridge(_)) && step.view().mode == Mode::Reason;
    let is_at_risk = |task: &Step| match task.kind() {
        Some(TaskKind::Program) => false,
        Some(_) if !task.has_puzzle() => false,
        Some(TaskKind::Heuristic) if is_search => true,
        _ => !task.vary && !step.vary && task.scenario == step.scenario,
    };
    worksheet.tasks().find(|(_, task)| is_at_risk(task)).map(|(index, _)| index)
}

/// Whether a search is given its estimates as numbers, since their formula is another's answer.
pub(crate) fn hides_formulas(worksheet: &Worksheet) -> bool {
    !worksheet.is_lesson()
        && worksheet.tasks().any(|(_, step)| step.kind() == Some(TaskKind::Heuristic))
}

/// Whether paper shows what is in the cave of `step`, which has no task.
pub(crate) fn prints_cave(worksheet: &Worksheet, step: &Step) -> bool {
    worksheet.is_lesson() && worksheet.tasks().all(|(_, task)| task.scenario != step.scenario)
}

/// Whether an instructor's own question shows all of its cave, which no other task must be set in.
pub(crate) fn reveals_cave(worksheet: &Worksheet, step: &Step) -> bool {
    let is_own = |task: &Step| task.kind().is_some_and(TaskKind::is_own);
    worksheet.tasks().all(|(_, task)| is_own(task) || task.scenario != step.scenario)
}
