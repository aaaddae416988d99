//! Choosing a look, and telling of one that has been earned.

use super::earnings::{Earnings, Price};
use crate::{
    app::page::{Event, Notice, Offer, Page},
    rules::World,
    store::{Colour, Fruit, Outfit, Settings},
    words::{self as w, Phrase, ToPhrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choose {
    Colour(Colour),
    Fruit(Fruit),
    Outfit(Outfit),
    /// `None` is the garden.
    Board(Option<World>),
}

impl Choose {
    /// Its price, if that has not been met. What is worn stays the player's, however it was come by.
    pub fn lacks(self, page: &Page) -> Option<Price> {
        let price = match self {
            Self::Outfit(outfit) => Price::of_outfit(outfit),
            Self::Board(world) => Price::of_board(world?),
            Self::Colour(_) | Self::Fruit(_) => return None,
        };
        (!page.earnings.unwrap_or_default().cover(price) && !self.is_chosen(&page.settings)).then_some(price)
    }

    pub fn is_chosen(self, settings: &Settings) -> bool {
        let mut changed = settings.clone();
        self.set(&mut changed);
        changed == *settings
    }

    fn set(self, settings: &mut Settings) {
        match self {
            Self::Colour(colour) => settings.colour = colour,
            Self::Fruit(fruit) => settings.fruit = fruit,
            Self::Outfit(outfit) => settings.outfit = outfit,
            Self::Board(board) => settings.board = board,
        }
    }
}

impl ToPhrase for Choose {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Colour(colour) => colour.phrase(),
            Self::Fruit(fruit) => fruit.phrase(),
            Self::Outfit(outfit) => outfit.phrase(),
            Self::Board(board) => board.map_or(w::GARDEN.phrase(), |world| world.phrase()),
        }
    }
}

impl Event for Choose {
    fn apply(self, page: &mut Page) {
        match self.lacks(page) {
            Some(price) => page.notices.show(Notice::done(w::COMES_WITH.fill(&[&self, &price]))),
            None => {
                page.notices.clear_answers();
                page.change_settings(|settings| self.set(settings));
            }
        }
    }
}

impl Page {
    pub(crate) fn count_earnings(&mut self) {
        self.earnings = Some(Earnings::of(&self.progress, &self.records));
    }

    /// Says what the game that has ended has earned, after any other `news` of it.
    pub(crate) fn tell_of_earnings(&mut self, news: Option<Phrase>) {
        let before = self.earnings;
        self.count_earnings();
        let earned =
            self.earnings.zip(before).map(|(now, before)| now.news_since(before)).unwrap_or_default();
        let offer = (!earned.is_empty()).then_some(Offer::YourSnake);
        let text = Phrase::sentences(news.into_iter().chain([earned]));
        if !text.is_empty() {
            self.notices.show(Notice { offer, ..Notice::done(text) });
        }
    }
}
