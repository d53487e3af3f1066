//! A worksheet's tasks. Each is set up as a [`Question`], which is known to have an answer,
//! and asks the judge that the rest of the page asks.

pub(crate) mod estimates;
pub(crate) mod expansions;
pub(crate) mod explore;
pub(crate) mod heuristic;
pub(crate) mod models;
pub(crate) mod own;
pub(crate) mod path;
pub(crate) mod program;
pub(crate) mod refutation;
pub(crate) mod rewriting;
pub(crate) mod schedule;
pub(crate) mod sentence;
pub(crate) mod squares;

use std::rc::Rc;

use super::engine::Engine;
use super::mark::{Key, Mark};
use crate::bridge::Bridge;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::json::Raw;
use crate::formats::program::Language;
use crate::formats::worksheet::own::{numeral, read_number};
use crate::formats::worksheet::{Step, Task, TaskKind};
use crate::graph::model::MOST_NODES_DRAWN;
use crate::named::Named;
use crate::text::search::Instance;
use crate::text::{marks, paper, questions};
use crate::work::Work;
use crate::wumpus::reasoning::{Knowledge, survey};
use crate::wumpus::working::Base;
use crate::wumpus::{Cave, Run};
use estimates::{Appraisal, Opinion};
use expansions::Expansions;
use heuristic::Contest;
use models::{Classified, Counted};
use own::Own;
use path::Route;
use program::Assignment;
use refutation::Refutation;
use rewriting::Rewriting;
use sentence::Asked;

pub(crate) enum Question {
    Schedule(Bridge),
    Explore(Rc<Cave>),
    SafeSquares(Rc<Knowledge>),
    Entails(Rc<Asked>),
    Resolution(Rc<Refutation>),
    Chance(Rc<Asked>, f64),
    Validity(Classified),
    Models(Counted),
    Rewriting(Rewriting),
    Own(Own),
    Expansions(Rc<Expansions>),
    Heuristic(Contest),
    Path(Rc<Route>),
    Estimates(Appraisal),
    Program(Rc<Assignment>),
}

impl Question {
    /// There is none for a step with no task. A task that has no answer is refused.
    pub(crate) async fn of(step: &Step, work: &Work) -> Result<Option<Self>> {
        let Some(task) = &step.task else { return Ok(None) };
        Ok(Some(match (task, &*step.scenario) {
            (Task::Program(task), scenario) if TaskKind::Program.suits(scenario.puzzle()) => {
                Self::Program(Assignment::of(&step.scenario, task)?.into())
            }
            (Task::Choice(task), _) => Self::Own(Own::choice(task)?),
            (Task::Number(task), _) => Self::Own(Own::Number(task.clone())),
            (Task::Text, _) => Self::Own(Own::Text),
            (Task::Cnf(sentence), Scenario::Cave(_) | Scenario::Sentences(_)) => {
                Self::Rewriting(Rewriting::cnf(&step.scenario, sentence)?)
            }
            (Task::Formalise(key), Scenario::Cave(_) | Scenario::Sentences(_)) => {
                Self::Rewriting(Rewriting::formalise(&step.scenario, key.as_deref())?)
            }
            (Task::Validity(sentence), Scenario::Sentences(_)) => {
                Self::Validity(Classified::of(sentence, work).await?)
            }
            (Task::Models, Scenario::Sentences(told)) => {
                Self::Models(Counted::of(told, work).await?)
            }
            (Task::Entails(task), Scenario::Sentences(told)) => {
                Self::Entails(Asked::among(told, task, work).await?.into())
            }
            (Task::Resolution(task), Scenario::Sentences(told)) => Self::Resolution(
                Refutation::of(Asked::among(told, task, work).await?, work).await?.into(),
            ),
            (Task::Schedule, Scenario::Bridge(bridge)) => Self::Schedule(bridge.clone()),
            (Task::Expansions(task), Scenario::Bridge(bridge)) => {
                Self::Expansions(Expansions::on_bridge(bridge, task, work).await?.into())
            }
            (Task::Expansions(_) | Task::Path(_) | Task::Estimates, Scenario::Graph(graph))
                if !graph.is_drawn() =>
            {
                refuse!(
                    "this task needs a graph that can be drawn, of at most {MOST_NODES_DRAWN} nodes"
                )
            }
            (Task::Expansions(task), Scenario::Graph(graph)) => {
                let instance = Instance::on_graph(graph, work).await;
                Self::Expansions(Expansions::of(instance, task, work).await?.into())
            }
            (Task::Path(strategy), Scenario::Graph(graph)) => {
                Self::Path(Route::of(graph, *strategy, work).await?.into())
            }
            (Task::Estimates, Scenario::Graph(graph)) => {
                Self::Estimates(Appraisal::of(graph, work).await)
            }
            (Task::Heuristic(task), Scenario::Bridge(bridge)) => {
                Self::Heuristic(Contest::of(bridge, &task.beat, work).await?)
            }
            (Task::Explore, Scenario::Cave(cave)) => Self::Explore(cave.clone().into()),
            (Task::SafeSquares(task), Scenario::Cave(cave)) => {
                Self::SafeSquares(survey(cave, &task.visited)?.into())
            }
            (Task::Entails(task), Scenario::Cave(cave)) => {
                Self::Entails(Asked::of(cave, task, work).await?.into())
            }
            (Task::Resolution(task), Scenario::Cave(cave)) => Self::Resolution(
                Refutation::of(Asked::of(cave, task, work).await?, work).await?.into(),
            ),
            (Task::Chance(task), Scenario::Cave(cave)) => {
                let asked = Asked::of(cave, task, work).await?;
                let chance = asked.chance(work).await?;
                Self::Chance(asked.into(), chance)
            }
            (_, scenario) => {
                refuse!(
                    "task: \"{}\" is not for a \"{}\" scenario",
                    task.kind().name(),
                    scenario.puzzle().name()
                )
            }
        }))
    }

