//! Setting up a match: who sits where, what wins a round, and a twist.

use crate::{
    app::{
        games::{choices, choices::Choice},
        page::Window,
    },
    grid::Size,
    rules::{Goal, Key, MAX_SNAKES, Rules, Setup},
    words as w,
    words::{Phrase, ToPhrase},
};

const WIDE: Size = Size { width: 23, height: 19 };
const TALL: Size = Size { width: 17, height: 24 };
const POINTS_TO_WIN: u32 = 15;

/// Each with the value that turns it on.
const TWISTS: [(Key, &str); 9] = [
    (Key::Edges, "wrap"),
    (Key::Maze, "random"),
    (Key::Portals, "2"),
    (Key::Bricks, "on"),
    (Key::Bonus, "on"),
    (Key::Flee, "on"),
    (Key::Dark, "on"),
    (Key::Locks, "on"),
    (Key::Patrols, "on"),
];

/// A match that can always be played, whatever is chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    setup: Setup,
    /// As many as this device can steer. In a room there is no choosing them, and it is 0.
    most_players: u16,
}

impl Lineup {
    /// A brawl for two.
    pub fn new(window: Window) -> Self {
        let size = if window.is_upright_phone() { TALL } else { WIDE };
        let setup = Setup { size, players: 2, foods: Some(3), rounds: Some(3), ..Setup::default() };
        let mut lineup = Self { setup, most_players: MAX_SNAKES as u16 };
        lineup.choose(Key::Brawl, "on");
        lineup
    }

    /// Its players are whoever comes, so only the bots' seats are chosen.
    pub fn for_room(window: Window) -> Self {
        let mut lineup = Self::new(window);
        lineup.choose(Key::Players, "1");
        lineup
    }

    /// A room's, as it stands with those who have come.
    pub fn of_room(setup: &Setup) -> Self {
        Self { setup: setup.clone(), most_players: 0 }
    }

    /// Takes over what can be chosen here from the `last` game, if that had company.
    pub fn like(last: &Setup, window: Window, most_players: u16) -> Self {
        let mut lineup = Self { most_players, ..Self::new(window) };
        if last.snake_count() > 1 {
            for key in [Key::Players, Key::Rivals, Key::Strength, Key::Brawl, Key::Rounds, Key::Tick] {
                let choice = lineup.choices().into_iter().find(|choice| choice.key == key);
                if choice.is_some_and(|choice| choice.options.iter().any(|option| option.1 == last.get(key)))
                {
                    lineup.choose(key, &last.get(key));
                }
            }
            lineup.set_twist(twist_of(last));
        }
        lineup
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.setup.clone()).expect("every choice is tested")
    }

    pub fn choices(&self) -> Vec<Choice> {
        let counts = ["0", "1", "2", "3", "4"];
        let players = usize::from(self.setup.players);
        let mut choices = match usize::from(self.most_players) {
            0 if players == MAX_SNAKES => Vec::new(),
            0 => vec![Choice::listing(
                Key::Rivals,
                w::BOTS,
                &counts[usize::from(players == 1)..=MAX_SNAKES - players],
            )],
            most => vec![
                Choice::listing(Key::Players, w::PLAYERS, &counts[1..=most]),
                Choice::listing(Key::Rivals, w::BOTS, &counts[..MAX_SNAKES]),
            ],
        };
        if self.setup.rivals > 0 {
            choices.push(Choice::listing(Key::Strength, w::STRENGTH, &["easy", "medium", "hard"]));
        }
        let kinds = vec![(w::BRAWL.phrase(), "on".into()), (w::LAST_ALIVE.phrase(), "off".into())];
        let mut rounds = Choice::listing(Key::Rounds, w::ROUNDS_TO_WIN, &["1", "3", "5"]);
        rounds.options.push((w::ENDLESS.phrase(), "off".into()));
        choices.extend([
            Choice { key: Key::Brawl, label: w::ROUND, options: kinds },
            rounds,
            choices::speeds(&Setup::default()),
        ]);
        choices
    }

    /// The other count of seats gives way, so that there are always two to four snakes.
    pub fn choose(&mut self, key: Key, value: &str) {
        let setup = &mut self.setup;
        setup.set(key, value).expect("every choice is tested");
        let fit = |count: u16, other: u16| count.clamp(2u16.saturating_sub(other), MAX_SNAKES as u16 - other);
        match key {
            Key::Players => setup.rivals = fit(setup.rivals, setup.players),
            Key::Rivals => setup.players = fit(setup.players, setup.rivals),
            Key::Brawl => setup.goal = if setup.brawl { Goal::Foods(POINTS_TO_WIN) } else { Goal::Fill },
            _ => {}
        }
        if setup.rivals == 0 {
            setup.strength = Setup::default().strength;
        }
    }

    /// Each twist's key and name, after that of having none.
    pub fn twists() -> Vec<(Option<Key>, Phrase)> {
        let name = |key| if key == Key::Edges { w::OPEN_EDGES } else { w::key(key).0 };
        let twists = TWISTS.map(|(key, _)| (Some(key), name(key).phrase()));
        [(None, w::NO_TWIST.phrase())].into_iter().chain(twists).collect()
    }

    pub fn twist(&self) -> Option<Key> {
        twist_of(&self.setup)
    }

    pub fn set_twist(&mut self, twist: Option<Key>) {
        let plain = Setup::default();
        for (key, value) in TWISTS {
            self.choose(key, &if twist == Some(key) { value.into() } else { plain.get(key) });
        }
    }
}

fn twist_of(setup: &Setup) -> Option<Key> {
    TWISTS.into_iter().find(|&(key, value)| setup.get(key) == value).map(|(key, _)| key)
}
