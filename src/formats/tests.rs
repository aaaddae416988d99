use super::{
    LinkError, MAX_CODE_BYTES, Route, RunCheck, RunError, RunWriter, checksum,
    document::{self, DocumentError, Writer},
    run_code::is_too_much,
    wrapping::{unwrap, wrap},
};
use crate::{
    fuzzing,
    game::Run,
    grid::Direction,
    rules::{Fault, Key, Rules, daily::Day},
    testing::{mutated, seeded},
};
use proptest::{collection::vec, prelude::*};

/// A run that can't crash, with a turn in about one step of three.
fn run_of(steps: u32) -> Run {
    let mut run =
        Run::new(&"Roaming\nboard: 100x100\nedges: wrap\nbody: pass\nbonus: on".parse().unwrap(), 7);
    extend(&mut run, steps);
    run
}

fn extend(run: &mut Run, steps: u32) {
    for _ in 0..steps {
        let noise = run.game().steps().pow(2) % 1009 % 6;
        run.step([Direction::ALL.get(noise as usize).copied(), None, None, None]);
    }
}

fn code_of(run: &Run) -> String {
    RunWriter::new(run).code(run)
}

fn verify(code: &str) -> Result<u32, RunError> {
    Run::verify(&format!("#watch?run={code}")).map(|run| run.game().steps())
}

fn play(text: &str) -> Result<Route, LinkError> {
    Ok(Route::Play(text.parse().unwrap()))
}

#[test]
fn each_fragment_opens_its_route() {
    assert_eq!(Route::parse(""), Ok(Route::Home));
    assert_eq!(Route::parse("#play"), play(""));
    assert_eq!(Route::parse("#play?mode=dots&seed=7"), play("mode: dots\nseed: 7"));
    assert_eq!(Route::parse("#play?name=A+b%26c%&feed=1,1%202%2C2&"), play("name: A b&c%\nfeed: 1,1 2,2"));
    assert_eq!(Route::parse("#play?map=%3EA.*/#%23../..../..../"), play(">A.*\n##..\n....\n...."));
    assert_eq!(Route::parse("#watch?run=1a-_"), Ok(Route::Watch("1a-_".into())));
    assert_eq!(Route::parse("#race?from=chat&run=1a"), Ok(Route::Race("1a".into())));
    assert_eq!(Route::parse("#daily"), Ok(Route::Daily(None)));
    assert_eq!(Route::parse("#daily?date=2027-01-31"), Ok(Route::Daily(Some(Day(20_849)))));
    assert_eq!(Route::parse("#edit"), Ok(Route::Edit));
    assert_eq!(Route::parse("#edit?try"), Ok(Route::Try));
}

#[test]
fn a_bad_fragment_names_its_cause() {
    let fault = |fragment: &str| match Route::parse(fragment) {
        Err(LinkError::Rules(error)) => (error.fault, error.line),
        other => panic!("{other:?}"),
    };
    assert_eq!(fault("#play?tick=5"), (Fault::BadValue(Key::Tick, "5".into()), None));
    assert_eq!(fault("#play?tick=50&tick=60").0, Fault::RepeatedKey(Key::Tick));
    assert_eq!(fault("#play?speed=5").0, Fault::UnknownKey("speed".into()));
    assert_eq!(fault(&format!("#play?name={}", "x".repeat(70_000))).0, Fault::TooLarge);
    assert_eq!(Route::parse("#nowhere"), Err(LinkError::Unknown));
    assert_eq!(Route::parse("#daily?date=2027-02-30"), Err(LinkError::BadDate));
    assert_eq!(Route::parse("#watch"), Err(LinkError::Run(RunError::Damaged)));
    assert_eq!(Route::parse("#watch?run=1%22a"), Err(LinkError::Run(RunError::Damaged)));
}

