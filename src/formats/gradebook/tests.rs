use super::*;

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (1042),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
\"Ngata, Zoë\",811,007,zoe,AI,,90
\"=Ito, Al\",812,S2,al,AI,,80
\"Roy, Bo\",813,s3,bo,AI,4.5,70
";

const MOODLE: &str = "\
First name;Last name;ID number;Email address;Assignment: Week 2 (Real);Last downloaded from this course
Zoë;Ngata;;zoe@example.edu;-;1790000000
Al;Ito;;al@example.edu;3;1790000000
";

/// Each student has these points out of 10.
fn filled(text: &str, marks: &[(&str, f64)]) -> Filled {
    paired(text, marks, &Pairings::new())
}

fn paired(text: &str, marks: &[(&str, f64)], pairings: &Pairings) -> Filled {
    let students = Vec::from_iter(marks.iter().map(|(id, _)| Student::new(id).unwrap()));
    let total = |(student, &(_, points))| Total { student, points, reasons: "Why".into() };
    let students = students.iter().zip(marks).map(total).collect();
    let gradebook = Gradebook::read(text).unwrap();
    let totals = Totals { title: "Week 3", out_of: 10.0, students };
    gradebook.fill(&totals, gradebook.likely_columns(&totals), pairings)
}

#[test]
fn canvas_gets_its_own_column_filled_to_its_own_scale() {
    let filled = filled(CANVAS, &[("007", 7.5), ("s2", 10.0), ("7", 1.0)]);
    let expected =
        CANVAS.replace("AI,,90", "AI,15,90").replace("AI,,80", "AI,20,80").replace("\"=", "\"'=");
    assert_eq!(filled.csv.replace('\r', ""), expected);
    assert_eq!((filled.matched, filled.scaled_to), (2, Some(20.0)));
    assert_eq!(
        (filled.strangers, filled.absent),
        (vec!["7".into()], vec![(5, "Roy, Bo (s3)".into())])
    );
}

#[test]
fn a_column_is_added_where_none_is_named_for_the_worksheet() {
    let moodle = filled(MOODLE, &[("ZOE", 7.5), ("al@example.edu", 0.0)]).csv;
    let ends = Vec::from_iter(moodle.lines().map(|line| line.rsplit_once(';').unwrap()));
    assert_eq!(ends, Vec::from_iter(MOODLE.lines().zip(["Week 3", "7.5", "0"])));
    let canvas = filled(&CANVAS.replace("Week 3", "Week 30"), &[("bo", 2.0)]).csv;
    assert!(canvas.contains("(read only),10") && canvas.contains("4.5,70,2"), "{canvas}");
}

#[test]
fn moodles_grading_worksheet_has_a_column_of_its_own() {
    let sheet = "Identifier,Full name,Email address,Grade,Maximum grade\n\
        Participant 9,Al Ito,al@example.edu,,100.00";
    assert!(filled(sheet, &[("al", 7.5)]).csv.contains("al@example.edu,75,100.00"));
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
fn a_mistyped_id_goes_to_the_row_that_is_chosen_for_it() {
    let filled = paired(CANVAS, &[("s2", 1.0), ("s33", 5.0)], &[("s33".into(), 5)].into());
    assert!(filled.csv.contains("s3,bo,AI,10,70") && filled.strangers.is_empty());
}

#[test]
fn moodles_columns_for_feedback_get_the_reasons() {
    for header in ["Grade,Feedback comments", "Quiz: Week 3 (Real),Quiz: Week 3 (Feedback)"] {
        let csv = filled(&format!("ID number,{header}\nal,,"), &[("al", 7.5)]).csv;
        assert!(csv.contains("al,7.5,Why"), "{csv}");
    }
}

#[test]
fn points_possible_is_found_in_any_column_and_spacing() {
    let text = "SIS User ID,Student,Week 3 (1)\n, Points\u{a0}Possible,20\ns2,Al,";
    assert_eq!(filled(text, &[("s2", 1.0)]).scaled_to, Some(20.0));
}
