//! A cave that is drawn, a row at a time.

mod cuts;
mod legend;
mod lists;
mod row;
mod signs;

use super::map::implied_rules;
use super::placing::{self, Placed, Thing};
use crate::error::{Error, Result, refuse};
use crate::formats::input::{Line, is_one_of};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;
use crate::named::Named;
use crate::text::words::{counted, quoted};
use crate::wumpus::world::{Chance, MAX_SIDE, MIN_SIDE, Setting};
use crate::wumpus::{Cave, Rules, Square};
use cuts::{Cut, MAX_LINES};
use legend::Legend;
use row::{Row, usual_width};

pub(in crate::formats) async fn read(source: &Source<'_>, ledger: &mut Ledger<'_>) -> Result<Cave> {
    let mut lines = Vec::new();
    let mut remarks = Vec::new();
    for &line in &source.lines {
        source.work.spend(line.cost()).await;
        if line.is_comment() && !cuts::is_walled(line.text) {
            remarks.extend(line.text.contains(':').then_some(line));
        } else {
            lines.push(line);
        }
    }
    let (cut, rows) = cuts::likeliest(&lines, source.work).await;
    let mut rows = block(rows);
    let has = |thing| rows.iter().flat_map(|row| &row.cells).any(|cell| signs::shows(cell, thing));
    let is_cave = has(Thing::Wumpus) || (has(Thing::Gold) && has(Thing::Pit));
    let has_things = is_cave || [Thing::Gold, Thing::Pit, Thing::Start].into_iter().any(has);
    for row in rows.iter().filter(|row| has_things && row.is_sound()) {
        ledger.weigh(if is_cave { Evidence::Strong } else { Evidence::Faint }, row.line);
        (row.line..=row.last_line).for_each(|line| ledger.mark_used(line));
    }
    if rows.is_empty() || legend::is_in_code(&rows) {
        return Err(no_signs(&lines, ledger));
    }

    drop_blank_margins(&mut rows, ledger);
    let placed = place(&rows, ledger)?;
    let (height, width) = (rows.len(), rows[0].cells.len());
    let margin = if matches!(cut, Cut::Walls) { 2 } else { 0 };
    check_size_lines(&lines, &rows, margin, ledger)?;
    let start = placing::start(&placed);
    if start.is_none() {
        ledger.note("No start is drawn, so it is the top left square.");
    }
    let mut setting = Setting::new(Rules::Exercise, height, width)?
        .with_rules(implied_rules(start.unwrap_or_default()));
    let mut has_rules = false;
    for line in remarks {
        source.work.spend(5 * line.cost()).await;
        has_rules |= read_remark(line, &mut setting, ledger)?;
    }
    if !has_rules {
        let rules = setting.rules().name();
        ledger.note(format!("From where the start is, {rules} rules were assumed."));
    }
    placing::assemble(setting, &placed, ledger)
}

/// The rows from the first to the last. A row with a slip in it counts, and a title does not.
fn block(mut rows: Vec<Row>) -> Vec<Row> {
    let width = usual_width(&rows);
    let belongs = |row: &Row| row.belongs(width);
    rows.truncate(rows.iter().rposition(belongs).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(belongs).unwrap_or(0));
    if width == 0 { Vec::new() } else { rows }
}

/// Squares drawn as 0, 1, 2 and 3 would pass for crossing times.
fn no_signs(lines: &[Line], ledger: &mut Ledger) -> Error {
    let codes = |line: &Line| {
        let words: Vec<&str> = line.words().take(MAX_SIDE).collect();
        let is_code = |word: &&str| word.len() == 1 && word.parse::<u8>().is_ok();
        (words.len() > 2 && words.iter().all(is_code) && words.contains(&"0"))
            .then_some(line.number)
    };
    let coded: Vec<usize> = lines.iter().take(MAX_LINES).filter_map(codes).collect();
    if coded.len() > 2 {
        coded.iter().for_each(|&line| ledger.weigh(Evidence::Good, line));
    }
    Error::Invalid(
        "the squares are drawn as numbers, which each course uses differently; write P, W, G and A"
            .into(),
    )
    .on_line(coded.first().copied().unwrap_or(1))
}

fn drop_blank_margins(rows: &mut [Row], ledger: &mut Ledger) {
    let marks_empties = rows.iter().flat_map(|row| &row.cells).any(|cell| signs::marks_empty(cell));
    for is_last in [true, false] {
        let edge = |row: &Row| if is_last { row.cells.len().saturating_sub(1) } else { 0 };
        let is_blank = |row: &Row| row.cells.get(edge(row)).is_some_and(String::is_empty);
        while marks_empties && rows.iter().all(is_blank) {
            rows.iter_mut().for_each(|row| _ = row.cells.remove(edge(row)));
            ledger.note("A blank column at the edge was dropped, since empty squares have a sign.");
        }
    }
}