#[test]
fn a_play_link_has_nothing_that_a_chat_would_cut() {
    assert_eq!(Route::Play(Rules::default()).fragment(), "#play?mode=classic");
    let rules: Rules = "A_b (c)!\n>A.*\n##..\n....\n....".parse().unwrap();
    let fragment = Route::Play(rules).fragment();
    assert_eq!(fragment, "#play?name=A%5Fb%20%28c%29%21&map=%3EA.%2A/%23%23../..../...%2E");
}

#[test]
fn a_run_reads_back_from_a_link_or_a_file() {
    let run = run_of(3000);
    let code = code_of(&run);
    let (start, end) = code.split_at(20);
    for link in [
        format!("https://example.org/snake/#watch?run={code}"),
        format!("\u{feff}https://example.org/#race?run={code}\r\n"),
        format!("#watch?run={start}%20\n\u{200b}{end}"),
    ] {
        let copy = Run::verify(&link).unwrap();
        assert_eq!(copy.swerves(), run.swerves());
        assert_eq!((copy.game().seed(), copy.game().setup().name.as_str()), (7, "Roaming"));
    }
}

#[test]
fn a_link_holds_the_resolved_rules_and_the_settled_board() {
    let run = Run::new(&"mode: roam".parse().unwrap(), 3);
    let copy = Run::verify(&run.watch_fragment()).unwrap();
    assert_eq!(copy.game().rules().to_string(), "mode: roam\nboard: 17x15\nseed: 3\nstart: 1,0\n");
    assert_eq!(copy.game().rules().kind(), run.game().rules().kind());
}

#[test]
fn writing_as_a_run_grows_gives_the_same_code() {
    let mut run = run_of(0);
    let mut writer = RunWriter::new(&run);
    for steps in [0, 1, 0, 300, 7] {
        extend(&mut run, steps);
        assert_eq!(writer.code(&run), code_of(&run));
    }
}

#[test]
fn a_long_run_is_checked_in_slices() {
    let mut check = RunCheck::new(&code_of(&run_of(1000))).unwrap();
    assert_eq!((check.advance(400), check.percent()), (Ok(false), 40));
    assert_eq!((check.advance(u32::MAX), check.percent()), (Ok(true), 100));
}

#[test]
fn a_code_that_is_cut_or_altered_anywhere_is_damaged() {
    let code = code_of(&run_of(200));
    for place in 0..code.len() {
        let other = if &code[place..=place] == "2" { "3" } else { "2" };
        assert_eq!(verify(&code[..place]), Err(RunError::Damaged));
        assert_eq!(
            verify(&format!("{}{other}{}", &code[..place], &code[place + 1..])),
            Err(RunError::Damaged)
        );
    }
}

#[test]
fn a_right_checksum_does_not_save_a_wrong_payload() {
    let payload = unwrap(&code_of(&run_of(200))).unwrap();
    assert_eq!(verify(&wrap(&payload)), Ok(200));
    assert_eq!(verify(&wrap(&payload[..payload.len() - 9])), Err(RunError::Damaged));
    assert_eq!(verify(&wrap(&[&payload[..], &[0]].concat())), Err(RunError::Damaged));

    // The third byte is the number of steps: this claims one after the crash.
    let mut crashed = Run::new(&Rules::default(), 7);
    (0..13).for_each(|_| _ = crashed.step([None; 4]));
    let mut payload = unwrap(&code_of(&crashed)).unwrap();
    assert_eq!(payload[2], 13);
    payload[2] = 14;
    assert_eq!(verify(&wrap(&payload)), Err(RunError::Damaged));
}

#[test]
fn a_newer_or_overlong_code_is_refused_before_any_replay() {
    assert_eq!(RunCheck::new(&format!("2abc{}", checksum("2abc"))).err(), Some(RunError::Newer));
    assert_eq!(verify(&"1".repeat(MAX_CODE_BYTES + 1)), Err(RunError::TooLong));
    let with_steps = |steps: [u8; 4]| RunCheck::new(&wrap(&[&[0, 7], &steps[..], &[0; 5]].concat())).err();
    assert_eq!(with_steps([0x80, 0xad, 0xe2, 0x04]), None, "10,000,000 steps");
    assert_eq!(with_steps([0x81, 0xad, 0xe2, 0x04]), Some(RunError::TooLong));
}

