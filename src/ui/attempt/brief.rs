//! What goes round a step's puzzle: its text and question, the response, and the buttons.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::marker::mark_one;
use super::overriding::Overriding;
use crate::course::lessons::Ladder;
use crate::course::mark::{Key, Mark};
use crate::course::overrides::Overrides;
use crate::course::secrecy::hides_formulas;
use crate::course::tasks::{Question, schedule};
use crate::formats::worksheet::{Feedback, Step, TaskKind};
use crate::host::dom;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction, Role, Standing};
use crate::state::progress::{Entry, Verdict};
use crate::text::words::sentence;
use crate::text::{marks, own};
use crate::ui::controls::{Button, Headline, Icon, IconButton, Markdown, Progress, Tone, working};
use crate::ui::hooks::{Task, use_dispatch, use_page_turner, use_request};
use crate::ui::modes::Brief;

#[derive(Properties, PartialEq)]
pub(super) struct BriefingProps {
    pub attempt: Rc<Attempt>,
    pub is_lecture: bool,
    pub overrides: Rc<Overrides>,
    pub children: Html,
}

#[component]
pub(super) fn Briefing(props: &BriefingProps) -> Html {
    let BriefingProps { attempt, is_lecture, overrides, children } = props;
    let question = attempt.question().cloned().map(Shared::from);
    let marking = use_marking(attempt, question.clone());
    let keying = use_request(question.filter(|_| attempt.may_tell()), async |question, work| {
        question.key(work).await.ok()
    });
    let key = keying.as_ref().and_then(Task::done).cloned().flatten();
    let answer = key.as_ref().and_then(|key| key.answer.clone());
    // On a platform, a lesson earns a score, and so must remember what it gave away.
    let show = match *is_lecture && attempt.platform_attempt.is_none() {
        true => AttemptAction::Present(answer),
        false => AttemptAction::Show(answer),
    };
    let show = (attempt.has_more_to_tell() && !matches!(keying, Some(Task::Running { .. })))
        .then(|| Action::from(show));
    let lesson = use_memo((attempt.worksheet.clone(), attempt.step()), |(worksheet, step)| {
        Ladder::lesson_for(worksheet, *step).map(Rc::new)
    });
    use_stage_in_sight(attempt.entry().answer.is_some());
    let go_to = |step| Action::from(AttemptAction::GoTo(step));
    let back = attempt.step().checked_sub(1).map(go_to);
    let next = go_to(attempt.step() + 1);
    let onward = show.clone().unwrap_or(next.clone());
    use_page_turner(back.clone().filter(|_| *is_lecture), is_lecture.then_some(onward));
    let Some(step) = attempt.variant().map(|variant| &variant.step) else { return html! {} };
    let brief = Brief {
        head: head(attempt, step),
        response: html! {
            <>
                if let Some(lesson) = (*lesson).clone().filter(|_| !attempt.is_linked) {
                    <p class="small stuck">
                        { "The lesson for this is " }
                        <Button class="link" action={Action::from(Attempt::new(lesson.clone()))}>
                            { &*lesson.title }
                        </Button>
                    </p>
                }
                <Response attempt={attempt.clone()} {marking} solution={key} />
                if let Some(owner) = attempt.owner.clone().filter(|_| step.task.is_some()) {
                    <Overriding
                        overrides={overrides.clone()}
                        step={step.clone()}
                        answer={attempt.entry().answer}
                        {owner}
                    />
                }
            </>
        },
        foot: html! {
            <div class="turner">
                <IconButton icon="i-left" label="Back" class="" action={back} />
                if let Some(action) = show { <Button {action}>{ "Show the answer" }</Button> }
                { check_and_next(attempt, next) }
            </div>
        },
    };
    html! { <ContextProvider<Brief> context={brief}>{ children.clone() }</ContextProvider<Brief>> }
}

/// On a phone the controls lie over the stage until it is scrolled to, which the first answer does.
#[hook]
fn use_stage_in_sight(is_answered: bool) {
    let was_answered = use_mut_ref(|| is_answered);
    use_effect_with(is_answered, move |&is_answered| {
        if !was_answered.replace(is_answered) && is_answered && dom::has(".show > .pad") {
            dom::scroll_to_first(".show");
        }
    });
}

/// Marks the answer once it has been checked. Until then it gives how far it has got.
#[hook]
fn use_marking(attempt: &Attempt, question: Option<Shared<Question>>) -> Option<usize> {
    let dispatch = use_dispatch();
    let Entry { answer, checked, verdict, is_elsewhere, .. } = attempt.entry();
    let is_wanted = (checked.is_some() || attempt.role == Role::Replay)
        && !is_elsewhere
        && verdict.is_none_or(|verdict| verdict.message.is_empty());
    let wanted = question.filter(|_| is_wanted).map(|question| (question, answer));
    let has_one_try =
        attempt.worksheet.feedback == Feedback::AtOnce && attempt.role != Role::Replay;
    let marking = use_request(wanted, async move |(question, answer), work| {
        let mark = mark_one(&question, answer.as_ref(), work).await;
        let mut mark = mark.unwrap_or_else(|error| Mark::wrong(marks::unmarked(&error)));
        if let Some(answer) = answer.filter(|_| has_one_try) {
            mark = question.spare_unfinished(mark, &answer, work).await;
        }
        dispatch.send(AttemptAction::Marked(mark));
    });
    marking.map(|task| if let Task::Running { percent } = task { percent } else { 0 })
}