fn place(rows: &[Row], ledger: &mut Ledger) -> Result<Vec<Placed>> {
    let legend = Legend::of(rows, ledger);
    let width = usual_width(rows);
    let mut placed = Vec::new();
    for (row, Row { line, cells, .. }) in rows.iter().enumerate() {
        for (col, cell) in cells.iter().enumerate() {
            if signs::is_wall(cell) {
                refuse!(
                    "line {line}: some courses put walls inside the cave, but these rules have none"
                );
            }
            let Some(things) = legend.read(cell) else {
                refuse!(
                    "line {line}: {} is not a square; use . or - for empty, and P, W, G and A",
                    quoted(cell)
                );
            };
            let square = Square::new(row, col);
            placed.extend(things.into_iter().map(|thing| Placed { line: *line, thing, square }));
        }
        if cells.len() != width && cells.len().max(width) <= MAX_SIDE {
            let squares = counted(cells.len(), "square");
            refuse!("line {line}: this row has {squares}, but others have {width}");
        }
        if [cells.len(), rows.len()].iter().any(|side| !(MIN_SIDE..=MAX_SIDE).contains(side)) {
            refuse!("line {line}: a side of the cave must be {MIN_SIDE} to {MAX_SIDE} squares");
        }
    }
    let is_blank_row = |row: &Row| row.cells.iter().all(String::is_empty);
    let is_blank_column = |col: usize| rows.iter().all(|row| row.cells[col].is_empty());
    let height = rows.len();
    if [0, height - 1].iter().any(|&row| is_blank_row(&rows[row]))
        || [0, width - 1].into_iter().any(is_blank_column)
    {
        ledger.note(format!(
            "Blank rows or columns at the edge count as empty squares, so the cave has {height} \
             rows and {width} columns."
        ));
    }
    if let Some(line) = placing::settle_letter_s(&mut placed) {
        ledger.note(format!("Read the S on line {line} as the start, not as a stench."));
    }
    Ok(placed)
}

/// Checks `4`, `4 4` or `size: 4x4` above the rows. The size may count a wall on each side.
fn check_size_lines(
    lines: &[Line],
    rows: &[Row],
    margin: usize,
    ledger: &mut Ledger,
) -> Result<()> {
    let (height, width) = (rows.len(), rows[0].cells.len());
    let mut sides = Vec::new();
    for line in lines.iter().take_while(|line| line.number < rows[0].line) {
        let words = line.uncommented().words().flat_map(|word| word.split(['x', 'X', '×']));
        let numbers = words.filter(|word| !word.is_empty() && !is_one_of(word, "size n"));
        if let Ok(numbers @ ([_] | [_, _])) =
            numbers.map(str::parse::<usize>).collect::<std::result::Result<Vec<_>, _>>().as_deref()
        {
            sides.extend(numbers.iter().map(|&side| (line.number, side)));
        }
    }
    let (&[(line, a @ b)] | &[(line, a), (_, b)]) = &sides[..] else { return Ok(()) };
    let fits = |extra| [[a, b], [b, a]].contains(&[height + extra, width + extra]);
    if fits(0) || fits(margin) || (sides.len() == 1 && a == height && height != width) {
        sides.iter().for_each(|&(line, _)| ledger.mark_used(line));
        let last = sides[sides.len() - 1].0;
        let place =
            if last == line { format!("line {line}") } else { format!("lines {line} and {last}") };
        ledger.note(format!("The size on {place} agrees with the {height} rows of {width}."));
    } else if a.min(b) >= MIN_SIDE {
        refuse!("line {line}: the size is {a} by {b}, but {height} rows of {width} are drawn");
    }
    Ok(())
}

/// Reads `# rules: textbook` or `# pitChance: 0.1`, and says whether it gave the rules.
fn read_remark(line: Line, setting: &mut Setting, ledger: &mut Ledger) -> Result<bool> {
    let (key, value) = line.text.trim_start()[1..].split_once(':').unwrap_or_default();
    let key = key.trim();
    let value = value.trim();
    let rules = Rules::named(value).filter(|_| is_one_of(key, "rules"));
    if let Some(rules) = rules {
        *setting = setting.with_rules(rules);
    } else if is_one_of(key, "pitChance") {
        let chance = Chance::read(value).map_err(|bad| Error::from(bad).on_line(line.number))?;
        *setting = setting.with_exact_pit_chance(chance);
    } else {
        return Ok(false);
    }
    ledger.mark_used(line.number);
    Ok(rules.is_some())
}
