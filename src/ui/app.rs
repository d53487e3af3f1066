//! The root component: it owns the model, runs the clock and keeps the address in step.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::{Callback, Component, Context, Html};

use super::element::Child;
use super::jobs::Jobs;
use super::live::Motion;
use super::model::{CaveMsg, Model, Msg};
use super::screen::Screen;
use super::{dialogs, effects, shell};
use crate::bridge::Bridge;
use crate::formats::view::View;
use crate::formats::{Scenario, link};
use crate::host::api::{self, Page};
use crate::host::frame::{self, Signal};
use crate::host::{address, crash, dom, slices};
use crate::words::Named;
use crate::wumpus::generate::generate;

/// Safari refuses more than 100 changes of address in 30 seconds.
const ADDRESS_INTERVAL: f64 = 350.0;

pub(super) enum Event {
    Message(Msg),
    Frame(f64),
    Redraw,
    Resized,
    AddressDue,
    /// The script API has changed the model.
    Loaded,
}

pub(super) struct App {
    model: Rc<RefCell<Model>>,
    jobs: Jobs,
    motion: Rc<Motion>,
    send: Callback<Msg>,
    width: f64,
    /// The frame asked for, and the time of the one before.
    frame: Option<AnimationFrame>,
    last_frame: Option<f64>,
    address_written: f64,
    address_timer: Option<Timeout>,
    followed_step: usize,
    grid_had_focus: Cell<bool>,
}

struct Handle {
    model: Rc<RefCell<Model>>,
    notify: Callback<Event>,
}

impl Page for Handle {
    fn current(&self) -> Scenario {
        self.model.borrow().doc.scenario()
    }

    fn bridge(&self) -> Rc<Bridge> {
        self.model.borrow().doc.bridge.clone()
    }

    fn load(&self, scenario: Scenario, view: Option<View>) {
        self.model.borrow_mut().load(scenario, view);
        self.notify.emit(Event::Loaded);
    }
}

impl Component for App {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let notify = context.link().callback(|event| event);
        let send = notify.reform(Event::Message);
        let model = Rc::new(RefCell::new(Model::opening(address::fragment().as_deref())));
        let page: Rc<dyn Page> = Rc::new(Handle { model: model.clone(), notify: notify.clone() });
        api::install(&page);

        let (on_signal, on_address) = (notify.clone(), send.clone());
        let signal = move |signal| match signal {
            Signal::Resized => Event::Resized,
            Signal::InSight(seen) => Event::Message(Msg::InSight(seen)),
            Signal::SlideStarted => Event::Message(Msg::Slide(true)),
            Signal::SlideStopped => Event::Message(Msg::Slide(false)),
        };
        frame::listen(page, Rc::new(move |received| on_signal.emit(signal(received))));
        EventListener::new(&window(), "hashchange", move |_| {
            address::fragment().into_iter().for_each(|link| on_address.emit(Msg::OpenLink(link)))
        })
        .forget();
        effects::listen_globally(&send);

