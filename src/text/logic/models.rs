//! Models: how many there are, what they weigh, and their truth table.

use std::f64::consts::LN_10;

use super::Naming;
use super::base::number;
use crate::inference::Notation;
use crate::logic::Literal;
use crate::logic::bdd::log_sum;
use crate::logic::table::{MAX_SYMBOLS, Table};
use crate::text::sheet::Sheet;
use crate::text::words::{counted, grouped, listed};
use crate::wumpus::working::gallery::{Band, Gallery, Model};
use crate::wumpus::working::{Base, Letter};

pub(crate) const RULE_OFF: &str =
    "With a rule switched off, a model need not be a cave. The truth table shows such models.";
pub(crate) const PAST_BUDGET: &str =
    "These models are too tangled to count within the work budget. The verdict still stands.";
/// A longer sum is given only as its total.
const MOST_TERMS: usize = 8;

/// Counts are worked out as logarithms, and so are whole only up to about a trillion.
fn count<'a>(bands: impl IntoIterator<Item = &'a Band>) -> String {
    let log = bands.into_iter().map(|band| band.log_count).fold(f64::NEG_INFINITY, log_sum);
    if log < 25.0 { grouped(log.exp().round() as u64) } else { format!("about {}", from_log(log)) }
}

/// To three figures.
fn from_log(log: f64) -> String {
    let power = (log / LN_10 + 1e-9).floor();
    let scaled = |scale: f64, value: f64| (value * scale).round() / scale;
    match power {
        f64::NEG_INFINITY => "0".into(),
        -5.0..3.0 => scaled(10_u32.pow((2.0 - power) as u32).into(), log.exp()).to_string(),
        _ => format!(
            "{} × 10{}",
            scaled(100.0, (log - power * LN_10).exp()),
            superscript(power as i64)
        ),
    }
}

fn superscript(number: i64) -> String {
    let raised =
        |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(c.to_digit(10).unwrap_or(10) as usize).unwrap_or('⁻');
    number.to_string().chars().map(raised).collect()
}

pub(crate) fn weight(model: &Model) -> String {
    from_log(model.weight.ln())
}

pub(crate) fn band_count(band: &Band) -> String {
    count([band])
}

/// For the outline of the question's models, and for that of the base's.
pub(crate) fn set_labels(base: &Base, gallery: &Gallery) -> [String; 2] {
    let asked = base.inquiry.question.as_ref().map(|question| base.vocabulary.write(question));
    let asked = asked.filter(|text| text.chars().count() < 20).unwrap_or("Your sentence".into());
    let split = match [0, 1].map(|band| gallery.bands[band].models.is_empty()) {
        [false, false] => {
            format!(": {} + {}", count([&gallery.bands[0]]), count([&gallery.bands[1]]))
        }
        _ => String::new(),
    };
    [
        format!("{asked} holds in {}{split}", set_count(gallery, |band| band.fits_question)),
        format!("The knowledge base holds in {}", set_count(gallery, |band| band.fits_base)),
    ]
}

fn set_count(gallery: &Gallery, is_in: fn(&Band) -> bool) -> String {
    count(gallery.bands.iter().filter(|band| is_in(band)))
}

