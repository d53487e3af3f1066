//! A [`Sheet`] as plain text, as LaTeX and as SVG.

use crate::inference::Notation;
use crate::logic::Symbol;
use crate::named::Named;
use crate::text::logic::{Piece, subscripted};
use crate::text::sheet::Sheet;

const MATHS: [(char, &str); 16] = [
    ('¬', r"\lnot"),
    ('∧', r"\land"),
    ('∨', r"\lor"),
    ('⇒', r"\Rightarrow"),
    ('⇔', r"\Leftrightarrow"),
    ('□', r"\Box"),
    ('⊢', r"\vdash"),
    ('×', r"\times"),
    ('…', r"\dots"),
    ('→', r"\rightarrow"),
    ('←', r"\leftarrow"),
    ('•', r"\bullet"),
    ('−', "-"),
    ('<', "<"),
    ('>', ">"),
    ('|', r"\mid"),
];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
/// One long cell does not push its whole column out past this many characters.
const WIDEST_COLUMN: usize = 60;

fn every_row(sheet: &Sheet) -> impl Iterator<Item = &Vec<String>> {
    [&sheet.headings].into_iter().filter(|headings| !headings.is_empty()).chain(&sheet.rows)
}

/// Of each column, in characters.
fn widths(sheet: &Sheet) -> Vec<usize> {
    let mut widths = vec![0; every_row(sheet).map(Vec::len).max().unwrap_or(1)];
    for (column, cell) in every_row(sheet).flat_map(|row| row.iter().enumerate()) {
        widths[column] = widths[column].max(cell.chars().count().min(WIDEST_COLUMN));
    }
    widths
}

fn text_lines(sheet: &Sheet) -> Vec<String> {
    let widths = widths(sheet);
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned()
    };
    let remarks =
        sheet.remarks.first().map(|_| String::new()).into_iter().chain(sheet.remarks.clone());
    [sheet.title.clone(), String::new()]
        .into_iter()
        .chain(every_row(sheet).map(line))
        .chain(sheet.code.lines().map(String::from))
        .chain(remarks)
        .collect()
}

pub(crate) fn text(sheet: &Sheet) -> String {
    text_lines(sheet).join("\n").replace('\u{a0}', " ") + "\n"
}

/// For XML or HTML, neither of which may hold most control characters.
pub(super) fn escaped(text: &str) -> String {
    let is_barred =
        |c: char| (c.is_control() && c != '\n') || ['\u{fffe}', '\u{ffff}'].contains(&c);
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
    entities
        .iter()
        .fold(text.replace(is_barred, " "), |text, &(sign, entity)| text.replace(sign, entity))
}

/// The plain text, in a typeface that keeps its columns.
pub(crate) fn svg(sheet: &Sheet) -> String {
    const PITCH: usize = 26;
    let lines = text_lines(sheet);
    let width = 40 + 10 * lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let height = PITCH * (lines.len() + 1);
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#);
    svg += r#"font-family="monospace" font-size="16">"#;
    svg += &format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#);
    for (index, line) in lines.iter().enumerate() {
        let line = escaped(line);
        svg += &format!(
            "\n<text x=\"20\" y=\"{}\" xml:space=\"preserve\">{line}</text>",
            PITCH * (index + 1)
        );
    }
    svg + "\n</svg>\n"
}

/// With a `notation`, its symbols are set as mathematics.
pub(crate) fn latex(sheet: &Sheet, notation: Option<&Notation>) -> String {
    let set = |text: &String| typeset(text, notation);
    let wraps = |width: usize| if width < WIDEST_COLUMN { "l" } else { r"p{0.5\linewidth}" };
    let columns: String = widths(sheet).into_iter().map(wraps).collect();
    let mut latex = format!(
        "% Needs \\usepackage{{amssymb,longtable}}\n{}\n\n\\begin{{longtable}}{{{columns}}}\n",
        set(&sheet.title)
    );
    for (index, row) in every_row(sheet).enumerate() {
        let rule = if index == 0 && !sheet.headings.is_empty() { r" \hline" } else { "" };
        // After `\\`, a leading bracket or star would be taken for an option.
        latex +=
            &format!("{{}}{} \\\\{rule}\n", row.iter().map(set).collect::<Vec<_>>().join(" & "));
    }
    latex += "\\end{longtable}\n";
    sheet.remarks.iter().fold(latex, |latex, remark| format!("{latex}\n{}\n", set(remark)))
}