fn head(attempt: &Attempt, step: &Step) -> Html {
    let entry = attempt.entry();
    let question = attempt.question().map(|question| &**question);
    let mut place = format!("Step {} of {}", attempt.step() + 1, attempt.worksheet.steps.len());
    if question.is_some() && !attempt.worksheet.is_lesson() {
        place += &format!(" · {}", marks::worth(step.points));
    }
    let answer =
        |answer| (!attempt.is_final()).then(|| Action::from(AttemptAction::Answer(answer)));
    let hides_formula = hides_formulas(&attempt.worksheet);
    let says_none = entry.answer == Some(schedule::none_in_time());
    html! {
        <section class="brief" tabindex="-1" aria-label={place.clone()}>
            <div class="heading">
                <h2>{ place }</h2>
                if entry.answer.is_some() && !matches!(question, Some(Question::Program(_)))
                    && attempt.may_take_back() && !attempt.is_presented()
                {
                    <Button
                        class="link"
                        title="Undo brings your answer back, and My work keeps it under Versions"
                        action={Action::from(AttemptAction::StartAgain)}
                    >
                        { "Start again" }
                    </Button>
                }
            </div>
            <Markdown text={step.text.clone()} />
            if let Some(question) = question {
                // Any conventions follow on a line of their own.
                for (index, line) in question.prompt(hides_formula).lines().enumerate() {
                    <p class={if index == 0 { "prompt" } else { "small" }}>{ line }</p>
                }
            }
            if matches!(question, Some(Question::Schedule(bridge)) if bridge.limit().is_some()) {
                <div class="chips">
                    <Button
                        is_pressed={says_none}
                        action={answer((!says_none).then(schedule::none_in_time))}
                    >
                        { "It cannot be done" }
                    </Button>
                </div>
            }
            if matches!(question, Some(Question::Explore(_)))
                && attempt.worksheet.feedback == Feedback::AtOnce && !attempt.is_final()
            {
                <p class="small">{ sentence(marks::ONE_WAY) }</p>
            }
            if entry.is_elsewhere {
                <p class="fault">{ "Your answer to this is in the browser where you wrote it." }</p>
            }
        </section>
    }
}

fn check_and_next(attempt: &Attempt, next: Action) -> Html {
    let standing = attempt.standing(attempt.step());
    let feedback = attempt.worksheet.feedback;
    let may_check = feedback != Feedback::InMarking
        && !attempt.is_final()
        && attempt.task().is_some_and(|task| task != TaskKind::Text)
        && standing != Standing::Right;
    let entry = attempt.entry();
    let is_ready = entry.answer.is_some() && !entry.is_checked() && !attempt.is_presented();
    let leads_on = match standing {
        Standing::Open => false,
        Standing::Answered | Standing::PartlyRight | Standing::Wrong => !may_check,
        Standing::Reading | Standing::Right | Standing::Shown => true,
    };
    let is_last = attempt.step() + 1 == attempt.worksheet.steps.len();
    html! {
        <>
            if may_check {
                <Button
                    class={classes!((!leads_on).then_some("primary"))}
                    action={is_ready.then(|| Action::from(AttemptAction::Check))}
                >
                    { if feedback == Feedback::AtOnce { "Check (one try)" } else { "Check" } }
                </Button>
            }
            <Button
                class={classes!("next", leads_on.then_some("primary"))}
                label={(!is_last).then_some("Next step")}
                action={next}
            >
                { if is_last { "Finish" } else { "Next" } }
                <Icon name="i-right" />
            </Button>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ResponseProps {
    attempt: Rc<Attempt>,
    marking: Option<usize>,
    solution: Option<Key>,
}

#[component]
fn Response(ResponseProps { attempt, marking, solution }: &ResponseProps) -> Html {
    let element = use_node_ref();
    let entry = attempt.entry();
    let is_told = attempt.may_tell() && !attempt.has_more_to_tell();
    // What was said before this step was opened is not news, and leaves the text in sight.
    // Nor is a replay's mark, though it is worked out afresh.
    let news = (entry.verdict.clone().filter(|_| attempt.role != Role::Replay), is_told);
    let known = use_mut_ref(|| news.clone());
    use_effect_with((element.clone(), news), move |(element, news)| {
        let is_new = known.replace(news.clone()) != *news && (news.0.is_some() || news.1);
        if let Some(element) = element.cast::<Element>().filter(|_| is_new) {
            dom::scroll_into_view(&element);
        }
    });
    let Some(step) = attempt.variant().map(|variant| &variant.step) else { return html! {} };
    html! {
        <div class="response" ref={element} aria-live="polite">
            if let Some(percent) = *marking {
                <Headline><Progress doing="Checking" {percent} /></Headline>
            } else if let Some(verdict) = &entry.verdict {
                { judgement(attempt, step, verdict) }
            }
            if is_told && !step.then.is_empty() {
                <div class="then"><Markdown text={step.then.clone()} /></div>
            }
            if let Some(key) = solution.as_ref().filter(|key| is_told && key.answer.is_some()) {
                <details open={entry.was_shown && step.then.is_empty()}>
                    <summary>{ "The working" }</summary>
                    { working(&key.working) }
                </details>
            }
        </div>
    }
}

fn judgement(attempt: &Attempt, step: &Step, Verdict { share, message }: &Verdict) -> Html {
    if *message == own::waiting().1 {
        return html! { <Headline>{ message }</Headline> };
    }
    let is_lesson = attempt.worksheet.is_lesson() && attempt.role != Role::Replay;
    let tone = match *share {
        1.0 => Tone::Good,
        0.0 => Tone::Bad,
        _ => Tone::Warning,
    };
    let title = match tone {
        Tone::Good if is_lesson => "That is right.".into(),
        _ if is_lesson || !attempt.is_final() => "Not yet. Try again.".into(),
        _ => format!("{} of {}.", marks::points(share * step.points), marks::worth(step.points)),
    };
    html! { <Headline {tone} {title}>{ message }</Headline> }
}