        Self {
            model,
            jobs: Jobs::new(Rc::new(move || notify.emit(Event::Redraw))),
            motion: Rc::default(),
            send,
            width: 800.0,
            frame: None,
            last_frame: None,
            address_written: f64::MIN,
            address_timer: None,
            followed_step: 0,
            grid_had_focus: Cell::new(false),
        }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        match event {
            Event::Message(Msg::Effect(effect)) => effects::perform(effect, &self.send),
            Event::Message(message) => self.model.borrow_mut().update(message),
            Event::Frame(time) => return self.advance(context, time),
            Event::Resized => return self.measure(),
            Event::AddressDue => {
                self.write_address();
                return false;
            }
            Event::Loaded => self.write_address(),
            Event::Redraw => {}
        }
        let mut model = self.model.borrow_mut();
        if std::mem::take(&mut model.just_finished) {
            effects::report_game(&model);
        }
        let (doc, view) = (model.doc.clone(), model.view.clone());
        crash::keep(Box::new(move || link::write(&doc.scenario(), &view)));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let model = self.model.borrow();
        self.jobs.begin_drawing();
        self.grid_had_focus.set(self.grid_had_focus.get() || dom::is_focus_within("[role=grid]"));
        let page = shell::page(&Screen {
            model: &model,
            jobs: &self.jobs,
            motion: &self.motion,
            send: &self.send,
            width: self.width,
        });
        self.motion.set(shown_position(&model));
        page.html()
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let model = self.model.clone();
        let model = model.borrow();
        if let Some(request @ (setting, kind, seed)) = model.cave.request
            && let Ok(made) = self.jobs.ask("generate", request, async move |work| {
                generate(&setting, kind, seed, work).await
            })
        {
            self.send.emit(CaveMsg::Generated(made).into());
        }
        self.jobs.drop_unwanted();
        self.settle(&model);
        if self.frame.is_none() {
            self.request_frame(context, &model);
        }
        if self.address_timer.is_none() {
            let wait = (self.address_written + ADDRESS_INTERVAL - slices::now()).max(0.0);
            let link = context.link().clone();
            self.address_timer =
                Some(Timeout::new(wait as u32, move || link.send_message(Event::AddressDue)));
        }
        if first {
            context.link().send_message_batch(vec![Event::Resized, Event::Redraw]);
            frame::report_ready();
        }
    }
}

impl App {
    /// Does what the elements alone cannot say: theme, dialog, focus and scrolling.
    fn settle(&mut self, model: &Model) {
        dom::set_theme(model.view.theme.name());
        dom::show_dialog(model.dialog.is_some());
        dialogs::preview_url(model).inspect(|url| dom::navigate_preview(url));
        if self.grid_had_focus.take() && model.dialog.is_none() {
            dom::focus("[role=gridcell][tabindex='0']");
        }
        model.focus.take().inspect(|selector| dom::focus(selector));
        let step = model.playback.step();
        if std::mem::replace(&mut self.followed_step, step) != step {
            dom::reveal(".steps", "[aria-current]");
            dom::reveal(".graph", ".current");
        }
    }

    fn advance(&mut self, context: &Context<Self>, time: f64) -> bool {
        let model = self.model.clone();
        let model = model.borrow();
        let step = model.playback.step();
        // After a stall, carry on from where the picture was rather than leap.
        model.playback.advance((time - self.last_frame.unwrap_or(time - 16.0)).min(100.0) / 1000.0);
        self.last_frame = Some(time);
        self.request_frame(context, &model);
        let whole_page = step != model.playback.step() || !model.playback.is_moving();
        if !whole_page {
            self.motion.animate(shown_position(&model));
        }
        whole_page
    }

    /// An idle page asks for no frames.
    fn request_frame(&mut self, context: &Context<Self>, model: &Model) {
        let link = context.link().clone();
        self.frame = (model.playback.is_moving() && model.in_sight)
            .then(|| request_animation_frame(move |time| link.send_message(Event::Frame(time))));
        self.last_frame = self.last_frame.filter(|_| self.frame.is_some());
    }

    fn measure(&mut self) -> bool {
        let width =
            dom::find(".stage").map_or(self.width, |stage| stage.client_width().max(280).into());
        std::mem::replace(&mut self.width, width) != width
    }

    fn write_address(&mut self) {
        self.address_timer = None;
        let model = self.model.borrow();
        // A damaged link stays in the address bar, where its owner can compare it with the original.
        if model.broken_link.is_none() {
            let link = link::write(&model.doc.scenario(), &model.present_view());
            if address::fragment().is_none_or(|shown| shown != link) {
                address::replace(&link);
                self.address_written = slices::now();
            }
        }
    }
}

fn shown_position(model: &Model) -> f64 {
    let position = model.playback.position();
    if dom::matches("(prefers-reduced-motion: reduce)") { position.ceil() } else { position }
}