fn typeset(text: &str, notation: Option<&Notation>) -> String {
    let mut latex = String::new();
    let pieces = notation.map_or(vec![Piece::Words(text)], |notation| notation.pieces(text));
    let has_words = |piece: &Piece| match piece {
        Piece::Words(words) => words.contains(char::is_alphanumeric),
        Piece::Symbol(..) => false,
    };
    let is_formula = !pieces.iter().any(has_words);
    for piece in pieces {
        match (piece, notation) {
            (Piece::Symbol(symbol), Some(notation)) => {
                add_maths(&mut latex, &set_symbol(notation, symbol))
            }
            (Piece::Words(words), _) => {
                for c in words.chars() {
                    match c {
                        '(' | ')' if is_formula => add_maths(&mut latex, &c.to_string()),
                        _ => add_character(&mut latex, c),
                    }
                }
            }
            (Piece::Symbol(..), None) => {}
        }
    }
    latex
}

fn set_symbol(notation: &Notation, symbol: Symbol) -> String {
    let name = match notation {
        Notation::Free(names) => names.get(symbol),
        Notation::Cave(vocabulary) => {
            let (letter, square) = vocabulary.meaning(symbol);
            let [first, second] = vocabulary.0.coordinates(square);
            return format!(r"\mathit{{{}}}_{{{first},{second}}}", letter.name());
        }
    };
    let italic = |text: &str| format!(r"\textit{{{}}}", typeset(text, None));
    match subscripted(name) {
        (stem, Some(lowered), "") => format!("{}_{{{}}}", italic(stem), italic(lowered)),
        (stem, Some(lowered), rest) => {
            format!("{}_{{{}}}{}", italic(stem), italic(lowered), italic(rest))
        }
        _ => italic(name),
    }
}

fn add_character(latex: &mut String, c: char) {
    if let Some((_, command)) = MATHS.iter().find(|(sign, _)| *sign == c) {
        return add_maths(latex, command);
    }
    if let Some(digit) = RAISED.chars().position(|raised| raised == c) {
        return add_maths(latex, &format!("{{}}^{{{}}}", &"0123456789-"[digit..=digit]));
    }
    match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => latex.extend(['\\', c]),
        '\\' => *latex += r"\textbackslash{}",
        '~' => *latex += r"\textasciitilde{}",
        '^' => *latex += r"\textasciicircum{}",
        '\u{a0}' => latex.push('~'),
        _ => latex.push(c),
    }
}

/// It joins any mathematics that it follows, so that TeX spaces the two as one formula.
fn add_maths(latex: &mut String, maths: &str) {
    match latex
        .trim_end_matches([' ', '~'])
        .strip_suffix('$')
        .filter(|before| !before.ends_with('\\'))
    {
        Some(before) => *latex = format!("{before} {maths}$"),
        None => *latex += &format!("${maths}$"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wumpus::working::Vocabulary;
    use crate::wumpus::{Rules, Setting};

    #[test]
    fn formulas_become_mathematics_and_text_stays_text() {
        let cave = Notation::Cave(Vocabulary(Setting::new(Rules::Textbook, 4, 4).unwrap()));
        let free = Notation::Free(Default::default()).with("P_{1,2} & On(a_b) & a");
        assert_eq!(
            typeset("a model of P_{1,2} ∧ On(a_b)", Some(&free)),
            r"a model of $\textit{P}_{\textit{1,2}} \land \textit{On(a\_b)}$"
        );
        assert_eq!(
            typeset("so ¬P[1,2] ∨ OK[2,2].", Some(&cave)),
            r"so $\lnot \mathit{P}_{1,2} \lor \mathit{OK}_{2,2}$."
        );
        assert_eq!(typeset(r"\input{a} 5$<", None), r"\textbackslash{}input\{a\} 5\$$<$");
        assert!(
            svg(&Sheet { title: "<b>&".into(), ..Sheet::default() })
                .contains(">&lt;b&gt;&amp;</text>")
        );
    }
}
