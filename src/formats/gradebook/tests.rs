use super::*;
use crate::formats::student::Student;

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (1042),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
\"Ngata, Zoë\",811,007,zoe,AI,,90
\"=Ito, Al\",812,S2,al,AI,,80
\"Roy, Bo\",813,s3,bo,AI,,70
";

const MOODLE: &str = "\
First name;Last name;ID number;Email address;Assignment: Week 2 (Real);Last downloaded
Zoë;Ngata;;zoe@example.edu;-;1790000000
Al;Ito;;al@example.edu;3;1790000000
";

const BOTH: [(&str, f64); 2] = [("s123", 8.0), ("s124", 5.0)];

fn case(name: &str) -> String {
    let path = format!("{}/tests/cases/platforms/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// Each student has these points out of 10. An ID may be followed by ` in ` and its file's name.
fn filled_with(
    text: &str,
    marks: &[(&str, f64)],
    pairings: &Pairings,
    choose: impl FnOnce(&mut FillOptions),
) -> Filled {
    let named =
        Vec::from_iter(marks.iter().map(|(id, _)| id.split_once(" in ").unwrap_or((id, ""))));
    let students = Vec::from_iter(named.iter().map(|(id, _)| Student::new(id).unwrap()));
    let total = |at: usize| Total {
        student: &students[at],
        file: named[at].1,
        points: marks[at].1,
        reasons: "Why <b>".into(),
    };
    let totals =
        Totals { title: "Week 3", out_of: 10.0, students: (0..marks.len()).map(total).collect() };
    let gradebook = Gradebook::read(text).unwrap();
    let mut options = gradebook.likely_options(&totals);
    choose(&mut options);
    gradebook.fill(&totals, &options, pairings)
}

fn filled(text: &str, marks: &[(&str, f64)]) -> Filled {
    filled_with(text, marks, &Pairings::new(), |_| {})
}

fn out_of_100(text: &str, marks: &[(&str, f64)]) -> Filled {
    filled_with(text, marks, &Pairings::new(), |options| options.out_of = "100".into())
}

fn lines(filled: &Filled) -> Vec<&str> {
    filled.csv.as_ref().unwrap().lines().collect()
}

#[test]
fn canvas_gets_only_its_own_column_and_the_rows_that_change() {
    let filled = filled(CANVAS, &[("007", 7.5), ("s2", 10.0), ("7", 1.0)]);
    let expected = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (1042)",
        "    Points Possible,,,,,20.00",
        "\"Ngata, Zoë\",811,007,zoe,AI,15",
        "\"'=Ito, Al\",812,S2,al,AI,20",
    ];
    assert_eq!(lines(&filled), expected);
    assert_eq!((filled.matched, filled.out_of), (2, Some(20.0)));
    assert_eq!(
        (filled.strangers, filled.absent),
        (vec!["7".into()], vec![(5, "Roy, Bo (s3)".into())])
    );
}

#[test]
fn another_assignment_that_ends_in_the_same_title_is_left_alone() {
    let filled = filled(&case("canvas-namesake-column"), &BOTH);
    assert!(
        lines(&filled)[0].ends_with("Section,Week 3 (1042)")
            && lines(&filled)[2].ends_with("AI 1,16")
    );
}

#[test]
fn what_a_person_entered_stays_unless_they_say_otherwise() {
    let text = case("canvas-excused-and-adjusted");
    let kept = filled(&text, &BOTH);
    assert_eq!(Vec::from_iter(kept.conflicts.iter().map(|change| &*change.was)), ["EX", "19.00"]);
    assert_eq!(kept.csv, None);
    let replaced = filled_with(&text, &BOTH, &Pairings::new(), |options| options.overwrites = true);
    assert_eq!(lines(&replaced)[2], "\"Varga, Ilse\",811,s123,ivarga,AI 1,16");

    let moodle = filled(&case("moodle-worksheet-comments"), &[("s123", 8.0), ("s125", 5.0)]);
    let [_, only] = lines(&moodle)[..] else { panic!("not one row") };
    assert!(only.ends_with("No submission,10,20.00,Yes,-,-,- extension until Friday"), "{only}");
}

#[test]
fn a_column_is_added_where_none_is_named_for_the_worksheet() {
    let moodle = filled(MOODLE, &[("ZOE", 7.5), ("al@example.edu", 0.0)]);
    let expected = [
        "First name;Last name;ID number;Email address;Week 3",
        "Zoë;Ngata;;zoe@example.edu;7.5",
        "Al;Ito;;al@example.edu;0",
    ];
    assert_eq!(lines(&moodle), expected);
    let canvas = filled(&CANVAS.replace("Week 3", "Week 30"), &[("bo", 2.0)]);
    assert_eq!(lines(&canvas)[1..], ["    Points Possible,,,,,10", "\"Roy, Bo\",813,s3,bo,AI,2"]);
}

#[test]
fn a_grading_worksheet_is_filled_in_any_language_with_reasons_that_stay_text() {
    let filled = filled(&case("moodle-worksheet-german"), &BOTH);
    assert!(
        lines(&filled)[1].ends_with("abgegeben,80,\"100,00\",-,Why &lt;b>"),
        "{:?}",
        filled.csv
    );
}

#[test]
fn brightspace_is_matched_and_filled_to_its_own_scale() {
    assert_eq!(
        lines(&filled(&case("brightspace"), &BOTH))[1..],
        ["#s123,#ivarga,16,#", "#s124,#toduya,10,#"]
    );
}

#[test]
fn nothing_is_written_until_the_columns_maximum_is_known() {
    let text = case("moodle-gradebook-export").replace("HW1 manual", "Week 3");
    let unknown = filled(&text, &[("S1000001", 8.0)]);
    assert!(unknown.needs_maximum && unknown.csv.is_none() && unknown.matched == 1);
    assert_eq!(
        lines(&out_of_100(&text, &[("S1000001", 8.0)]))[1],
        "Ada,Lovelace,S1000001,s1@example.edu,80"
    );
}

#[test]
fn moodles_other_exports_are_given_back_as_points() {
    let percentages =
        out_of_100(&case("moodle-export-percentage"), &[("s123", 8.0), ("s125", 1.0)]);
    let expected = [
        "First name,Last name,ID number,Email address,Week 3 (Real)",
        "Ilse,Varga,s123,ivarga@example.edu,80",
    ];
    assert_eq!(lines(&percentages), expected);
    let colons = out_of_100(&case("moodle-export-colons"), &BOTH);
    assert_eq!(lines(&colons)[1], "Ilse:Varga:s123:ivarga@example.edu:80");
}

#[test]
fn the_platforms_name_for_a_file_comes_before_a_typed_id() {
    let marks = [
        ("S1000002 in Björn Müller_2_assignsubmission_file/a.json", 1.0),
        ("s3@example.edu in Wei Chen_3_assignsubmission_file/a.json", 2.0),
        ("s3@example.edu in Wei Chen_1_assignsubmission_file/a.json", 3.0),
    ];
    let moodle = filled(&case("moodle-grading-worksheet"), &marks);
    let changes =
        Vec::from_iter(moodle.changes.iter().map(|change| (&*change.name, &*change.mark)));
    let expected = [
        ("Björn Müller (s2@example.edu)", "10"),
        ("Wei Chen (s3@example.edu)", "30"),
        ("Wei Chen (s4@example.edu)", "20"),
    ];
    assert_eq!(changes, expected);
    assert_eq!(
        moodle.disagreements,
        [("Wei Chen (s4@example.edu)".into(), "s3@example.edu".into())]
    );

    let canvas =
        filled(CANVAS, &[("s3 in own.json", 1.0), ("typo in roybo_LATE_813_5120_a.json", 9.0)]);
    assert!(lines(&canvas)[2].ends_with("s3,bo,AI,18") && canvas.strangers == ["s3"]);
}

#[test]
fn an_id_that_is_in_two_rows_fills_neither() {
    let filled = filled(&MOODLE.replace("al@example.edu", "zoe@example.org"), &[("zoe", 1.0)]);
    assert_eq!((filled.matched, filled.strangers.len(), filled.absent.len()), (0, 1, 2));
}

#[test]
fn a_title_and_empty_rows_make_no_difference() {
    let untidy = format!("Grades, autumn\n\n{}", MOODLE.replace('\n', "\r\n;;;;;\r\n"));
    assert_eq!(Gradebook::read(&untidy), Gradebook::read(MOODLE));
    assert!(Gradebook::read("just words").unwrap_err().to_string().contains("not a gradebook"));
}

#[test]
fn a_mistyped_id_goes_to_the_row_that_is_chosen_for_it_in_later_exports_too() {
    let later = CANVAS.replace("\"Ngata", "\"Abe, Jo\",810,s1,jo,AI,,60\n\"Ngata");
    let [first, second] = [CANVAS, &later].map(|text| Gradebook::read(text).unwrap());
    let pairings = first.carry(&[("s33".into(), 5)].into(), &second);
    let filled = filled_with(&later, &[("s2", 1.0), ("s33", 5.0)], &pairings, |_| {});
    assert!(lines(&filled)[3].ends_with("s3,bo,AI,10") && filled.strangers.is_empty());
}

#[test]
fn moodles_columns_for_feedback_get_the_reasons() {
    for header in ["Grade,Feedback comments", "Quiz: Week 3 (Real),Quiz: Week 3 (Feedback)"] {
        let filled = out_of_100(&format!("ID number,{header}\nal,,"), &[("al", 7.5)]);
        assert_eq!(lines(&filled)[1], "al,75,Why &lt;b>");
    }
}

#[test]
fn points_possible_is_found_in_any_column_and_spacing() {
    let text = "SIS User ID,Student,Week 3 (1)\n, Points\u{a0}Possible,20\ns2,Al,";
    assert_eq!(filled(text, &[("s2", 1.0)]).out_of, Some(20.0));
}
