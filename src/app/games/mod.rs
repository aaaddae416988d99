//! Choosing a game: the cards, the choices beside one, and the form with every rule.

pub(crate) mod catalogue;
pub(crate) mod choices;
mod events;
pub(crate) mod first_food;
pub(crate) mod form;
mod form_events;
pub(crate) mod miniature;

pub(crate) use self::{
    events::GamesEvent,
    form_events::{Form, FormEvent},
};
