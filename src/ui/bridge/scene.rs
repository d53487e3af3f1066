//! Two banks at night, a rope bridge, and the toys in the torch's glow.

use std::rc::Rc;

use super::{Show, colour, initial, short_name};
use crate::bridge::Time;
use crate::bridge::rules::{Side, State};
use crate::order::Within;
use crate::ui::element::{El, all, el, numbers};
use crate::ui::model::{BridgeMsg, MAX_PLAYED_TOYS, Msg};
use crate::ui::playback::{ease, under_way};
use crate::ui::screen::Screen;
use crate::ui::widgets::{art, text};
use crate::words::{counted, grouped};

const GROUND: f64 = 200.0;
const SAG: f64 = 24.0;
/// How many of a crowd are drawn, on a bank or on the bridge.
const CROWD: usize = 5;

/// The scene's measures, for its width and its number of toys.
#[derive(Clone, Copy)]
struct Ground {
    width: f64,
    bank: f64,
    columns: usize,
    spacing: f64,
}

impl Ground {
    fn new(stage_width: f64, toys: usize) -> Self {
        let width = (stage_width * 1.25).within(500.0, 680.0);
        let bank = width * if width < 560.0 { 0.35 } else { 0.31 };
        let columns = if toys > MAX_PLAYED_TOYS {
            CROWD
        } else {
            toys.div_ceil(toys.div_ceil(if toys > 12 { 8 } else { 6 })).max(3)
        };
        Self { width, bank, columns, spacing: ((bank - 26.0) / columns as f64).min(54.0) }
    }

    fn scale(self) -> f64 {
        (self.spacing / 46.0).min(1.1)
    }

    /// Where the toy in this place waits. Later rows stand in front.
    fn place(self, place: usize, side: Side) -> (f64, f64) {
        let margin = if side == Side::Left {
            self.bank - 20.0 - self.spacing * self.columns as f64
        } else {
            self.width - self.bank + 20.0
        };
        (
            margin + self.spacing * ((place % self.columns) as f64 + 0.5),
            GROUND + (place / self.columns) as f64 * (52.0 * self.scale() + 9.0),
        )
    }

    /// The height of the path at `x`: the bridge hangs in a parabola.
    fn height(self, x: f64) -> f64 {
        let along = ((x - self.bank) / (self.width - 2.0 * self.bank)).within(0.0, 1.0);
        GROUND + 4.0 * SAG * along * (1.0 - along)
    }

    fn bridgehead(self, side: Side) -> f64 {
        if side == Side::Left { self.bank - 8.0 } else { self.width - self.bank + 8.0 }
    }
}

