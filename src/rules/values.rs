//! Each key's value, to and from its spelling.

use super::{Domain, Fault, Goal, Key, Setup, typed};
use crate::grid::{Cell, Size};

const MAX_NAME_CHARS: usize = 60;
const MAX_ABOUT_CHARS: usize = 160;
/// With the largest map this still prints in under 64 KiB, so whatever is read can be saved.
const MAX_FEED_CELLS: usize = 8000;

impl Setup {
    /// The key's value as a description spells it.
    pub fn get(&self, key: Key) -> String {
        let or = |value: Option<String>, word: &str| value.unwrap_or_else(|| word.into());
        let spell = |plain: u16| match key.domain() {
            Domain::Switch => ["off", "on"][usize::from(plain)].into(),
            Domain::Words(words) => words[usize::from(plain)].into(),
            _ => plain.to_string(),
        };
        match key {
            Key::Name => self.name.clone(),
            Key::Board => or((!self.fit).then(|| self.size.to_string()), "fit"),
            Key::Seed => or(self.seed.map(|seed| seed.to_string()), ""),
            Key::Tick => or(self.tick.map(spell), "step"),
            Key::Start => or(self.start.map(|cell| cell.to_string()), "auto"),
            Key::Foods => or(self.foods.map(spell), "all"),
            Key::Feed => self.feed.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
            Key::Goal => match self.goal {
                Goal::Fill => "fill".into(),
                Goal::Foods(foods) => foods.to_string(),
                Goal::Seconds(seconds) => format!("{seconds}s"),
                Goal::Exit => "exit".into(),
            },
            Key::Rounds => or(self.rounds.map(spell), "off"),
            Key::Brawl => spell(self.brawl.into()),
            Key::Mode => spell(self.mode as u16),
            Key::Speedup => spell(self.speedup),
            Key::Length => spell(self.length),
            Key::Grow => spell(self.grow),
            Key::Margin => spell(self.margin.into()),
            Key::Reach => spell(self.reach.into()),
            Key::Edges => spell(self.wrap.into()),
            Key::Body => spell(self.pass.into()),
            Key::Tail => spell(self.solid_tail.into()),
            Key::Grace => spell(self.grace.into()),
            Key::Maze => spell(self.maze as u16),
            Key::Portals => spell(self.portals),
            Key::Bricks => spell(self.bricks.into()),
            Key::Bonus => spell(self.bonus.into()),
            Key::Poison => spell(self.poison.into()),
            Key::Flip => spell(self.flip.into()),
            Key::Flee => spell(self.flee.into()),
            Key::Dark => spell(self.dark.into()),
            Key::Players => spell(self.players),
            Key::Rivals => spell(self.rivals),
            Key::Strength => spell(self.strength as u16),
            Key::Pilot => spell(self.pilot.into()),
            Key::Locks => spell(self.locks.into()),
            Key::Boxes => spell(self.boxes.into()),
            Key::Arrows => spell(self.arrows.into()),
            Key::Patrols => spell(self.patrols.into()),
            Key::Shy => spell(self.shy.into()),
            Key::Courses => spell(self.courses.into()),
            Key::About => self.about.clone(),
            Key::Bump => spell(self.bump.into()),
            Key::Gravity => spell(self.gravity.into()),
            Key::Par => or(self.par.map(spell), "off"),
            Key::Stars => or(self.stars.map(|[two, three]| format!("{two} {three}")), "off"),
        }
    }

    /// Sets a key from a value as people type it. `mode` only relabels: see [`Preset::setup`](super::Preset::setup).
    pub fn set(&mut self, key: Key, value: &str) -> Result<(), Fault> {
        match key {
            Key::Name => self.name = one_line(value, MAX_NAME_CHARS).ok_or(Fault::LongName)?,
            Key::About => self.about = one_line(value, MAX_ABOUT_CHARS).ok_or(Fault::LongAbout)?,
            _ => {
                let read = self.read(key, typed::trim(&typed::fold(value)));
                read.ok_or_else(|| Fault::BadValue(key, typed::excerpt(value)))?;
            }
        }
        Ok(())
    }

