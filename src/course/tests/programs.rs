use super::register::register_for;
use super::*;
use crate::course::exercise::Exercise;
use crate::course::gathering::gather;
use crate::course::register::Script;
use crate::course::{marking, plain, shelving};
use crate::formats::archive::pack;
use crate::formats::link::{self, Linked};
use crate::formats::program::Files;
use crate::formats::submission::Submission;

/// A program task with every field. Never edit it.
const AGENTS: &str = include_str!("../../../tests/cases/worksheet-2-programs.json");

const IRVINE: &str = "from Agent import Agent\nfrom plan import LAST\nclass MyAI ( Agent ): pass";
const WASHINGTON: &str = "class Agent:\n    pass";

fn agents() -> Worksheet {
    Worksheet::from_json(AGENTS).unwrap()
}

fn with(changes: Value) -> Result<Worksheet> {
    let mut written: Value = serde_json::from_str(AGENTS).unwrap();
    written["steps"][0].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Worksheet::from_json(&written.to_string())
}

fn files(texts: &[(&str, &str)]) -> Files {
    texts.iter().map(|&(name, text)| (name.into(), text.into())).collect()
}

fn zip(texts: &[(&str, &str)]) -> Vec<u8> {
    pack(&Vec::from_iter(texts.iter().map(|(name, text)| (*name, text.as_bytes())))).unwrap()
}

/// Each student with the files of their program, the main one first.
fn handed(dropped: &[(&str, &[u8])]) -> Vec<String> {
    let register = register_for(agents(), dropped).unwrap();
    let line = |(script, program): (&Script, Option<Program>)| {
        let program = program.unwrap();
        let names = Vec::from_iter(program.all_files().map(|(name, _)| name));
        format!("{}: {}", script.submission.student.id(), names.join(" "))
    };
    register.scripts.iter().zip(register.programs(0)).map(line).collect()
}

#[test]
fn a_program_task_is_written_as_it_was_read() {
    let worksheet = agents();
    let task = worksheet.steps[0].program_task().unwrap();
    assert_eq!((task.puzzles.len(), task.secret.len(), task.scores), (1, 1, Some([0.0, 300.0])));
    assert_eq!(task.model.as_ref().unwrap().files.len(), 1);
    assert_eq!(Worksheet::from_json(&worksheet.to_json()).unwrap(), worksheet);
}

#[test]
fn secrets_are_in_nothing_that_students_get_and_move_no_variant() {
    let worksheet = agents();
    let given = Worksheet::from_json(&worksheet.to_students_json()).unwrap();
    let task = given.steps[0].program_task().unwrap();
    assert_eq!((task.secret.len(), task.withheld, &task.model), (0, 1, &None));
    assert_eq!(
        link::read(&link::write_worksheet(&worksheet)),
        Ok(Linked::Worksheet(given.clone()))
    );
    let dealt = |worksheet| assign(&master(worksheet), "s1").remove(0).step;
    let (own, theirs) = (dealt(worksheet), dealt(given));
    assert_eq!((&own.scenario, own.fingerprint()), (&theirs.scenario, theirs.fingerprint()));
}

#[test]
fn a_kept_mark_does_not_outlive_a_change_of_puzzles_or_scores() {
    let answers = [("p".into(), Raw::of(&"x"))].into();
    let submission = Submission { answers, ..Submission::default() };
    let key = |sheet: Worksheet| marking::key(&sheet, &sheet.steps[0], &submission).unwrap();
    for changes in [json!({"secret": []}), json!({"puzzles": []}), json!({"scores": [0, 200]})] {
        assert_ne!(key(with(changes).unwrap()), key(agents()));
    }
    assert_eq!(key(with(json!({"model": "pass"})).unwrap()), key(agents()));
}