/// When `playable`, a toy can be picked by pressing it.
pub(super) fn scene(ui: &Screen, show: &Show, playable: bool) -> El {
    let toys = show.bridge.toys().len();
    let ground = Ground::new(ui.width, toys);
    let rows = if toys > MAX_PLAYED_TOYS { 1 } else { toys.div_ceil(ground.columns) };
    let height = ground.place((rows - 1) * ground.columns, Side::Left).1 + 48.0;
    let step = ui.model.playback.step().min(show.steps());
    let state = State::after(&show.bridge, &show.schedule.groups()[..step]);
    let group = step.checked_sub(1).map_or(&[][..], |index| &show.schedule.groups()[index]);
    let is_crowd = toys > MAX_PLAYED_TOYS;

    let mut cast = Vec::new();
    if is_crowd {
        for side in [Side::Left, Side::Right] {
            let still = state
                .first_on(side, CROWD + group.len())
                .into_iter()
                .filter(|toy| group.binary_search(toy).is_err());
            cast.extend(still.take(CROWD).enumerate().map(|(place, toy)| Actor {
                toy,
                place,
                side,
                walker: None,
            }));
        }
    } else {
        cast.extend((0..toys).filter(|toy| !group.contains(toy)).map(|toy| Actor {
            toy,
            place: toy,
            side: state.sides[toy],
            walker: None,
        }));
    }
    let walkers = group.iter().take(if is_crowd { CROWD } else { toys });
    cast.extend(walkers.enumerate().map(|(rank, &toy)| Actor {
        toy,
        place: if is_crowd { rank } else { toy },
        side: state.torch,
        walker: Some(rank),
    }));

    let across = state.on(Side::Right).len();
    let counts = is_crowd.then(|| {
        let label = |count: usize, words, x| {
            text("text caption", format!("{} {words}", grouped(count as u128))).at(x, GROUND + 36.0)
        };
        vec![
            label(toys - across, "waiting", ground.bank / 2.0),
            label(across, "across", ground.width - ground.bank / 2.0),
        ]
    });
    let picked = if playable { ui.model.bridge.picked.clone() } else { Vec::new() };
    let targets = cast.iter().filter(|_| playable).map(|actor| {
        let (x, y) = ground.place(actor.place, actor.side);
        let target = el("rect target")
            .at(x - ground.spacing / 2.0, y - 52.0 * ground.scale())
            .sized(ground.spacing, 52.0 * ground.scale() + 12.0);
        ui.click(target, Msg::Bridge(BridgeMsg::Pick(actor.toy)))
    });
    let targets = all(&mut targets.into_iter());
    let moving = Rc::new(Moving { show: show.clone(), ground, cast, picked, torch: state.torch });
    let words = format!(
        "{} on the left bank and {across} on the right. The torch is on the {}.",
        counted(toys - across, "toy"),
        state.torch.name()
    );
    el("svg scene")
        .set("viewBox", numbers(&[0.0, 40.0, ground.width, height - 40.0]))
        .set("role", "img")
        .label(words)
        .with(backdrop(ground))
        .with(counts)
        .with(ui.live(Box::new(move |position| moving.draw(position))))
        .with(targets)
}

fn backdrop(ground: Ground) -> El {
    let Ground { width, bank, .. } = ground;
    let far = width - bank;
    let rope = |lift: f64| {
        format!(
            "M{}Q{}",
            numbers(&[bank, GROUND - lift]),
            numbers(&[width / 2.0, GROUND - lift + 2.0 * SAG, far, GROUND - lift])
        )
    };
    let planks = ((far - bank) / 20.0) as usize;
    let hangers: String = (1..planks)
        .map(|plank| bank + (far - bank) * plank as f64 / planks as f64)
        .map(|x| format!("M{}v-30", numbers(&[x, ground.height(x)])))
        .collect();
    el("g")
        .with(art("night").placed(width / 2.0, GROUND, 1.0))
        .with(art("moon").placed(width * 0.62, 76.0, 1.0))
        .with(el("path hangers").set("d", hangers))
        .with(el("path rope").set("d", rope(30.0)))
        .with(el("path rope").set("d", rope(-7.0)))
        .with(el("path planks").set("d", rope(-3.0)))
        .with(art("cliff").placed(bank, GROUND, 1.0))
        .with(
            art("cliff")
                .set("transform", format!("translate({})scale(-1 1)", numbers(&[far, GROUND]))),
        )
}

struct Actor {
    toy: usize,
    place: usize,
    /// Where it is once the step is over.
    side: Side,
    /// Its rank in the group that crosses in this step.
    walker: Option<usize>,
}

struct Moving {
    show: Show,
    ground: Ground,
    cast: Vec<Actor>,
    picked: Vec<usize>,
    torch: Side,
}

