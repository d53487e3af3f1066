//! The action that changes what is being looked at.

use crate::formats::logic::LogicView;
use crate::state::Action;
use crate::state::logic::LogicAction;

pub(crate) fn look(view: LogicView) -> Action {
    LogicAction::Look(view.into()).into()
}