#[test]
fn a_task_that_could_not_be_marked_is_refused() {
    let bridge = json!({"toys": [{"name": "A", "time": 1}]});
    for (changes, words) in [
        (json!({"secret": [bridge]}), "secret: puzzle 1: this is a bridge"),
        (json!({"puzzles": [], "secret": [], "count": 0}), "count: "),
        (json!({"scores": [5, 5]}), "scores: the score for full marks"),
        (json!({"scores": [5]}), "scores: "),
        (json!({"scenario": bridge, "puzzles": [], "secret": []}), "scores: only a cave"),
    ] {
        let refusal = with(changes).and_then(|sheet| question(&sheet.steps[0])).err().unwrap();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}

#[test]
fn course_files_become_puzzles_in_order_and_the_rest_are_named() {
    let world = |gold| format!("4 4\r\n0 2\r\n{gold} 0\r\n0\r\n");
    let worlds = zip(&[("w/world_10.txt", &world(2)), ("w/world_9.txt", &world(1)), ("w/a", "Hi")]);
    let chosen = vec![("w.zip".into(), worlds.into()), (".DS_Store".into(), [0].into())];
    let like = agents().steps[0].scenario.clone();
    let (puzzles, faults) = finish(async |work| shelving::read(chosen, &like, work).await).unwrap();
    let gold = |puzzle: &Rc<Scenario>| json!(puzzle.written())["gold"].clone();
    assert_eq!(Vec::from_iter(puzzles.iter().map(gold)), [json!([3, 1]), json!([3, 2])]);
    assert_eq!(Vec::from_iter(faults.iter().map(|(name, _)| name)), ["w/a"]);
}

#[test]
fn the_main_file_is_the_one_with_the_entry_and_takes_only_its_own_folder() {
    let project = files(&[
        ("hw/src/Agent.py", "class Agent ( metaclass=ABCMeta ): pass"),
        ("hw/src/Main.py", "if __name__ == '__main__': open('table.txt')"),
        ("hw/src/MyAI.py", IRVINE),
        ("hw/src/table.txt", ""),
        ("hw/src/world_1.txt", ""),
        ("hw/tools/make.py", ""),
    ]);
    let program = gather(&project, &[Exercise::AgentInProlog, Exercise::AgentInPython]).unwrap();
    let names = Vec::from_iter(program.all_files().map(|(name, _)| name));
    assert_eq!(names, ["MyAI.py", "Agent.py", "Main.py", "table.txt"]);
}

#[test]
fn plain_files_go_to_whoever_handed_them_in() {
    let own = zip(&[("src/MyAI.py", IRVINE), ("src/plan.py", ""), ("report.pdf", "\0")]);
    let moodle = pack(&[
        ("Ann Lee_1_assignsubmission_file/MyAI.py", IRVINE.as_bytes()),
        ("Ann Lee_1_assignsubmission_file/plan.py", b""),
        ("Bo Li_2_assignsubmission_file_Agent.py", WASHINGTON.as_bytes()),
        ("Cy Orr_3_assignsubmission_file/team.zip", &own),
    ]);
    let all = ["Ann Lee: MyAI.py plan.py", "Bo Li: program.py", "Cy Orr: MyAI.py plan.py"];
    assert_eq!(handed(&[("all.zip", &moodle.unwrap())]), all);

    let canvas = [("leeann_LATE_81_512_MyAI-1.py", IRVINE), ("leeann_LATE_81_513_plan-1.py", "")];
    assert_eq!(handed(&[("all.zip", &zip(&canvas))]), ["leeann: MyAI.py plan.py"]);
    assert_eq!(
        handed(&canvas.map(|(name, text)| (name, text.as_bytes()))),
        ["leeann: MyAI.py plan.py"]
    );

    let by_id = zip(&[("w3/s1.py", WASHINGTON), ("w3/s2.py", "oops"), ("w3/s3/a.py", WASHINGTON)]);
    assert_eq!(
        handed(&[("w3.zip", &by_id)]),
        ["s1: program.py", "s2: program.py", "s3: program.py"]
    );
    assert_eq!(
        handed(&[("s4.zip", &own), ("s5.py", b"")]),
        ["s4: MyAI.py plan.py", "s5: program.py"]
    );
}

#[test]
fn a_plain_file_joins_its_students_own_submission() {
    let submission = json!({"version": 2, "submission": "agents", "student": "s1", "answers": {}});
    let both = zip(&[
        ("Ann Lee_1_assignsubmission_file/work.json", &submission.to_string()),
        ("Ann Lee_1_assignsubmission_file/Agent.py", WASHINGTON),
    ]);
    assert_eq!(handed(&[("all.zip", &both)]), ["s1: program.py"]);
}

#[test]
fn another_language_earns_a_row_and_a_second_program_is_pointed_out() {
    let two = zip(&[("s1/MyAI.py", IRVINE), ("s1/old.py", WASHINGTON), ("s2/a.pl", "a.")]);
    let register = register_for(agents(), &[("all.zip", &two)]).unwrap();
    assert_eq!(
        register.problems[0].1.to_string(),
        "MyAI.py was marked, but old.py is a whole program too"
    );
    assert_eq!(
        register.mistakes(0).iter().filter(|it| it.mistake == Mistake::WrongLanguage).count(),
        1
    );
}

#[test]
fn plain_files_that_a_class_has_kept_are_still_read() {
    let kept: Value =
        serde_json::from_str(include_str!("../../../tests/cases/programs-1.work.json")).unwrap();
    let files = kept.pointer("/savedWork/1/record/content/class/files/0/1/submission").unwrap();
    let read = plain::read(&Raw::of(files), &agents(), drop).unwrap().unwrap();
    assert_eq!((read.student.id(), read.answers.len()), ("s1", 1));
}
