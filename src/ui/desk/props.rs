//! What each tab of the desk is given.

use std::rc::Rc;

use yew::prelude::*;

use crate::state::desk::Desk;

#[derive(Clone, Properties, PartialEq)]
pub(super) struct DeskProps {
    pub desk: Rc<Desk>,
}
