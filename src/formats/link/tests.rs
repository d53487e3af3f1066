use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::bytes::ByteWriter;
use super::envelope::{damaged, open, seal};
use super::*;
use crate::bridge::puzzle::MAX_TOYS;
use crate::bridge::{Bridge, Time, Toy};
use crate::formats::json::Json;
use crate::formats::program::Program;
use crate::formats::view::{BridgeView, CaveView, MAX_STEP, Mode, Rival, Terms, Theme};
use crate::formats::{Format, export, parse};
use crate::search;
use crate::wumpus::world::{Cave, Chance, Rules, Setting, Size, Square};

const RELEASED: &str = include_str!("../../../tests/cases/links.json");

/// Names that trouble spreadsheets, Prolog and naive readers, and then any at all.
fn name() -> impl Strategy<Value = String> {
    let awkward = [
        "=1+1",
        "O'Neil",
        "<b>",
        "a,b",
        "\"",
        "# x",
        "50%",
        "007",
        "2,5",
        "name",
        "time",
        "limit",
        "Total",
        " Zoë ",
        "a\\b",
        "'=",
        "[]",
        "-",
        "{facts}",
        "toy_time(a,1).",
        "Σ",
        "5 min",
        "x=1",
        "Al takes",
    ];
    prop_oneof![
        prop::sample::select(awkward.to_vec()).prop_map(String::from),
        "[ -~]{1,12}",
        "\\PC{1,40}"
    ]
}

fn scenario() -> impl Strategy<Value = Scenario> {
    let time = prop_oneof![
        (0..100_u64).prop_map(|time| time * 1000),
        0..=Time::MAX_CROSSING.thousandths(),
        0..5000_u64
    ];
    let toys = prop::collection::vec((name(), time), 1..8);
    let bridge = (toys, 2..=MAX_TOYS, prop::option::of(0..=Time::MAX_LIMIT.thousandths()))
        .prop_filter_map("valid", |(toys, capacity, limit)| {
            let toys = toys
                .iter()
                .map(|(name, time)| Toy::new(name, Time::from_thousandths(*time)))
                .collect::<Result<_>>()
                .ok()?;
            Bridge::new(toys, capacity, limit.map(Time::from_thousandths))
                .ok()
                .map(Scenario::Bridge)
        });
    let side = || prop_oneof![4 => 2..6_usize, 1 => 2..=64_usize];
    let cave = (
        side(),
        side(),
        any::<[bool; 2]>(),
        prop::collection::vec(0..4096_usize, 3..40),
        "0\\.(2|[0-9]{0,12}[1-9])",
    );
    let cave = cave.prop_filter_map("valid", |(rows, cols, [textbook, moved], places, chance)| {
        let size = Size { rows, cols };
        let usual =
            Setting::new(if textbook { Rules::Textbook } else { Rules::Exercise }, rows, cols)
                .ok()?;
        let places: Vec<Square> =
            places.iter().map(|place| size.square(place % size.area())).collect();
        let start = if moved { places[2] } else { usual.start() };
        let setting =
            usual.with_exact_pit_chance(Chance::read(&chance).ok()?).with_start(start).ok()?;
        let pits = places[3..].iter().copied().filter(|&pit| pit != start);
        Cave::new(setting, places[0], places[1], pits).ok().map(Scenario::Cave)
    });
    prop_oneof![bridge, cave]
}

fn one_of<T: VariantArray + Clone + std::fmt::Debug>() -> impl Strategy<Value = T> {
    prop::sample::select(T::VARIANTS)
}

