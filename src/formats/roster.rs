//! Whom papers are printed for: a number of them, or a list of IDs and ranges.

use std::collections::BTreeSet;

use super::student::Student;
use crate::error::{Result, refuse};

/// Browsers take minutes to lay out more.
const MOST: usize = 500;

/// `30` is papers 1 to 30, and `31-60` goes on from there. Anything else is an ID,
/// as is a number that is too large to be a count.
pub(crate) fn read(text: &str) -> Result<Vec<Student>> {
    if let Ok(count @ 1..=MOST) = text.trim().parse() {
        return read(&format!("1-{count}"));
    }
    let mut students = Vec::new();
    let mut known = BTreeSet::new();
    let entries = Vec::from_iter(
        text.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()),
    );
    for entry in entries {
        let ids: Box<dyn Iterator<Item = String>> = match range(entry) {
            Some((first, last)) => Box::new((first..=last).map(|number| number.to_string())),
            None => Box::new([entry.to_owned()].into_iter()),
        };
        for id in ids {
            let student = Student::new(&id)?;
            students.extend(known.insert(student.key()).then_some(student));
            if students.len() > MOST {
                return too_many();
            }
        }
    }
    Ok(students)
}

fn range(entry: &str) -> Option<(u16, u16)> {
    let (first, last) = entry.split_once(['-', '–'])?;
    Some((first.trim().parse().ok()?, last.trim().parse().ok()?))
        .filter(|(first, last)| first <= last)
}

fn too_many<T>() -> Result<T> {
    refuse!("from 1 to {MOST} papers are printed at a time; for more, go on with 501-1000")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(text: &str) -> Vec<String> {
        read(text).unwrap().iter().map(|student| student.id().into()).collect()
    }

    #[test]
    fn a_number_a_range_and_a_list_are_told_apart() {
        assert_eq!(ids(" 3 "), ["1", "2", "3"]);
        assert_eq!(ids("501-502"), ["501", "502"]);
        assert_eq!(ids("s1, S1\n20260001;2026-17"), ["s1", "20260001", "2026-17"]);
        assert_eq!([ids("20260001"), ids("1042")], [["20260001"], ["1042"]]);
    }

    #[test]
    fn too_many_are_refused_with_the_way_round() {
        for text in ["1-501", "1-60000"] {
            assert!(read(text).unwrap_err().to_string().contains("501-1000"), "{text}");
        }
    }
}