pub(crate) fn summary(base: &Base, gallery: &Gallery) -> String {
    let setting = base.inquiry.setting;
    let mut about = Vec::new();
    if !gallery.squares.is_empty() {
        about.push(format!("pits on {}", setting.labels(&gallery.squares, "and")));
    }
    if !gallery.places.is_empty() {
        about.push(format!(
            "the wumpus on one of {} or elsewhere",
            counted(gallery.places.len(), "square")
        ));
    }
    let about =
        if about.is_empty() { "what is left to know".into() } else { about.join(", with ") };
    let all = count(&gallery.bands);
    let known = set_count(gallery, |band| band.fits_base);
    let models = if all == "1" { "model" } else { "models" };
    let verdict = match [1, 2].map(|band| gallery.bands[band].models.is_empty()) {
        _ if base.inquiry.question.is_none() => String::new(),
        [_, true] => " Your sentence holds in every one of those, so it is entailed.".into(),
        [true, _] => " Your sentence holds in none of those, so it is refuted.".into(),
        _ => format!(
            " Your sentence holds in {} of those, so it is unknown.",
            count([&gallery.bands[1]])
        ),
    };
    let rest =
        if gallery.is_whole_frontier { "" } else { " No other square bears on the question." };
    let sample =
        if gallery.is_sampled { " They are too many to draw, so these are a sample." } else { "" };
    format!(
        "Of {all} {models} of {about}, the knowledge base holds in {known}.{verdict}{rest}{sample}"
    )
}

pub(crate) fn weighting(base: &Base, gallery: &Gallery) -> String {
    let setting = base.inquiry.setting;
    let wumpus = match gallery.places.is_empty() {
        true => String::new(),
        false => format!(
            ", and 1/{} for each square that the wumpus stands for",
            setting.size().area() - 1
        ),
    };
    let clear = from_log((-setting.pit_chance().value()).ln_1p());
    format!(
        "A model's weight is a product: {} for each pit, {clear} for each square without{wumpus}.",
        setting.pit_chance()
    )
}

/// The weights where the question holds, those where it does not, and the normalising.
pub(crate) fn sums(base: &Base, gallery: &Gallery) -> Vec<String> {
    let Some(question) = &base.inquiry.question else { return Vec::new() };
    let holding = &gallery.bands[1];
    let failing = &gallery.bands[2];
    let chance = base.inquiry.setting.pit_chance().value();
    // As in the book, the prior of the pit in question is taken out as a factor.
    let prior = Literal::of(question).and_then(|literal| {
        let (letter, square) = base.vocabulary.meaning(literal.symbol);
        (letter == Letter::Pit && gallery.squares.contains(&square))
            .then_some(if literal.is_positive { chance } else { 1.0 - chance })
    });
    let sum = |band: &Band, factor: Option<f64>| {
        let total = from_log(band.log_weight);
        if gallery.is_sampled || !(2..=MOST_TERMS).contains(&band.models.len()) {
            return total;
        }
        let terms = |factor: f64| {
            let weights = band.models.iter().map(|model| from_log((model.weight / factor).ln()));
            weights.collect::<Vec<_>>().join(" + ")
        };
        let factored =
            factor.map(|factor| format!(" = {} × ({})", from_log(factor.ln()), terms(factor)));
        format!("{}{} = {total}", terms(1.0), factored.unwrap_or_default())
    };
    let [yes, no] = [holding, failing].map(|band| from_log(band.log_weight));
    let share = from_log(holding.log_weight - log_sum(holding.log_weight, failing.log_weight));
    vec![
        format!("Where it holds: {}", sum(holding, prior)),
        format!("Where it fails: {}", sum(failing, prior.map(|prior| 1.0 - prior))),
        format!("Normalised: {yes} / ({yes} + {no}) = {share}"),
    ]
}

pub(crate) fn describe(base: &Base, gallery: &Gallery, model: &Model) -> String {
    let setting = base.inquiry.setting;
    let pits = if model.pits.is_empty() {
        "no pit".into()
    } else {
        format!("pits on {}", setting.labels(&model.pits, "and"))
    };
    match model.wumpus {
        Some(square) => format!("{pits}; the wumpus on {}", setting.label(square)),
        None if gallery.places.is_empty() => pits,
        None => format!("{pits}; the wumpus elsewhere"),
    }
}

fn truth(value: bool) -> String {
    if value { "T" } else { "F" }.into()
}