prop_compose! {
    fn view()(
        (mode, theme, rival, algorithm) in (one_of(), one_of(), one_of(), one_of()),
        agent in prop::option::of(one_of()),
        [only, locked, hidden, autoplay, fog, odds, tournament] in any::<[bool; 7]>(),
        (is_graph, prunes) in any::<(bool, bool)>(),
        mut withheld in prop::collection::btree_set(one_of::<Mode>(), 0..4),
        (schedule, step) in (prop_oneof![0..3_u128, 0..u128::MAX], 0..=MAX_STEP),
        square in prop::option::of((0..64_usize, 0..64_usize)),
        note in "\\PC{0,60}",
        program in prop::option::of((one_of(), any::<String>())),
    ) -> View {
        withheld.remove(&mode);
        let search = search::Strategy { algorithm, is_graph, prunes, ..Default::default() };
        let square = square.map(|(row, col)| Square::new(row, col));
        View {
            mode,
            step,
            theme,
            terms: Terms { only, locked, hidden, autoplay, withheld, note },
            bridge: BridgeView { schedule, rival, search },
            cave: CaveView { agent, fog, odds, tournament, square },
            logic: None,
            searching: Default::default(),
            program: program.map(|(language, source)| Program::new(language, source)),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_scenario_and_view_survive_a_link(scenario in scenario(), view in view()) {
        let link = write(&scenario, &view);
        prop_assert!(link[4..].bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(read(&link), Ok((scenario, view)));
    }

    #[test]
    fn a_cut_or_changed_link_is_refused(
        scenario in scenario(),
        at in any::<prop::sample::Index>(),
        symbol in "[a-z2-7]",
    ) {
        let link = write(&scenario, &View::default());
        let at = 1 + at.index(link.len() - 1);
        prop_assert_eq!(read(&link[..at]), Err(damaged()));
        let changed = format!("{}{symbol}{}", &link[..at], &link[at + 1..]);
        prop_assert_eq!(read(&changed).is_ok(), changed == link);
    }

    #[test]
    fn every_export_reads_back_the_same(scenario in scenario()) {
        let other = match scenario {
            Scenario::Cave(_) => Scenario::Cave(Cave::default()),
            _ => Scenario::Bridge(Bridge::default()),
        };
        for &format in Format::of(scenario.puzzle()) {
            let is_partial = matches!(format, Format::Wsu | Format::Uci);
            let exported = match export(&scenario, format) {
                Err(_) if is_partial => continue,
                exported => exported.unwrap(),
            };
            let mut expected = scenario.clone();
            let drops_chance = is_partial && !exported.notes.is_empty();
            if drops_chance && let Scenario::Cave(cave) = &mut expected {
                let usual = cave.setting().with_exact_pit_chance(Chance::USUAL);
                *cave = cave.with_setting(usual).unwrap();
            }
            prop_assert_eq!(
                parse(&exported.text, &other).map(|parsed| parsed.scenario),
                Ok(expected),
                "{}",
                exported.text
            );
        }
    }
}

#[test]
fn a_link_survives_mail() {
    let opened = (Scenario::Bridge(Bridge::default()), View::default());
    let link = write(&opened.0, &opened.1);
    for mangled in [
        format!("{link})."),
        format!("{link}/"),
        format!("{link}%3E."),
        link.to_uppercase(),
        format!("{}%0A{}", &link[..20], &link[20..]),
    ] {
        assert_eq!(read(&mangled).as_ref(), Ok(&opened));
    }
    assert!(
        read(&link.replace("#v2", "#v3")).unwrap_err().to_string().contains("version 3 is newer")
    );
}

/// These links are released. They must open like this for good, so never edit one.
#[test]
fn released_links_still_open() {
    let released: Vec<serde_json::Value> = serde_json::from_str(RELEASED).unwrap();
    assert!(released.len() >= 4);
    for case in released {
        let scenario = Scenario::from_json(&case["scenario"].to_string()).unwrap();
        let view = case["view"].to_string();
        let view = View::read_old(Json::parse(&view).unwrap(), scenario.puzzle()).unwrap();
        assert_eq!(read(case["link"].as_str().unwrap()), Ok((scenario, view)));
    }
}

#[test]
fn a_view_is_read_from_json() {
    let view = View::read(
        Json::parse(r#"{"modes": ["play"], "hidden": true, "theme": "dark", "schedule": "12"}"#)
            .unwrap(),
    )
    .unwrap();
    assert_eq!(
        (
            view.mode,
            view.terms.offers(Mode::Watch),
            view.terms.hidden,
            view.theme,
            view.bridge.schedule
        ),
        (Mode::Play, false, true, Theme::Dark, 12)
    );
    assert!(
        View::read(Json::parse(r#"{"mode": "sing"}"#).unwrap())
            .unwrap_err()
            .to_string()
            .starts_with("mode: \"sing\" is not")
    );
}

#[test]
fn an_old_view_keeps_its_meaning_and_a_new_one_has_one_meaning() {
    let fields = r#"{"mode": "compare", "modes": ["compare"], "schedule": 1, "search": true,
        "algorithm": "depth-first"}"#;
    let in_worksheet = |version: u8| {
        let step = format!(r#"{{"id": "a", "scenario": {}, "view": {fields}}}"#, zurg().to_json());
        let text =
            format!(r#"{{"version": {version}, "id": "w", "worksheet": "W", "steps": [{step}]}}"#);
        let again = Worksheet::from_json(&text).unwrap().to_json();
        Worksheet::from_json(&again).unwrap().steps[0].view()
    };
    let meaning = |View { mode, bridge, terms, .. }: View| {
        let search::Strategy { is_graph, prunes, .. } = bridge.search;
        (mode, terms.modes().count(), bridge.schedule, bridge.rival, is_graph, prunes)
    };
    assert_eq!(meaning(in_worksheet(1)), (Mode::Reason, 2, 0, Rival::Escort, false, true));
    assert_eq!(meaning(in_worksheet(2)), (Mode::Compare, 1, 1, Rival::Fastest, true, false));
    assert_eq!(with_field(2, br#"{"mode":"compare","search":true}"#).unwrap().1.mode, Mode::Reason);
}

fn zurg() -> Scenario {
    Scenario::Bridge(Bridge::default())
}

/// Zurg's link with one more field, as a later page might write it.
fn with_field(tag: usize, field: &[u8]) -> Result<(Scenario, View)> {
    let (_, payload) =
        open(&write(&Scenario::Bridge(Bridge::default()), &View::default())).unwrap();
    let mut payload = ByteWriter(payload);
    payload.count(tag);
    payload.chunk(field);
    read(&seal(2, payload.0))
}

#[test]
fn what_a_later_page_adds_is_skipped_unless_it_is_needed() {
    let zurg = Scenario::Bridge(Bridge::default());
    assert_eq!(with_field(40, b"anything"), Ok((zurg.clone(), View::default())));
    assert_eq!(
        with_field(2, br#"{"step":3,"zoom":2}"#),
        Ok((zurg, View { step: 3, ..View::default() }))
    );
    assert!(with_field(41, b"a worksheet").unwrap_err().to_string().contains("newer page"));
}

#[test]
fn a_large_link_is_compressed_and_one_that_would_swell_past_the_limit_is_refused() {
    let toys =
        (0..10_000).map(|toy| Toy::new(&format!("Toy number {toy}"), Time::whole(7)).unwrap());
    let crowd = Scenario::Bridge(Bridge::new(toys.collect(), 2, None).unwrap());
    let link = write(&crowd, &View::default());
    assert!(link.len() < puzzle::write(&crowd).unwrap().len() / 2, "{}", link.len());
    assert_eq!(read(&link), Ok((crowd.clone(), View::default())));

    let mut fields = ByteWriter::default();
    for (tag, field) in [(1, puzzle::write(&crowd).unwrap()), (40, vec![0; 5 << 20])] {
        fields.count(tag);
        fields.chunk(&field);
    }
    let swelling = [vec![1], miniz_oxide::deflate::compress_to_vec(&fields.0, 1)].concat();
    assert_eq!(read(&seal(2, swelling)), Err(damaged()));
}

/// Mutants are sealed afresh, or the checksum would turn every one away at the door.
#[test]
fn a_mutated_link_is_refused_or_opens_something_valid_that_links_the_same_again() {
    let released: Vec<serde_json::Value> = serde_json::from_str(RELEASED).unwrap();
    let links = released.iter().map(|case| open(case["link"].as_str().unwrap()).unwrap());
    let (old, new): (Vec<_>, Vec<_>) = links.partition(|(version, _)| *version == 1);
    for (version, links) in [(1, old), (2, new)] {
        let seeds: Vec<Vec<u8>> = links.into_iter().map(|(_, payload)| payload).collect();
        crate::formats::fuzz::fuzz(&seeds, |payload| {
            match read(&seal(version, payload.to_vec())) {
                Ok((scenario, view)) => {
                    assert_eq!(Scenario::from_json(&scenario.to_json()).as_ref(), Ok(&scenario));
                    assert!(view.terms.offers(view.mode));
                    assert_eq!(read(&write(&scenario, &view)), Ok((scenario, view)));
                    true
                }
                Err(error) => {
                    assert!(error.to_string().starts_with("this link"), "{error}");
                    false
                }
            }
        });
    }
}

/// Every link in this file is to a puzzle.
fn read(fragment: &str) -> Result<(Scenario, View)> {
    match super::read(fragment)? {
        Linked::Puzzle(puzzle) => Ok(*puzzle),
        Linked::Worksheet(_) | Linked::Replay(_) => panic!("{fragment} is to a worksheet"),
    }
}
