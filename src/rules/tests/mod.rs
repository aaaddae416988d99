mod daily;
mod faults;
mod mazes;
mod reading;
mod round_trips;

use super::Rules;

#[track_caller]
fn rules(text: &str) -> Rules {
    text.parse().unwrap_or_else(|error| panic!("{error} in {text:?}"))
}
