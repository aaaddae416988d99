//! Where an address leads.

use crate::{
    formats::{LinkError, Route},
    play::Destination,
    rules::daily::Day,
    store::Unfinished,
};

const LAST_GAME: &str = "#play?mode=rush";

/// The fragment that `fragment` leads to, and whether the run `begun` is resumed there.
fn follow(fragment: &str, begun: Option<&str>) -> Result<(String, bool), LinkError> {
    let unfinished = begun.map(|origin| Unfinished { origin: origin.into(), ..Unfinished::default() });
    let today = Day::parse("2027-03-10").unwrap();
    let found = Destination::of(Route::parse(fragment).unwrap(), unfinished.as_ref(), LAST_GAME, today)?;
    Ok((found.route.fragment(), found.resumes))
}

#[test]
fn no_fragment_opens_the_unfinished_run_or_else_the_last_kind_of_game() {
    assert_eq!(follow("", Some("#play?mode=dots")), Ok(("#play?mode=dots".into(), true)));
    for begun in [None, Some("#edit?try"), Some("#edit"), Some("#"), Some("#nonsense")] {
        assert_eq!(follow("", begun), Ok((LAST_GAME.into(), false)), "{begun:?}");
    }
}

#[test]
fn a_link_resumes_only_its_own_run() {
    assert_eq!(follow("#play?MODE=dots", Some("#play?mode=dots")), Ok(("#play?mode=dots".into(), true)));
    assert_eq!(follow("#play?mode=super", Some("#play?mode=dots")), Ok(("#play?mode=super".into(), false)));
}

#[test]
fn the_daily_is_todays_and_a_later_one_is_refused_unless_it_has_begun() {
    let (today, tomorrow) = ("#daily?date=2027-03-10", "#daily?date=2027-03-11");
    assert_eq!(follow("#daily", Some(today)), Ok((today.into(), true)));
    assert_eq!(follow(tomorrow, None), Err(LinkError::FutureDate));
    assert_eq!(follow("", Some(tomorrow)), Ok((tomorrow.into(), true)));
}