pub(crate) fn gallery_sheet(base: &Base, gallery: &Gallery, is_weighted: bool) -> Sheet {
    let asked = base.inquiry.question.as_ref().map(|question| base.vocabulary.write(question));
    let row = |band: &Band, model: &Model| {
        let weight =
            is_weighted.then(|| if band.fits_base { weight(model) } else { String::new() });
        let holds = asked.as_ref().map(|_| truth(band.fits_question));
        [describe(base, gallery, model), truth(band.fits_base)]
            .into_iter()
            .chain(holds)
            .chain(weight)
            .collect()
    };
    let rows = gallery
        .bands
        .iter()
        .flat_map(|band| band.models.iter().map(move |model| row(band, model)))
        .collect();
    let headings = ["Model".into(), "KB".into()]
        .into_iter()
        .chain(asked.clone())
        .chain(is_weighted.then(|| "Weight".into()));
    let sums = if is_weighted { sums(base, gallery) } else { Vec::new() };
    Sheet {
        title: "Models".into(),
        headings: headings.collect(),
        rows,
        remarks: [vec![summary(base, gallery)], sums].concat(),
        ..Sheet::default()
    }
}

/// As [`gallery_sheet`], with only the models that fit the percepts, if they are few.
pub(crate) fn fitting_sheet(
    base: &Base,
    gallery: &Gallery,
    is_weighted: bool,
    most: usize,
) -> Sheet {
    let mut sheet = gallery_sheet(base, gallery, is_weighted);
    sheet.rows.retain(|row| row[1] == truth(true));
    if sheet.rows.len() > most || gallery.is_sampled {
        (sheet.headings, sheet.rows) = Default::default();
    }
    sheet.remarks[0] = sheet.remarks[0].replace("Your sentence", "The sentence");
    sheet.remarks.extend(is_weighted.then(|| weighting(base, gallery)));
    sheet
}

pub(crate) fn table_too_large(is_in_cave: bool) -> String {
    let advice = match is_in_cave {
        true => "Ask about fewer squares, or see the models as caves, which can be counted.",
        false => "Its models can still be counted, and the proofs still work.",
    };
    let rows = grouped(1 << MAX_SYMBOLS);
    format!("This needs more than {MAX_SYMBOLS} symbols, and so more than {rows} rows. {advice}")
}

/// These `rows` of a table whose premises have these `numbers`.
pub(crate) fn table_sheet(
    notation: &Notation,
    table: &Table,
    numbers: &[usize],
    rows: impl Iterator<Item = usize>,
) -> Sheet {
    let symbols = table.symbols.iter().map(|&symbol| notation.name(symbol));
    let asked = table.question.iter().map(|question| notation.write(question));
    let headings = symbols
        .chain(numbers.iter().map(|&index| number(index)))
        .chain(["KB".into()])
        .chain(asked)
        .collect();
    let row = |row: usize| {
        let values = table.symbols.iter().map(|&symbol| table.value(symbol, row));
        let holds = |sentence| table.holds(sentence, row);
        let fits = table.models.binary_search(&row).is_ok();
        values
            .chain(table.premises.iter().map(holds))
            .chain([fits])
            .chain(table.question.iter().map(holds))
            .map(truth)
            .collect()
    };
    let holding = table
        .question
        .as_ref()
        .map(|question| table.models.iter().filter(|&&row| table.holds(question, row)).count());
    let holding = holding.map_or(String::new(), |count| {
        format!(", and your sentence in {} of those", grouped(count))
    });
    let used = if numbers.is_empty() {
        "No sentence bears on it".into()
    } else {
        format!("From {}", listed(numbers.iter().map(|&index| number(index)), "and"))
    };
    let summary = format!(
        "{used}: {}, {}. The knowledge base is true in {}{holding}.",
        counted(table.symbols.len(), "symbol"),
        counted(table.rows(), "row"),
        grouped(table.models.len())
    );
    Sheet {
        title: "Truth table".into(),
        headings,
        rows: rows.map(row).collect(),
        remarks: vec![summary],
        ..Sheet::default()
    }
}
