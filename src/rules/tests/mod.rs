mod daily;
mod faults;
mod first_fault;
mod mazes;
mod reading;
mod round_trips;

use super::{Fault, Rules};

#[track_caller]
fn rules(text: &str) -> Rules {
    text.parse().unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

#[track_caller]
fn assert_refused(text: &str, fault: Fault, line: impl Into<Option<usize>>) {
    let error = text.parse::<Rules>().expect_err(text);
    assert_eq!((error.fault, error.line), (fault, line.into()), "{text:?}");
}