    pub(crate) fn prompt(&self, hides_formula: bool) -> String {
        match self {
            Self::Schedule(bridge) => questions::schedule(bridge),
            Self::Explore(cave) => questions::explore(cave.rules()).into(),
            Self::SafeSquares(_) => questions::SAFE_SQUARES.into(),
            Self::Entails(asked) => asked.prompt(),
            Self::Validity(task) => task.prompt(),
            Self::Models(task) => task.prompt(),
            Self::Rewriting(task) => task.prompt(),
            Self::Own(task) => task.prompt(),
            Self::Resolution(refutation) => questions::resolution(&refutation.asked.written()),
            Self::Chance(asked, _) => {
                let in_cave =
                    |base: &Base| questions::chance(&asked.written(), base.inquiry.setting);
                asked.basis.cave().map(in_cave).unwrap_or_default()
            }
            Self::Expansions(search) => search.prompt(hides_formula),
            Self::Path(route) => route.prompt(),
            Self::Estimates(_) => questions::ESTIMATES.into(),
            Self::Heuristic(contest) => questions::heuristic(contest.most),
            Self::Program(assignment) => assignment.prompt(),
        }
    }

    /// A paper has no page around it to ask for the working.
    pub(crate) fn printed_prompt(&self, hides_formula: bool) -> String {
        let on_screen = self.prompt(hides_formula);
        match self {
            Self::Schedule(_) => paper::schedule(&on_screen),
            Self::Explore(cave) => paper::explore(&on_screen, cave.rules()),
            Self::Entails(_) | Self::Estimates(_) | Self::Validity(_) => {
                paper::with_reasons(&on_screen)
            }
            Self::Program(assignment) => assignment.with_promise(paper::PROGRAM.into()),
            _ => on_screen,
        }
    }

