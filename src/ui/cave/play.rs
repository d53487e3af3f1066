//! Play: explore in the dark yourself, with a coach.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, Moment, beliefs, use_moment};
use super::moves::{RunPlayback, StudentMoves};
use super::picture::Picture;
use super::setup::Setup;
use super::stage::stage;
use super::why::{Question, Why, light, odds_trouble};
use crate::formats::scenario::PuzzleKind;
use crate::state::cave::{CaveAction, CaveDocument, CaveState, Tool};
use crate::state::{self, Input};
use crate::text::cave::{coach, run as narration};
use crate::ui::controls::{Button, Clock, Headline, Narration, Tone};
use crate::ui::modes::{Coach, Layout, ModeProps, replay_headline, use_replayed_step, with_hint};
use crate::wumpus::judge::{Advice, Remark, Review};
use crate::wumpus::reasoning::Inference;
use crate::wumpus::world::Squares;
use crate::wumpus::{Action, Outcome, Rules, Run};

const TEXTBOOK_PAD: [(&str, Action); 6] = [
    ("Left", Action::Left),
    ("Forward", Action::Forward),
    ("Right", Action::Right),
    ("Grab", Action::Grab),
    ("Shoot", Action::Shoot),
    ("Climb", Action::Climb),
];

/// The student's game, and all that the judge makes of it.
struct Judged {
    exploration: Exploration,
    latest: Moment,
    review: Review,
    lapses: Rc<[(usize, AttrValue)]>,
}

impl Judged {
    fn of(document: &CaveDocument) -> Self {
        let exploration = Exploration::new(&document.cave, document.run());
        let review = Review::of(&exploration.run);
        let lapses = (0..exploration.steps())
            .filter(|&index| review.remarks[index].is_some_and(Remark::is_lapse))
            .filter_map(|index| {
                Some((index + 1, coach::remark(&exploration.run, &review, index)?.into()))
            })
            .collect();
        Self { latest: exploration.at(exploration.steps()), exploration, review, lapses }
    }
}

#[component]
pub(super) fn Play(props: &ModeProps<CaveState>) -> Html {
    let state = props.state();
    let view = props.state().view;
    let judged = use_memo(state.document.clone(), Judged::of);
    let Judged { exploration, latest, review, lapses } = &*judged;
    let (moment, odds) = use_moment(exploration, view.odds || view.square.is_some());
    let is_over = exploration.run.outcome().is_some();

    let mut hints =
        review.advice.map(|advice| coach::hints(&latest.knowledge, advice)).unwrap_or_default();
    if props.access.is_answer_hidden {
        hints.truncate(1);
    }
    let hints_shown = if props.is_coached() { props.workspace.hints().min(hints.len()) } else { 0 };
    let hinted = |stage: usize| match review.advice {
        Some(Advice::Visit(square)) if hints_shown == stage => Some(square),
        _ => None,
    };
    let around_hint =
        hinted(2).map(|square| Squares::only(square).spread() & moment.knowledge.visited());
    let hinted_proof = hinted(3).and_then(|square| Question::about(square, latest));
    let question = view.square.and_then(|square| Question::about(square, &moment));
    let plain = Picture::plain(&moment.cave, &moment.knowledge);
    let picture = Picture {
        is_revealed: moment.knowledge.robot().outcome.is_some() && !props.access.is_task,
        odds: beliefs(&odds).filter(|_| view.odds),
        lit: around_hint.unwrap_or(Squares::NONE),
        ..match view.odds && state.document.marks.is_empty() {
            true => plain.with_conclusions(Inference::Complete),
            false => plain.with_marks(&state.document.marks),
        }
    };
    let lit_proof =
        question.as_ref().or(hinted_proof.as_ref().filter(|_| moment.step == latest.step));
    let replayed = use_replayed_step(exploration.steps());
    let standing = headline(latest, state.tool(props.access));
    let answer = match replayed {
        _ if props.is_presented() => html! {},
        Some(step) => replay_headline(step, exploration.steps()),
        None if is_over => props.leading_on(standing, PuzzleKind::Wumpus),
        None => standing,
    };
    let offered = if props.is_coached() { &hints[..] } else { &[] };
    let answer = with_hint(answer, offered, hints_shown, state::Action::Cave(Input::Hint));
    let remark = coach::remark(&exploration.run, review, exploration.steps().saturating_sub(1));
    let controls = match is_over || replayed.is_some() || props.is_settled() {
        true => html! { <RunPlayback exploration={exploration.clone()} /> },
        false => pad(exploration, remark.filter(|_| props.is_coached())),
    };
    let stage = stage(props, &moment, light(picture, lit_proof), replayed.is_some());
    let formulas = state.formulas;
    let proof = hinted_proof.map(|question| html! { <Why {question} {formulas} /> });
    let explanation = question.map(
        |question| html! { <Why {question} {formulas} odds={beliefs(&odds)} can_close=true /> },
    );
    let flags = if props.is_coached() { lapses.clone() } else { Rc::default() };
    html! {
        <Layout {answer} {stage} {controls} {explanation}>
            { odds_trouble(&odds) }
            if !props.access.is_task {
                <Coach
                    is_on={props.is_coached()}
                    {hints}
                    asked={props.workspace.hints()}
                    ask={state::Action::Cave(Input::Hint)}
                    {proof}
                    restart={(exploration.steps() > 0)
                        .then_some(state::Action::Cave(Input::Restart))}
                    {is_over}
                >
                    { verdict(&exploration.run, review) }
                </Coach>
            }
            <StudentMoves exploration={exploration.clone()} {flags} title={props.moves_title()} />
            <Setup ..props.clone() />
            { props.way_to_check() }
        </Layout>
    }
}

