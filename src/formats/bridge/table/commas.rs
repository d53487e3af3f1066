//! Whether a table's commas part cells, or are decimal points.

use std::collections::HashSet;

use crate::formats::bridge::cells::{self, Comma};
use crate::formats::bridge::header::Header;
use crate::formats::bridge::numbers::is_time;
use crate::formats::input::Line;
use crate::formats::reading::ledger::Ledger;
use crate::work::Work;

/// What the comma in `Buzz 2,5` does.
pub(super) async fn meaning(
    body: &[Line<'_>],
    header: Option<&Header>,
    ledger: &mut Ledger<'_>,
    work: &Work,
) -> Comma {
    let mut names = HashSet::new();
    let mut has_repeats = false;
    let mut has_spaced_rows = false;
    for (index, line) in body.iter().enumerate() {
        work.spend(10 * line.cost()).await;
        if cells::has_doubtful_comma(line.text) {
            let name: String = line.words().filter(|word| !is_time(word)).collect();
            has_repeats |= !names.insert(name);
        } else if line.text.contains(',') && line.words().nth(1).is_some() {
            return Comma::Separator;
        } else {
            has_spaced_rows |= index > 0 && !line.text.contains(',');
        }
    }
    let is_decimal = match header {
        _ if names.is_empty() => false,
        Some(header) => header.separator != ',',
        None if has_spaced_rows => true,
        None if has_repeats => false,
        None => {
            let options = ["decimal points".into(), "the ends of the names".into()];
            ledger.choose("the commas", &options) == 0
        }
    };
    if is_decimal { Comma::Decimal } else { Comma::Separator }
}