    /// An answer that makes no sense is a wrong one. It fails only if a program cannot be run here.
    pub(crate) async fn mark<E: Engine>(
        &self,
        answer: Option<&Raw>,
        engine: impl Copy + Fn(Language) -> E,
        work: &Work,
    ) -> Result<Mark> {
        let is_blank = |answer: &Raw| answer.json().text().is_ok_and(|text| text.trim().is_empty());
        let Some(answer) = answer.filter(|answer| !is_blank(answer)) else {
            return Ok(Mark::wrong(marks::blank()));
        };
        let json = answer.json();
        let marked = match self {
            Self::Schedule(bridge) => schedule::mark(bridge, answer, work).await,
            Self::Explore(cave) => explore::mark(cave, json, work).await,
            Self::SafeSquares(knowledge) => squares::mark(knowledge, json),
            Self::Entails(asked) => asked.mark_verdict(json),
            Self::Resolution(refutation) => refutation.mark(json, work).await,
            Self::Chance(asked, chance) => asked.mark_chance(*chance, json),
            Self::Expansions(search) => search.mark(json),
            Self::Heuristic(contest) => contest.mark(json, work).await,
            Self::Path(route) => route.mark(json),
            Self::Validity(task) => task.mark(json),
            Self::Models(task) => task.mark(json),
            Self::Rewriting(task) => task.mark(json, work).await,
            Self::Own(task) => task.mark(json),
            Self::Estimates(appraisal) => appraisal.mark(json),
            Self::Program(assignment) => match program::read(json) {
                Ok(program) => Ok(assignment.mark(&program, engine, work).await?),
                Err(error) => Err(error),
            },
        };
        Ok(marked.unwrap_or_else(|error| Mark::wrong(marks::unreadable(&error))))
    }

    /// `mark`, unless it would spend the only try on an answer that plainly stops short. The reason
    /// is then withheld too, or it would be a free try.
    pub(crate) async fn spare_unfinished(&self, mark: Mark, answer: &Raw, work: &Work) -> Mark {
        if mark.mistake.is_some() && mark.is_a_try() && self.is_unfinished(answer, work).await {
            return Mark::wrong(marks::unfinished());
        }
        mark
    }

    /// Whether `answer` plainly stops short. That tells nothing of whether it is right.
    pub(crate) async fn is_unfinished(&self, answer: &Raw, work: &Work) -> bool {
        match self {
            Self::Schedule(bridge) => schedule::is_unfinished(bridge, answer, work).await,
            Self::Explore(cave) => (explore::played(cave, answer.json(), work).await)
                .is_ok_and(|actions| Run::replay(cave, &actions).outcome().is_none()),
            Self::Resolution(refutation) => {
                !refutation.laid_out(Some(answer)).iter().any(|line| line.clause.is_empty())
            }
            Self::Expansions(search) => {
                search.read(answer.json()).is_ok_and(|states| states.len() < search.count)
            }
            Self::Chance(asked, chance) => asked.mark_chance(*chance, answer.json()).is_err(),
            Self::Heuristic(contest) => contest.mark(answer.json(), work).await.is_err(),
            Self::Path(route) => route.is_unfinished(answer.json()),
            Self::Estimates(_) => Opinion::read(answer.json()).is_ok_and(Opinion::is_unfinished),
            Self::Rewriting(task) => task.is_unfinished(answer.json()),
            Self::Models(task) => task.mark(answer.json()).is_err(),
            Self::Own(Own::Number(_)) => {
                numeral(answer.json()).and_then(|it| read_number(&it)).is_err()
            }
            Self::SafeSquares(_) | Self::Entails(_) | Self::Program(_) => false,
            Self::Validity(_) | Self::Own(_) => false,
        }
    }

    pub(crate) async fn key(&self, work: &Work) -> Result<Key> {
        Ok(match self {
            Self::Schedule(bridge) => schedule::key(bridge, work).await,
            Self::Explore(cave) => explore::key(cave, work).await?,
            Self::SafeSquares(knowledge) => squares::key(knowledge),
            Self::Entails(asked) => asked.verdict_key(work).await,
            Self::Resolution(refutation) => refutation.key(work).await?,
            Self::Chance(asked, chance) => asked.chance_key(*chance, work).await,
            Self::Expansions(search) => search.key(work).await,
            Self::Heuristic(contest) => contest.key(),
            Self::Path(route) => route.key(work).await,
            Self::Validity(task) => task.key(work).await,
            Self::Models(task) => task.key(work).await,
            Self::Rewriting(task) => task.key(),
            Self::Own(task) => task.key(),
            Self::Estimates(appraisal) => appraisal.key(),
            Self::Program(assignment) => assignment.key(),
        })
    }
}