fn verdict(run: &Run, review: &Review) -> Html {
    let is_lapse = review.remarks.last().copied().flatten().is_some_and(Remark::is_lapse);
    html! {
        <>
            if let Some(words) = coach::latest(run, review) {
                <p class={is_lapse.then_some("lapse")}>{ words }</p>
            }
            if run.outcome().is_some() {
                <p class="summary">{ coach::summary(review) }</p>
            }
        </>
    }
}

fn headline(Moment { cave, run, knowledge, .. }: &Moment, tool: Tool) -> Html {
    if let Some(outcome) = run.outcome() {
        let tone = match outcome {
            Outcome::Gold => Tone::Good,
            Outcome::GaveUp => Tone::Warning,
            Outcome::Dead => Tone::Bad,
        };
        return html! {
            <Headline {tone} title={coach::result(outcome)}>
                { narration::ending(cave, run) }
            </Headline>
        };
    }
    let robot = run.robot();
    let prompt = match (tool, cave.rules()) {
        (Tool::Shoot, _) => "Press the square to shoot.",
        (Tool::Mark, _) => "Press a square to mark it safe, pit or wumpus.",
        (Tool::Why, _) => "Press a square to ask about it.",
        (_, Rules::Exercise) if run.steps().last().is_some_and(|step| step.action.is_shot()) => {
            "These rules give no scream. Query the square that you shot, to learn if you hit."
        }
        (_, Rules::Exercise) => {
            "Press a square to query it: you go there, and learn what can be sensed."
        }
        _ if robot.has_gold => "Walk back to the ladder, and climb.",
        _ if knowledge.glitter() == Some(robot.pose.at) => "Grab the gold.",
        _ => "Press a square to walk there, or use the buttons.",
    };
    html! { <Headline title={coach::senses(knowledge)}>{ prompt }</Headline> }
}

fn pad(exploration: &Exploration, remark: Option<String>) -> Html {
    let run = &exploration.run;
    let play = |action| state::Action::from(CaveAction::Move(action));
    let words = remark.unwrap_or_else(|| narration::latest(run, exploration.steps()) + ".");
    let score = run.score().map(|score| format!("Score {score} · "));
    html! {
        <div class="pad">
            <Narration {words} />
            <div class="chips" role="group" aria-label="Actions">
                if exploration.cave.rules() == Rules::Exercise {
                    <Button action={play(Action::GiveUp)}>{ "Give up" }</Button>
                } else {
                    for (label, action) in TEXTBOOK_PAD {
                        <Button
                            action={play(action)}
                            title={format!("{label} ({} on the cave)", &label[..1])}
                        >
                            { label }
                        </Button>
                    }
                }
            </div>
            <span class="counter">
                { score }
                { if run.robot().has_arrow { "1\u{a0}arrow" } else { "arrow spent" } }
            </span>
            <Clock track={exploration.track.clone()} />
        </div>
    }
}