    fn read(&mut self, key: Key, value: &str) -> Option<()> {
        let plain = match key.domain() {
            Domain::Switch => typed::switch(value)?.into(),
            Domain::Words(words) => words.iter().position(|&word| word == value)? as u16,
            Domain::Number(least, most) if key == Key::Speedup => {
                typed::within(typed::without_unit(value, "ms"), least, most)?
            }
            Domain::Number(least, most) => typed::within(value, least, most)?,
            Domain::Shaped(_) => 0,
        };
        let on = plain == 1;
        match key {
            Key::Name | Key::About => {}
            Key::Board if value == "fit" => (self.size, self.fit) = (Self::default().size, true),
            Key::Board => (self.size, self.fit) = (size(value)?, false),
            Key::Seed if value.is_empty() => self.seed = None,
            Key::Seed => self.seed = Some(value.parse().ok()?),
            Key::Tick if value == "step" => self.tick = None,
            Key::Tick => self.tick = Some(typed::within(typed::without_unit(value, "ms"), 20, 2000)?),
            Key::Start => (self.start, self.start_is_presets) = (start(value)?, false),
            Key::Foods if value == "all" => self.foods = None,
            Key::Foods => self.foods = Some(typed::within(value, 1, 10_000)?),
            Key::Feed => self.feed = typed::cells(value).filter(|cells| cells.len() <= MAX_FEED_CELLS)?,
            Key::Rounds if value == "off" => self.rounds = None,
            Key::Rounds => self.rounds = Some(typed::within(value, 1, 20)?),
            Key::Brawl => self.brawl = on,
            Key::Goal => self.goal = goal(value)?,
            Key::Mode => self.mode = value.parse().ok()?,
            Key::Speedup => self.speedup = plain,
            Key::Length => self.length = plain,
            Key::Grow => self.grow = plain,
            Key::Margin => self.margin = on,
            Key::Reach => self.reach = on,
            Key::Edges => self.wrap = on,
            Key::Body => self.pass = on,
            Key::Tail => self.solid_tail = on,
            Key::Grace => self.grace = on,
            Key::Maze => self.maze = value.parse().ok()?,
            Key::Portals => self.portals = plain,
            Key::Bricks => self.bricks = on,
            Key::Bonus => self.bonus = on,
            Key::Poison => self.poison = on,
            Key::Flip => self.flip = on,
            Key::Flee => self.flee = on,
            Key::Dark => self.dark = on,
            Key::Players => self.players = plain,
            Key::Rivals => self.rivals = plain,
            Key::Strength => self.strength = value.parse().ok()?,
            Key::Pilot => self.pilot = on,
            Key::Locks => self.locks = on,
            Key::Boxes => self.boxes = on,
            Key::Arrows => self.arrows = on,
            Key::Patrols => self.patrols = on,
            Key::Shy => self.shy = on,
            Key::Courses => self.courses = on,
            Key::Bump => self.bump = on,
            Key::Gravity => self.gravity = on,
            Key::Par if value == "off" => self.par = None,
            Key::Par => self.par = Some(typed::within(typed::without_unit(value, "moves"), 1, 10_000)?),
            Key::Stars if value == "off" => self.stars = None,
            Key::Stars => self.stars = Some(stars(value)?),
        }
        Some(())
    }
}

/// A player's words, as they read back from one line of a description.
fn one_line(value: &str, most_chars: usize) -> Option<String> {
    let line = value.replace(|c: char| c.is_control() || typed::LINE_ENDS.contains(&c), " ");
    let line = typed::trim(&line);
    (line.chars().count() <= most_chars).then(|| line.into())
}

fn stars(value: &str) -> Option<[u32; 2]> {
    let targets = value.split([' ', ',', ';', '/']).filter(|part| !matches!(*part, "" | "s"));
    let mut targets = targets.map(|target| amount(typed::without_unit(target, "s")));
    let pair = [targets.next()??, targets.next()??];
    targets.next().is_none().then_some(pair)
}

fn amount(value: &str) -> Option<u32> {
    value.parse().ok().filter(|amount| (1..=1_000_000).contains(amount))
}

fn size(value: &str) -> Option<Size> {
    let (width, height) = value.split_once(['x', '*'])?;
    Size::playable(width.trim().parse().ok()?, height.trim().parse().ok()?)
}

fn start(value: &str) -> Option<Option<Cell>> {
    if value == "auto" {
        return Some(None);
    }
    let [cell] = typed::cells(value)?[..] else { return None };
    Some(Some(cell))
}

fn goal(value: &str) -> Option<Goal> {
    match value {
        "fill" => return Some(Goal::Fill),
        "exit" => return Some(Goal::Exit),
        _ => {}
    }
    let count = typed::without_unit(value, "s");
    let amount = amount(count)?;
    Some(if count == value { Goal::Foods(amount) } else { Goal::Seconds(amount) })
}
