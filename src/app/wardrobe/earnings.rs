//! Nothing is spent, and nothing is stored: what is earned follows from stars, medals and streaks.

use crate::{
    app::records::bests::card_bests,
    rules::{World, daily::Medal},
    store::{Outfit, Progress, Records},
    words::{self as w, Phrase, ToPhrase},
};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Price {
    Stars(usize),
    Medals(usize),
    /// Days in a row, at any time.
    Streak(usize),
}

impl Price {
    /// Roughly how long it takes, for putting prices of different sorts in order.
    pub fn effort(self) -> usize {
        match self {
            Self::Stars(stars) => stars,
            Self::Medals(medals) => 2 * medals,
            Self::Streak(days) => 6 * days,
        }
    }

    pub fn of_outfit(outfit: Outfit) -> Self {
        match outfit {
            Outfit::Bare => Self::Stars(0),
            Outfit::Cap => Self::Medals(1),
            Outfit::Moustache => Self::Medals(6),
            Outfit::Headphones => Self::Medals(20),
            Outfit::Topper => Self::Medals(100),
            Outfit::Party => Self::Streak(3),
            Outfit::Halo => Self::Streak(30),
            Outfit::Flower => Self::Stars(5),
            Outfit::Bow => Self::Stars(15),
            Outfit::Glasses => Self::Stars(30),
            Outfit::Scarf => Self::Stars(50),
            Outfit::Horns => Self::Stars(75),
            Outfit::Feelers => Self::Stars(105),
            Outfit::Wings => Self::Stars(140),
            Outfit::Crown => Self::Stars(180),
        }
    }

    pub fn of_board(world: World) -> Self {
        match world {
            World::Meadow => Self::Medals(3),
            World::Glacier => Self::Medals(12),
            World::Canyon => Self::Medals(40),
            World::Harbour => Self::Streak(2),
            World::Forest => Self::Streak(7),
            World::Cosmos => Self::Streak(14),
            World::Castle => Self::Stars(40),
            World::Mine => Self::Stars(120),
            World::Volcano => Self::Stars(220),
        }
    }
}

impl ToPhrase for Price {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Stars(stars) => w::SOME_STARS.fill(&[stars]),
            Self::Medals(1) => w::ONE_MEDAL.phrase(),
            Self::Medals(medals) => w::SOME_MEDALS.fill(&[medals]),
            Self::Streak(days) => w::A_STREAK_OF.fill(&[days]),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Earnings {
    pub stars: usize,
    /// Of cards and days. A gold comes with its silver and bronze.
    pub medals: usize,
    pub streak: usize,
}

impl Earnings {
    pub fn of(progress: &Progress, records: &Records) -> Self {
        let of_days = records.day_scores().map(|(day, score)| day.targets().medal(score));
        let medals = card_bests(records).into_iter().map(|best| best.medal()).chain(of_days).flatten();
        Self {
            stars: progress.count(),
            medals: medals.map(|medal: Medal| medal as usize + 1).sum(),
            streak: records.longest_streak() as usize,
        }
    }

    pub fn cover(self, price: Price) -> bool {
        match price {
            Price::Stars(stars) => self.stars >= stars,
            Price::Medals(medals) => self.medals >= medals,
            Price::Streak(days) => self.streak >= days,
        }
    }

    pub fn news_since(self, before: Self) -> Phrase {
        let is_new = |price| self.cover(price) && !before.cover(price);
        let outfits = Outfit::VARIANTS.iter().filter(|&&outfit| is_new(Price::of_outfit(outfit)));
        let boards = World::VARIANTS.iter().filter(|&&world| is_new(Price::of_board(world)));
        let outfits = outfits.map(|outfit| w::NEW_TO_WEAR.fill(&[outfit]));
        Phrase::sentences(outfits.chain(boards.map(|world| w::NEW_BOARD.fill(&[world]))))
    }
}
