//! The games on offer, and what to call any game.

use crate::{
    formats::Identity,
    rules::{Goal, Key, Rules, Setup, daily::Targets, description},
    words::{self as w, Phrase, Text, ToPhrase},
};
use std::sync::LazyLock;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub group: Group,
    pub title: Text,
    /// What is special about it, in one line.
    pub blurb: Text,
    pub setup: Setup,
    pub medals: Option<Targets>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// Classic, and the twists that are on show beside it.
    First,
    MoreTwists,
    /// The presets.
    OldFavourites,
    /// Not shown, as the Together screen sets these up. They name links and records.
    Together,
    /// Not shown. Cards as they once were, which still name their links and records.
    Retired,
}

/// With the scores for bronze, silver and gold, as `scripts/bench medals` derived them. They are frozen, since a
/// medal is not stored and follows from a best.
#[rustfmt::skip]
const OFFERS: [(Group, Text, Text, &str, [u8; 3]); 23] = [
    (Group::First, w::CLASSIC, w::CLASSIC_BLURB, "mode: classic", [3, 13, 63]),
    (Group::First, w::WORMHOLES, w::WORMHOLES_BLURB, "maze: split\nfoods: 2", [9, 25, 73]),
    (Group::First, w::FEAST, w::FEAST_BLURB, "goal: 60s\nfoods: 6\ncourses: on\nreach: on\nbody: pass\nedges: wrap", [40, 89, 202]),
    (Group::First, w::BRICKYARD, w::BRICKYARD_BLURB, "bricks: on\nbonus: on", [3, 14, 68]),
    (Group::First, w::HUNT, w::HUNT_BLURB, "goal: 90s\nshy: on\npoison: on\nfoods: 2\nedges: wrap", [9, 22, 57]),
    (Group::First, w::MIDNIGHT, w::MIDNIGHT_BLURB, "dark: on\nmaze: courtyard", [3, 12, 51]),
    (Group::MoreTwists, w::HEDGES, w::HEDGES_BLURB, "maze: random\nedges: wrap", [3, 11, 47]),
    (Group::MoreTwists, w::TWO_HEADS, w::TWO_HEADS_BLURB, "flip: on\ntick: 150", [10, 25, 64]),
    (Group::MoreTwists, w::LOCKSMITH, w::LOCKSMITH_BLURB, "locks: on", [4, 12, 39]),
    (Group::MoreTwists, w::WAREHOUSE, w::WAREHOUSE_BLURB, "boxes: on", [3, 11, 41]),
    (Group::MoreTwists, w::TRAFFIC, w::TRAFFIC_BLURB, "arrows: on", [3, 11, 47]),
    (Group::MoreTwists, w::HEDGEHOGS, w::HEDGEHOGS_BLURB, "patrols: on", [3, 12, 52]),
    (Group::OldFavourites, w::DOTS, w::DOTS_BLURB, "mode: dots", [4, 9, 22]),
    (Group::OldFavourites, w::SUPER, w::SUPER_BLURB, "mode: super", [4, 9, 22]),
    (Group::OldFavourites, w::RUSH, w::RUSH_BLURB, "mode: rush", [4, 9, 22]),
    (Group::OldFavourites, w::ROAM, w::ROAM_BLURB, "mode: roam", [33, 73, 165]),
    (Group::OldFavourites, w::ARCADE, w::ARCADE_BLURB, "mode: arcade", [3, 10, 34]),
    (Group::Together, w::TWO_PLAYERS, w::TWO_PLAYERS_BLURB, "players: 2\nboard: 23x19\nfoods: 3", NO_MEDALS),
    (Group::Together, w::RIVALS, w::RIVALS_BLURB, "rivals: 2\nboard: 23x19\nfoods: 3", NO_MEDALS),
    (Group::Retired, w::SPRINT, w::SPRINT_BLURB, "goal: 25\nfoods: 3\ntick: 100", NO_MEDALS),
    (Group::Retired, w::OLD_WORMHOLES, w::OLD_WORMHOLES_BLURB, "portals: 3\nfoods: 2", NO_MEDALS),
    (Group::Retired, w::OLD_HUNT, w::OLD_HUNT_BLURB, "flee: on\npoison: on\nfoods: 3", NO_MEDALS),
    (Group::Retired, w::OLD_FEAST, w::OLD_FEAST_BLURB, "goal: 60s\nfoods: 20\nreach: on\nbody: pass\nedges: wrap", NO_MEDALS),
];
const NO_MEDALS: [u8; 3] = [0; 3];
/// Play offers this many. Any more, and a medal would mean nothing.
const MOST_FOODS_FOR_MEDALS: u16 = 5;

/// A game is still its card's with other values for these.
const INCIDENTAL_KEYS: [Key; 13] = [
    Key::Mode,
    Key::Name,
    Key::About,
    Key::Par,
    Key::Stars,
    Key::Seed,
    Key::Start,
    Key::Pilot,
    Key::Tick,
    Key::Board,
    Key::Foods,
    Key::Rivals,
    Key::Strength,
];

static CARDS: LazyLock<[Card; OFFERS.len()]> = LazyLock::new(|| {
    OFFERS.map(|(group, title, blurb, description, medals)| {
        let setup = description::read(description).expect("every card is tested").setup;
        Card { group, title, blurb, setup, medals: (medals != NO_MEDALS).then_some(Targets(medals)) }
    })
});

