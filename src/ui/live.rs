//! The parts of a picture that move between steps. Only they are redrawn on each frame.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::html::Scope;
use yew::{Component, Context, Html, Properties};

use super::element::{Child, El};

/// The playhead as the moving parts see it.
#[derive(Default)]
pub(super) struct Motion {
    position: Cell<f64>,
    followers: RefCell<Vec<Scope<Live>>>,
}

impl Motion {
    /// For a drawing of the whole page, which redraws the moving parts anyway.
    pub(super) fn set(&self, position: f64) {
        self.position.set(position);
    }

    pub(super) fn animate(&self, position: f64) {
        self.set(position);
        let followers = self.followers.borrow().clone();
        followers.iter().for_each(|follower| follower.send_message(()));
    }
}

#[derive(Properties)]
pub(super) struct Drawing {
    pub motion: Rc<Motion>,
    pub draw: Box<dyn Fn(f64) -> El>,
}

impl PartialEq for Drawing {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

pub(super) struct Live;

impl Component for Live {
    type Message = ();
    type Properties = Drawing;

    fn create(context: &Context<Self>) -> Self {
        let mut followers = context.props().motion.followers.borrow_mut();
        followers.retain(|follower| follower.get_component().is_some());
        followers.push(context.link().clone());
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Drawing { motion, draw } = context.props();
        draw(motion.position.get()).html()
    }
}
