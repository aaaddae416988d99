//! Your snake: what it can wear and where it can play, and what earns each.

mod earnings;
mod events;

pub(crate) use self::{
    earnings::{Earnings, Price},
    events::Choose,
};
