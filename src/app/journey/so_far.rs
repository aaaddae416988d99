//! What the player's stars have opened.

use super::Level;
use crate::{
    rules::World,
    store::{Progress, Records, Table},
    words::{self as w, Phrase, Text, ToPhrase},
};
use strum::VariantArray;

/// A win opens this many of the levels after it.
const OPENED_BY_A_WIN: usize = 2;
const WINS_FOR_NEXT_WORLD: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Journey {
    /// The stars of each level, in the order of the journey.
    stars: Vec<(&'static Level, u8)>,
    /// The puzzles that have been won without a hint.
    unaided: Vec<&'static str>,
    /// Of the levels that have been won, the one that was played last, or else the furthest.
    latest: Option<&'static Level>,
}

impl Journey {
    pub fn of(levels: &'static [Level], progress: &Progress, records: &Records) -> Self {
        let won = levels.iter().filter(|level| progress.stars(level.id) > 0);
        Self {
            stars: levels.iter().map(|level| (level, progress.stars(level.id))).collect(),
            unaided: levels.iter().map(|level| level.id).filter(|id| progress.is_unaided(id)).collect(),
            latest: won.max_by_key(|level| records.table(&level.kind).and_then(Table::last_played)),
        }
    }

    pub fn is_unaided(&self, level: &Level) -> bool {
        self.unaided.contains(&level.id)
    }

    /// Whether the last level has been won.
    pub fn has_ended(&self) -> bool {
        self.stars.last().is_some_and(|&(_, stars)| stars > 0)
    }

    pub fn stars(&self, level: &Level) -> u8 {
        self.stars.iter().find(|(other, _)| other.id == level.id).map_or(0, |&(_, stars)| stars)
    }

    /// Those won, and all that there are, in one world or in the whole journey.
    pub fn star_count(&self, world: Option<World>) -> (usize, usize) {
        let levels = || self.stars.iter().filter(|(level, _)| world.is_none_or(|world| level.world == world));
        (levels().map(|&(_, stars)| usize::from(stars)).sum(), 3 * levels().count())
    }

    /// How many of a world's levels the road has been trodden to: as far as the one after the furthest win.
    pub fn reach(&self, world: World) -> usize {
        self.won().filter(|won| won.world == world).map(|won| won.place + 2).max().unwrap_or(0)
    }

    pub fn wins(&self) -> usize {
        self.won().count()
    }

    /// How many more wins in the world before it takes to open `world`.
    fn wins_needed(&self, world: World) -> usize {
        let Some(before) = world.before() else { return 0 };
        WINS_FOR_NEXT_WORLD.saturating_sub(self.won().filter(|won| won.world == before).count())
    }

    pub fn is_open(&self, level: &Level) -> bool {
        let opens_it = |won: &Level| {
            won.world == level.world && (won.place..=won.place + OPENED_BY_A_WIN).contains(&level.place)
        };
        level.place == 0 && self.wins_needed(level.world) == 0 || self.won().any(opens_it)
    }

    /// The level to go on with: the first new one after the latest win, or else one with stars still to win.
    pub fn next(&self) -> Option<&'static Level> {
        let short_of_stars = || self.stars.iter().find(|(_, stars)| *stars < 3).map(|&(level, _)| level);
        self.first_new_after(self.latest).or_else(short_of_stars)
    }

    /// What it would take to open a level that is not.
    pub fn why_shut(&self, level: &Level) -> Option<Phrase> {
        (!self.is_open(level))
            .then(|| self.why_world_is_shut(level.world).unwrap_or(w::WIN_ONE_BEFORE.phrase()))
    }

    pub fn why_world_is_shut(&self, world: World) -> Option<Phrase> {
        let needed = self.wins_needed(world);
        world
            .before()
            .filter(|_| needed > 0)
            .map(|before| w::WINS_TO_OPEN.fill(&[&WINS_FOR_NEXT_WORLD, &before, &needed]))
    }

    /// What its door in the menu says.
    pub fn face(&self) -> Phrase {
        let (won, all) = self.star_count(None);
        let so_far = [w::STARS_OF.fill(&[&won, &all])].into_iter().chain(self.next().map(Level::title));
        if won == 0 { w::JOURNEY_FACE.phrase() } else { Phrase::joined(so_far, " · ") }
    }

    /// The door's short cut.
    pub fn way_on(&self) -> Text {
        match self.next() {
            Some(_) if self.wins() == 0 => w::SET_OUT,
            Some(_) => w::NEXT_LEVEL,
            None => w::THE_END,
        }
    }

    /// What a screen reader says of a level on the map.
    pub fn label(&self, level: &Level) -> Phrase {
        let stars = w::STARS_OF.fill(&[&self.stars(level), &3_u8]);
        let state = if self.is_open(level) { stars } else { w::NOT_YET_OPEN.phrase() };
        let mark = self.is_unaided(level).then(|| w::UNAIDED.phrase());
        Phrase::joined([level.title(), level.sort().phrase(), state].into_iter().chain(mark), ", ")
    }

    /// The worlds that have opened since `before`.
    pub fn news_since(&self, before: &Self) -> Phrase {
        let has_opened = |world: &&World| self.wins_needed(**world) == 0 && before.wins_needed(**world) > 0;
        Phrase::sentences(
            World::VARIANTS.iter().filter(has_opened).map(|world| w::WORLD_IS_OPEN.fill(&[world])),
        )
    }

    fn won(&self) -> impl Iterator<Item = &'static Level> {
        self.stars.iter().filter(|(_, stars)| *stars > 0).map(|&(level, _)| level)
    }

    /// The levels that follow one, in order.
    pub fn after(&self, level: &Level) -> impl Iterator<Item = &'static Level> {
        self.levels().skip_while(move |other| other.id != level.id).skip(1)
    }

    /// The first open level without a win, going round to the start if there is none after `level`.
    pub fn first_new_after(&self, level: Option<&Level>) -> Option<&'static Level> {
        let mut levels = level.into_iter().flat_map(|level| self.after(level)).chain(self.levels());
        levels.find(|level| self.is_open(level) && self.stars(level) == 0)
    }

    fn levels(&self) -> impl Iterator<Item = &'static Level> {
        self.stars.iter().map(|&(level, _)| level)
    }
}
