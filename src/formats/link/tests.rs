use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::json::Json;
use crate::formats::view::{Flag, Theme};
use crate::formats::{Format, export, parse};
use crate::wumpus::{Rules, Square};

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
        0..=Time::MAX_CROSSING.0,
        0..5000_u64
    ];
    let toys = prop::collection::vec((name(), time), 1..8);
    let bridge = (toys, 2..=MAX_TOYS, prop::option::of(0..=Time::MAX_LIMIT.0)).prop_filter_map(
        "valid",
        |(toys, capacity, limit)| {
            let toys = toys
                .iter()
                .map(|(name, time)| Toy::new(name, Time(*time)))
                .collect::<Result<_>>()
                .ok()?;
            Bridge::new(toys, capacity, limit.map(Time)).ok().map(Scenario::Bridge)
        },
    );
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
        let usual = Setting::usual(if textbook { Rules::Textbook } else { Rules::Exercise }, size);
        let places: Vec<Square> =
            places.iter().map(|place| size.square(place % size.area())).collect();
        let setting = Setting {
            start: if moved { places[2] } else { usual.start },
            pit_chance: Chance::read(&chance).ok()?,
            ..usual
        };
        let pits: Vec<Square> =
            places[3..].iter().copied().filter(|&pit| pit != setting.start).collect();
        Cave::new(setting, places[0], places[1], &pits).ok().map(Scenario::Cave)
    });
    prop_oneof![bridge, cave]
}

fn view() -> impl Strategy<Value = View> {
    (any::<[u8; 6]>(), any::<u128>(), 0..=MAX_STEP, "\\PC{0,60}").prop_map(
        |([mode, agent, algorithm, theme, flags, modes], schedule, step, note)| {
            fn pick<T: Named>(byte: u8) -> T {
                T::ALL[usize::from(byte) % T::ALL.len()]
            }
            let mut view = View {
                mode: pick(mode),
                agent: (agent > 60).then(|| pick(agent)),
                algorithm: pick(algorithm),
                schedule,
                step,
                theme: pick(theme),
                note,
                flags,
                withheld: 0,
            };
            Mode::ALL.iter().for_each(|&mode| view.offer(mode, modes >> mode as u8 & 1 == 1));
            view
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_scenario_and_view_survive_a_link(scenario in scenario(), view in view()) {
        let link = write(&scenario, &view);
        prop_assert!(link[4..].bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(read(&link), Ok((scenario, view)));
    }

    #[test]
    fn a_cut_or_changed_link_is_refused(scenario in scenario(), at in any::<prop::sample::Index>(), symbol in "[a-z2-7]") {
        let link = write(&scenario, &View::default());
        let at = 1 + at.index(link.len() - 1);
        prop_assert_eq!(read(&link[..at]), Err(damaged()));
        let changed = format!("{}{symbol}{}", &link[..at], &link[at + 1..]);
        prop_assert_eq!(read(&changed).is_ok(), changed == link);
    }

    #[test]
    fn every_export_reads_back_the_same(scenario in scenario()) {
        let other = match scenario {
            Scenario::Bridge(_) => Scenario::Bridge(Bridge::default()),
            Scenario::Cave(_) => Scenario::Cave(Cave::default()),
        };
        for &format in Format::of(scenario.puzzle()) {
            let is_partial = matches!(format, Format::Wsu | Format::Uci);
            let exported = match export(&scenario, format) {
                Err(_) if is_partial => continue,
                exported => exported.unwrap(),
            };
            let mut expected = scenario.clone();
            if let Scenario::Cave(cave) = &mut expected && is_partial && !exported.notes.is_empty() {
                cave.setting.pit_chance = Chance::USUAL;
            }
            prop_assert_eq!(parse(&exported.text, &other).map(|parsed| parsed.scenario), Ok(expected), "{}", exported.text);
        }
    }
}

#[test]
fn a_link_survives_mail() {
    let opened = (Scenario::Bridge(Bridge::default()), View::default());
    let link = write(&opened.0, &opened.1);
    for mangled in
        [format!("{link})."), link.to_uppercase(), format!("{}%0A{}", &link[..20], &link[20..])]
    {
        assert_eq!(read(&mangled).as_ref(), Ok(&opened));
    }
    assert!(
        read(&link.replace("#v1", "#v2")).unwrap_err().to_string().contains("version 2 is newer")
    );
}

/// These links are released. They must open like this for good, so never edit one.
#[test]
fn released_links_still_open() {
    let released: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/cases/links.json")).unwrap();
    assert!(released.len() >= 4);
    for case in released {
        let scenario = Scenario::from_json(&case["scenario"].to_string()).unwrap();
        let view = View::read(Json::parse(&case["view"].to_string()).unwrap()).unwrap();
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
        (view.mode, view.offers(Mode::Watch), view.has(Flag::Hidden), view.theme, view.schedule),
        (Mode::Play, false, true, Theme::Dark, 12)
    );
    assert!(
        View::read(Json::parse(r#"{"mode": "sing"}"#).unwrap())
            .unwrap_err()
            .to_string()
            .starts_with("mode: \"sing\" is not")
    );
}
