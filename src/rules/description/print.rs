//! From a setup to its description.

use std::fmt::{self, Write};

use super::guess;
use crate::rules::{Key, Rules, Setup};

/// Prints the mode and what differs from it.
pub(crate) fn print(setup: &Setup) -> String {
    print_lines(setup, &settings(setup))
}

/// Prints without leaning on a preset, so that tuning one changes no run and no record.
pub(crate) fn print_resolved(setup: &Setup) -> String {
    print_lines(setup, &differences(setup, &Setup { mode: setup.mode, ..Setup::default() }))
}

/// The [`changes`], or the mode where a file or a link would otherwise be empty.
pub(crate) fn settings(setup: &Setup) -> Vec<(Key, String)> {
    let changes = changes(setup);
    if changes.is_empty() && setup.map.is_none() { vec![(Key::Mode, setup.get(Key::Mode))] } else { changes }
}

/// The keys that a description of `setup` has to give, and their values.
pub(crate) fn changes(setup: &Setup) -> Vec<(Key, String)> {
    let mut preset = Setup { mode: Setup::default().mode, ..setup.mode.setup() };
    // A start that was typed is given even where it repeats the preset's: it doesn't give way.
    if setup.start.is_some() && !setup.start_is_presets {
        preset.start = None;
    }
    differences(setup, &preset)
}

fn differences(setup: &Setup, base: &Setup) -> Vec<(Key, String)> {
    let keys = Key::ALL.iter().filter(|&&key| key != Key::Board || setup.map.is_none());
    keys.map(|&key| (key, setup.get(key))).filter(|(key, value)| *value != base.get(*key)).collect()
}

fn print_lines(setup: &Setup, settings: &[(Key, String)]) -> String {
    let mut text = String::new();
    for (key, value) in settings {
        let _ = writeln!(text, "{}: {value}", key.name());
    }
    if let Some(map) = &setup.map {
        let rows = map.to_string();
        let mut lines = rows.lines();
        // A top row of pieces may spell a word, which would be read back as the name.
        if text.is_empty() && lines.next().is_some_and(|top| guess::is_name(top, lines.next())) {
            let _ = writeln!(text, "{}: {}", Key::Mode.name(), Setup::default().get(Key::Mode));
        }
        let gap = if text.is_empty() { "" } else { "\n" };
        let _ = write!(text, "{gap}{rows}");
    }
    text
}

impl Rules {
    /// What best scores are kept under: the resolved description, less its seed and what only labels it.
    pub(crate) fn kind(&self) -> String {
        let (name, about) = Default::default();
        print_resolved(&Setup { name, about, seed: None, par: None, stars: None, ..self.setup().clone() })
    }
}

impl fmt::Display for Rules {
    /// Prints the description, which parses back to the same rules.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&print(self.setup()))
    }
}
