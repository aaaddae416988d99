//! Checking a run before it opens.

use super::tab::{CLASSIC, Tab, rules};
use crate::{
    app::navigation::{
        opening::{Opening, Plan},
        saved_run::SavedRun,
    },
    formats::{LinkError, Route, RunError, RunWriter, checksum},
    game::Run,
    session::{Action, Status},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

const CROWDED: &str = "board: 100x100/edges: wrap/body: pass";

fn watch(code: String) -> Result<Opening, LinkError> {
    Opening::new(Plan { link: Route::Watch(code).into(), rules: None, saved: None })
}

fn straight_run(description: &str, steps: u32) -> String {
    let mut run = Run::new(&rules(description), 1);
    (0..steps).for_each(|_| _ = run.step([None; 4]));
    RunWriter::new(&run).code(&run)
}

/// The code of a run of 2,000 steps, whose header says that it has `steps`.
fn claiming(description: &str, steps: u32) -> String {
    let code = straight_run(description, 2000);
    let mut bytes = URL_SAFE_NO_PAD.decode(&code[1..code.len() - checksum("").len()]).unwrap();
    let leb128 = [0, 7, 14, 21].map(|shift| (steps >> shift) as u8 & 0x7f | u8::from(shift < 21) << 7);
    // The count comes after the mode and the seed, which are a byte each, and is two bytes.
    bytes.splice(2..4, leb128);
    let body = format!("1{}", URL_SAFE_NO_PAD.encode(bytes));
    format!("{body}{}", checksum(&body))
}

#[test]
fn a_long_run_is_checked_in_slices_and_shows_its_progress() {
    let mut opening = watch(straight_run("edges: wrap/body: pass", 256)).unwrap();
    let slices = [(); 4].map(|()| (opening.advance().unwrap(), opening.percent()));
    assert_eq!(slices, [(false, 25), (false, 50), (false, 75), (true, 100)]);
}

#[test]
fn a_run_with_too_much_fleeing_is_refused_early() {
    let mut opening = watch(claiming(&format!("{CROWDED}/flee: on/foods: 5000"), Run::MAX_STEPS)).unwrap();
    let refusal = (0..30).find_map(|_| opening.advance().err());
    assert_eq!(refusal, Some(LinkError::Run(RunError::TooMuchWork)));
}

#[test]
fn a_damaged_link_is_refused_and_leaves_a_game_to_play() {
    let code = straight_run("mode: classic", 5);
    let tab = Tab::at(&format!("#watch?run={}", &code[..code.len() - 1]));
    assert!(tab.has_refused(LinkError::Run(RunError::Damaged)) && tab.session.status == Status::Ready);
}

#[test]
fn a_damaged_saved_run_gives_way_to_a_new_game_and_says_so() {
    let mut tab = Tab::at(CLASSIC);
    tab.score(1);
    tab.act(Action::Pause);
    let (note, code) = tab.store.unfinished().unwrap();
    tab.take_up(SavedRun::from((note, code[1..].into())));
    assert!(tab.has_refused(LinkError::Run(RunError::Damaged)) && tab.steps() == 0);
}