#[test]
fn each_kind_of_document_has_a_version_of_its_own() {
    let read = |version, latest| document::read(&Writer::new("note", version).finish(), "note", latest).err();
    assert_eq!([read(1, 2), read(2, 2)], [None, None]);
    assert_eq!([read(3, 2), read(0, 2)], [Some(DocumentError::Newer), Some(DocumentError::Damaged)]);
}

#[test]
fn a_document_is_foreign_newer_or_damaged() {
    let read = |text: &str| document::read(text, "note", 1).map(drop);
    let text = Writer::new("note", 1).finish();
    assert_eq!(read(&text), Ok(()));
    assert_eq!(read(""), Err(DocumentError::Foreign));
    assert_eq!(read(&Writer::new("notes", 1).finish()), Err(DocumentError::Foreign));
    assert_eq!(read("snake note 2\nanything"), Err(DocumentError::Newer));
    assert_eq!(read("snake note 1\n"), Err(DocumentError::Damaged));
    assert_eq!(read(&text.replace("\nend", "\nrow\nend")), Err(DocumentError::Damaged));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_fields_read_back(fields in ["[a\\\\tnr\t\r\n é]{0,6}", "\\PC{0,6}"]) {
        let mut writer = Writer::new("note", 1);
        writer.row("tag", &[&fields[0], &fields[1]]);
        let text = writer.finish();
        let rows = document::read(&text, "note", 1).unwrap();
        let read: Vec<_> = rows.into_iter().flat_map(|mut row| [row.text(), row.text()]).collect();
        prop_assert_eq!(read, fields.map(Some).to_vec());
    }

    #[test]
    fn arbitrary_payloads_are_replayed_or_refused(bytes in vec(any::<u8>(), 0..40)) {
        fuzzing::link(&bytes);
    }

    #[test]
    fn mutated_payloads_are_replayed_or_refused(bytes in mutated(unwrap(&code_of(&run_of(200))).unwrap())) {
        fuzzing::link(&bytes);
    }

    #[test]
    fn mutated_play_links_are_read_or_refused(
        bytes in mutated("#play?name=%E2%80%A8x&mode=rush&feed=1,1+2,2&map=%3EA.1/%23%23../.1../...!"),
    ) {
        fuzzing::link(&bytes);
    }
}

#[test]
fn a_link_opens_with_the_punctuation_that_a_chat_leaves_after_it() {
    let code = code_of(&run_of(20));
    let long_level = format!(">A........{}", "\n..........".repeat(15));
    for fragment in [
        format!("#watch?run={code}"),
        format!("#race?run={code}&practice=autopilot"),
        play(&long_level).unwrap().fragment(),
        play(">A.*\n##..\n....\n....").unwrap().fragment(),
        "#play?map=>A.*/..../..../....".into(),
        "#play?mode=dots&seed=7".into(),
        "#play?players=2&tally=2-1".into(),
        "#play".into(),
        "#daily".into(),
        "#daily?date=2027-01-31".into(),
        "#journey?level=first-bites".into(),
        "#edit?try".into(),
    ] {
        let link = super::Link::parse(&fragment).unwrap();
        // A browser percent-encodes some of them in the address.
        for ending in
            [".", ")", ").", "]", ",", "!", "?", "...", "\"", ">", "%3E", "%22.", "。", "%EF%BC%89%E3%80%82"]
        {
            assert_eq!(
                super::Link::parse(&format!("{fragment}{ending}")).as_ref(),
                Ok(&link),
                "{fragment}{ending}"
            );
        }
    }
    assert_eq!(verify(&format!("{code}).\n")), Ok(20));
}

#[test]
fn punctuation_that_makes_sense_at_the_end_of_a_link_stays() {
    assert_eq!(Route::parse("#play?name=Go!"), play("name: Go!"));
    assert_eq!(Route::parse("#play?map=>A../..../..../...*"), play(">A..\n....\n....\n...*"));
}