impl Moving {
    fn draw(&self, position: f64) -> El {
        let ground = self.ground;
        let progress = under_way(position, self.show.steps()).map_or(1.0, |(_, progress)| progress);
        let (from, to) = (ground.bridgehead(self.torch.other()), ground.bridgehead(self.torch));
        let lead = from + (to - from) * ease(progress, 0.04, 0.96);
        let walkers = self.cast.iter().filter(|actor| actor.walker.is_some()).count();
        let gap = (30.0 * ground.scale()).min(150.0 / walkers.max(1) as f64) * (to - from).signum();
        let toys = all(&mut self.cast.iter().map(|actor| {
            let home = ground.place(actor.place, actor.side);
            let Some(rank) = actor.walker else { return self.toy(actor.toy, home, None) };
            // Gather behind the torch, cross in single file, and spread out again.
            let x = lead - gap * (rank as f64 + 0.7);
            let between = |a: (f64, f64), b: (f64, f64), share: f64| {
                (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
            };
            let start = ground.place(actor.place, actor.side.other());
            let (x, y) = between(
                between(start, (x, GROUND), ease(progress, 0.0, 0.22)),
                home,
                ease(progress, 0.74, 1.0),
            );
            self.toy(
                actor.toy,
                (x, y + ground.height(x) - GROUND),
                (progress < 1.0).then_some(progress),
            )
        }));
        let clock = self.show.clock(position);
        let is_flat = self.show.bridge.limit().is_some_and(|limit| clock > limit.0 as f64);
        let torch = |name| art(name).placed(lead, ground.height(lead) - 34.0, 1.0);
        el("g")
            .with(torch("glow").set_if(is_flat, "opacity", "0.15"))
            .with(toys)
            .with(torch(if is_flat { "torch-out" } else { "torch" }))
            .with(self.battery(clock, progress))
    }

    fn toy(&self, toy: usize, (x, y): (f64, f64), walking: Option<f64>) -> El {
        let bridge = &self.show.bridge;
        let scale = self.ground.scale();
        // Quick toys patter and slow ones plod, though the group keeps together.
        let slowest = self
            .cast
            .iter()
            .map(|actor| bridge.toys()[actor.toy].time().0)
            .max()
            .unwrap_or(0)
            .max(1) as f64;
        let strides = 15.0 - 8.0 * bridge.toys()[toy].time().0 as f64 / slowest;
        let swing =
            walking.map_or(0.0, |progress| ((progress * strides).fract() * 4.0 - 2.0).abs() - 1.0);
        let is_picked = self.picked.contains(&toy);
        let figure = el("g")
            .set("class", colour(toy))
            .placed(x, y - swing.abs() * 1.5 - if is_picked { 7.0 } else { 0.0 }, scale)
            .with(is_picked.then(|| art("picked")))
            .with(el("path legs").set(
                "d",
                format!(
                    "M-6-12l{}M6-12l{}",
                    numbers(&[swing * 6.0, 11.0]),
                    numbers(&[swing * -6.0, 11.0])
                ),
            ))
            .with(art("toy"))
            .with(text("text initial", initial(bridge, toy)).at(0.0, -14.0));
        let has_room = self.cast.len() <= 5 && scale > 0.85;
        let is_labelled = walking.is_none() && bridge.toys().len() <= MAX_PLAYED_TOYS;
        let time = Some(bridge.toys()[toy].time().to_string())
            .filter(|time| is_labelled && time.len() as f64 * 7.0 < self.ground.spacing);
        el("g")
            .with(figure)
            .with(time.map(|time| text("text time", time).at(x, y + 9.0 + 8.0 * scale)))
            .with(
                (is_labelled && has_room)
                    .then(|| text("text name", short_name(bridge, toy, 6)).at(x, y + 33.0)),
            )
    }

    fn battery(&self, clock: f64, progress: f64) -> El {
        let limit = self.show.bridge.limit();
        // Mid-move, thousandths would only flicker.
        let unit =
            if progress < 1.0 && self.show.schedule.total() >= Time::whole(10) { 1000 } else { 1 };
        let now = Time(clock as u64 / unit * unit);
        let words = match limit {
            Some(limit) if now > limit => format!("{now}, over by {}", now.past(limit)),
            Some(limit) => format!("{now} of {limit}"),
            None => format!("{now}, no limit"),
        };
        let charge = limit.map_or(1.0, |limit| (1.0 - clock / limit.0.max(1) as f64).max(0.0));
        el("g battery")
            .placed(22.0, 56.0, 1.0)
            .with(art("battery"))
            .with(el("rect charge").at(3.0, 3.0).sized(46.0 * charge, 16.0).set("rx", "2"))
            .with(text("text", words).at(66.0, 17.0))
    }
}
