//! Keeping the settings: a row for each one that differs from its default.

use super::{
    documents::{Room, Store},
    key::Key,
    settings::{Binding, BoundKey, Settings},
    stored::{Document, Rows, Stored, Written},
};
use crate::{
    formats::{
        LevelId,
        document::{Row, Writer},
    },
    grid::Direction,
};
use std::fmt::Display;

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.options().value
    }

    /// Changes the settings as they are stored now, and returns the result.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut options = self.options();
        let before = options.value.clone();
        change(&mut options.value);
        if options.value != before {
            _ = self.write(&Key::Options, &options, Room::Make);
            self.retry_held();
        }
        options.value
    }

    pub(super) fn options(&mut self) -> Document<Settings> {
        self.load(&Key::Options).unwrap_or_default()
    }
}

impl Stored for Settings {
    const KIND: &str = "options";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let mut settings = Self::default();
        rows.take(|mut row| {
            match row.tag {
                "name" => settings.name = Some(row.text()?),
                "theme" => settings.theme = row.parse()?,
                "outfit" => settings.outfit = row.parse()?,
                "colour" => settings.colour = row.parse()?,
                "fruit" => settings.fruit = row.parse()?,
                "board" => settings.board = Some(row.parse()?),
                "music" => settings.has_music = row.flag()?,
                "language" => settings.language = row.parse()?,
                "volume" => settings.volume = row.number().filter(|&volume| volume <= 100)?,
                "muted" => settings.muted = row.flag()?,
                "vibrates" => settings.vibrates = row.flag()?,
                "pad" => settings.shows_pad = row.flag()?,
                "two-buttons" => settings.two_buttons = row.flag()?,
                "less-motion" => settings.reduces_motion = row.flag()?,
                "last-game" => settings.last_game = row.text()?,
                "last-level" => settings.last_level = Some(LevelId(row.number()?)),
                "key" => settings.keys.extend([read_key(row)?]),
                _ => return None,
            }
            Some(())
        });
        settings
    }
}

impl Written for Settings {
    fn write_rows(&self, writer: &mut Writer) {
        let usual = Self::default();
        self.name.iter().for_each(|name| writer.row("name", &[name]));
        write_unless_usual(writer, "theme", self.theme, usual.theme);
        write_unless_usual(writer, "outfit", self.outfit, usual.outfit);
        write_unless_usual(writer, "colour", self.colour, usual.colour);
        write_unless_usual(writer, "fruit", self.fruit, usual.fruit);
        self.board.iter().for_each(|world| writer.row("board", &[world]));
        write_unless_usual(writer, "music", self.has_music, usual.has_music);
        write_unless_usual(writer, "language", self.language, usual.language);
        write_unless_usual(writer, "volume", self.volume, usual.volume);
        write_unless_usual(writer, "muted", self.muted, usual.muted);
        write_unless_usual(writer, "vibrates", self.vibrates, usual.vibrates);
        write_unless_usual(writer, "pad", self.shows_pad, usual.shows_pad);
        write_unless_usual(writer, "two-buttons", self.two_buttons, usual.two_buttons);
        write_unless_usual(writer, "less-motion", self.reduces_motion, usual.reduces_motion);
        write_unless_usual(writer, "last-game", &self.last_game, &usual.last_game);
        if let Some(id) = self.last_level {
            writer.row("last-level", &[&id]);
        }
        for (&binding, key) in &self.keys {
            writer.row("key", &[&name_of(binding), &key.place.as_deref().unwrap_or(""), &key.sign]);
        }
    }
}

fn write_unless_usual<T: Display + PartialEq>(writer: &mut Writer, tag: &str, value: T, usual: T) {
    if value != usual {
        writer.row(tag, &[&value]);
    }
}

fn read_key(mut row: Row) -> Option<(Binding, BoundKey)> {
    let (name, place, sign) = (row.text()?, row.text()?, row.text()?);
    let binding = Binding::ALL.into_iter().find(|&binding| name_of(binding) == name)?;
    Some((binding, BoundKey { place: Some(place).filter(|place| !place.is_empty()), sign }))
}

fn name_of(binding: Binding) -> String {
    match binding {
        Binding::Steer(player, Direction::Up) => format!("up-{}", player + 1),
        Binding::Steer(player, Direction::Left) => format!("left-{}", player + 1),
        Binding::Steer(player, Direction::Down) => format!("down-{}", player + 1),
        Binding::Steer(player, Direction::Right) => format!("right-{}", player + 1),
        Binding::Pause => "pause".into(),
        Binding::Restart => "restart".into(),
        Binding::Undo => "undo".into(),
        Binding::Redo => "redo".into(),
        Binding::Hint => "hint".into(),
    }
}
