//! Filling a platform's gradebook, and saying who was left out of it.

use crate::cli::arguments::Mark;
use crate::cli::terminal;
use crate::course::register::Register;
use crate::error::{Result, refuse};
use crate::formats::gradebook::{FillOptions, Filled, Gradebook};
use crate::state::record::Class;

/// What was paired by hand in the page is kept.
pub(super) fn fill(
    gradebook: &Gradebook,
    register: &Register,
    class: &Class,
    arguments: &Mark,
) -> Result<()> {
    let totals = register.totals();
    let kept = class.gradebook.as_ref().map(|(_, kept)| &**kept);
    let pairings = kept.map(|kept| kept.carry(&class.pairings, gradebook)).unwrap_or_default();
    let chosen =
        kept.filter(|kept| kept.headings() == gradebook.headings()).and(class.options.clone());
    let usual = chosen.unwrap_or_else(|| gradebook.likely_options(&totals));
    let out_of = arguments.out_of.map_or(usual.out_of.clone(), |most| most.to_string().into());
    let options = FillOptions { out_of, overwrites: arguments.replace_grades, ..usual };
    let Filled { csv, out_of, conflicts, disagreements, strangers, absent, .. } =
        gradebook.fill(&totals, &options, &pairings);
    if out_of.is_none() {
        refuse!("the gradebook does not say what its column is out of: add --out-of");
    }
    let tell = |title: &str, people: Vec<String>| {
        if !people.is_empty() {
            terminal::warn(format!("{title}: {}", people.join("; ")));
        }
    };
    let misnamed = disagreements.iter().map(|(name, id)| format!("{name} typed {id}"));
    tell("matched by who handed it in, but with another's ID", misnamed.collect());
    tell("handed in, but not in the gradebook", strangers);
    tell(
        "in the gradebook, with no submission",
        absent.into_iter().map(|(_, name)| name).collect(),
    );
    let graded = conflicts.into_iter().filter(|_| !options.overwrites).map(|change| change.name);
    tell("these keep the grades that they have, unless you add --replace-grades", graded.collect());
    match csv {
        Some(csv) => terminal::print_csv(&csv),
        None => {
            terminal::note("nothing would change, so there is no file to import");
            Ok(())
        }
    }
}