/// A run that goes straight on for `steps`, and whose code says that it lasts for ten million.
fn claiming_the_most_steps(description: &str, steps: u32) -> String {
    let mut run = Run::new(&description.parse().unwrap(), 1);
    (0..steps).for_each(|_| _ = run.step([None; 4]));
    assert_eq!(verify(&code_of(&run)), Ok(steps));
    let mut bytes = unwrap(&code_of(&run)).unwrap();
    let mut count = Vec::new();
    super::wrapping::write_number(&mut count, Run::MAX_STEPS.into());
    // The mode and the seed are a byte each, and `steps` is two.
    bytes.splice(2..4, count);
    wrap(&bytes)
}

#[test]
fn a_run_that_would_take_too_long_is_refused_early_whatever_makes_it_slow() {
    // The snake goes round the top row for ever, and a wall keeps it from the 4,000 glyphs below.
    let level = |keys: &str, top: &str, glyphs: &str, bottom: &str| {
        let (wall, crowd) = ("#".repeat(100), format!("{}\n", glyphs.repeat(50)).repeat(80));
        format!("edges: wrap\n{keys}\n{top:.<100}\n{wall}\n{crowd}{bottom:.<100}\n{wall}")
    };
    for (description, steps) in [
        (level("flee: on\ngoal: exit\nfoods: all", ">A", "*.", "@"), 3000),
        (level("goal: exit", ">A", "Q.", "*G@"), 16_000),
        (
            level(
                "goal: exit",
                ">A",
                "..",
                &format!("*@{:.<98}\n{}\n{}", "", "H".repeat(100), "U".repeat(100)),
            ),
            16_000,
        ),
    ] {
        let refusal = verify(&claiming_the_most_steps(&description, steps)).unwrap_err();
        assert_eq!(refusal.to_string(), "the run would take too long to check");
    }
}

#[test]
fn a_crowd_that_costs_nothing_is_no_reason_to_refuse_a_run() {
    for keys in
        ["foods: 5000", "flee: on\nfoods: 20", "flee: on\nfoods: all", "flee: on\nfoods: all\nmargin: on"]
    {
        let code = claiming_the_most_steps(&format!("board: 100x100\nedges: wrap\nbody: pass\n{keys}"), 9000);
        assert_eq!(RunCheck::new(&code).unwrap().advance(8000), Ok(false), "{keys}");
    }
}

#[test]
fn the_limit_is_on_work_done_and_a_pace_ends_a_check_only_if_it_is_hopeless() {
    let billion = 1_000_000_000;
    assert_eq!([8 * billion, 8 * billion + 1].map(|work| is_too_much(work, 1000, 1000)), [false, true]);
    assert_eq!([3 * billion, 4 * billion].map(|work| is_too_much(work, 100, 1000)), [false, true]);
    assert!(!is_too_much(billion / 100, 1, Run::MAX_STEPS), "one costly step is no pace");
}

#[test]
fn as_much_fleeing_as_earlier_releases_allowed_is_within_the_limit() {
    let mut run = Run::new(&"board: 100x100\nedges: wrap\nflee: on\nfoods: 5000".parse().unwrap(), 1);
    let before = run.game().work();
    (0..30).for_each(|_| _ = run.step([None; 4]));
    let work = (run.game().work() - before) * 240_000 / u64::from(run.game().steps());
    assert!(!is_too_much(work, 240_000, 240_000), "{work}");
}

#[test]
fn the_players_own_run_has_no_limit() {
    let code =
        claiming_the_most_steps("board: 100x100\nedges: wrap\nbody: pass\nflee: on\nfoods: 5000", 2000);
    assert_eq!(RunCheck::new(&code).unwrap().advance(1600), Err(RunError::TooMuchWork));
    assert_eq!(RunCheck::new(&code).unwrap().without_limit().advance(1600), Ok(false));
}