impl Card {
    pub fn classic() -> &'static Self {
        &CARDS[0]
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.setup.clone()).expect("every card is tested")
    }

    /// A game for one that is not the `current` one.
    pub fn surprise(current: &Setup, random: u64) -> &'static Self {
        let current = Self::of(current);
        let others: Vec<_> = Self::offered().filter(|&card| Some(card) != current).collect();
        others[(random % others.len() as u64) as usize]
    }

    /// Those that Play has.
    pub fn offered() -> impl Iterator<Item = &'static Self> {
        CARDS.iter().filter(|card| card.medals.is_some())
    }

    /// The card whose medals these rules can win: at any speed, size or goal, but not by steps.
    pub fn with_medals(setup: &Setup) -> Option<&'static Self> {
        let has_fair_food = |card: &&Self| {
            setup.foods == card.setup.foods || setup.foods.is_some_and(|foods| foods <= MOST_FOODS_FOR_MEDALS)
        };
        let is_fair = setup.tick.is_some() && setup.star_targets().is_none();
        Self::of(setup).filter(|card| is_fair && card.medals.is_some()).filter(has_fair_food)
    }

    pub fn all_in(group: Group) -> impl Iterator<Item = &'static Self> {
        CARDS.iter().filter(move |card| card.group == group)
    }

    /// The card that these rules are, whatever they are called.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        // Only its pace tells Sprint from Classic with a goal.
        let has_other_pace =
            |card: &&Self| !setup.tick.is_some_and(|tick| ticks(&card.setup).contains(&tick));
        CARDS.iter().filter(|card| card.describes(setup)).min_by_key(has_other_pace)
    }

    fn describes(&self, setup: &Setup) -> bool {
        let usual = &self.setup;
        let agrees = |&key: &Key| {
            setup.get(key) == usual.get(key) || key == Key::Goal && goals(usual).contains(&setup.goal)
        };
        let has_its_rules = Key::ALL.iter().filter(|key| !INCIDENTAL_KEYS.contains(key)).all(agrees);
        let has_its_company = (setup.rivals > 0) == (usual.rivals > 0);
        // A preset is mostly its pace and its board: Classic without grace is not yet Arcade.
        let has_its_feel = self.group != Group::OldFavourites
            || agrees(&Key::Mode)
            || [Key::Tick, Key::Board].iter().all(agrees);
        setup.map.is_none() && has_its_rules && has_its_company && has_its_feel
    }
}

/// The ticks that a game can be played at and still be itself, the slowest first.
pub(super) fn ticks(usual: &Setup) -> [u16; 4] {
    let tick = usual.tick.or(Setup::default().tick).unwrap_or_default();
    [tick * 3 / 2, tick, tick * 4 / 5, tick * 2 / 3]
}

/// The goals that it can be played for. A game that is about its goal keeps to that sort.
pub(super) fn goals(usual: &Setup) -> &'static [Goal] {
    const GOALS: [Goal; 4] = [Goal::Foods(25), Goal::Foods(50), Goal::Foods(100), Goal::Fill];
    match usual.goal {
        _ if usual.map.is_some() || usual.snake_count() > 1 => &[],
        Goal::Fill => &GOALS,
        Goal::Foods(_) => &GOALS[..3],
        _ => &[],
    }
}

/// The card or the preset that `setup` was made from, which is what "normal" means for it.
pub(crate) fn usual(setup: &Setup) -> Setup {
    let usual = Card::of(setup).map_or_else(|| setup.mode.setup(), |card| card.setup.clone());
    Setup { map: setup.map.clone(), ..usual }
}

/// What a game is called while it is played or shared.
pub(crate) fn title(setup: &Setup, identity: Identity) -> Phrase {
    match (identity.day(), own_name(setup)) {
        (Some(_), _) => w::DAILY.phrase(),
        (None, Some(name)) => name.phrase(),
        (None, None) if setup.tick.is_none() && setup.map.is_none() => {
            w::BY_STEPS.fill(&[&kind_title(setup)])
        }
        (None, None) => kind_title(setup),
    }
}

/// What its kind of game is called, which a name in one link doesn't change.
pub(crate) fn kind_title(setup: &Setup) -> Phrase {
    match (Card::of(setup), own_name(setup)) {
        (Some(card), _) => card.title.phrase(),
        (None, Some(name)) => name.phrase(),
        (None, None) if setup.map.is_some() => w::LEVEL.phrase(),
        (None, None) if setup.is_match() => [w::RIVALS, w::TWO_PLAYERS, w::THREE_PLAYERS, w::FOUR_PLAYERS]
            [usize::from(setup.players) - 1]
            .phrase(),
        (None, None) => w::CUSTOM.phrase(),
    }
}

/// Links and records may carry a card's English title as a name. It is the rules that say whether it is true.
fn own_name(setup: &Setup) -> Option<&str> {
    let is_a_cards = setup.map.is_none() && OFFERS.iter().any(|offer| offer.1.english() == setup.name);
    Some(setup.name.as_str()).filter(|name| !name.is_empty() && !is_a_cards)
}
