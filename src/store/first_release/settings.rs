//! The settings, several to a row.

use crate::{
    formats::document::Row,
    grid::Direction::{Down, Left, Right, Up},
    store::{
        settings::{Binding, BoundKey, Settings},
        stored::{Rows, Stored},
    },
};

/// The fields of the `keys` row, and the key that each had unless it was remapped.
const KEYS: [(Binding, &str); 10] = [
    (Binding::Steer(0, Up), "KeyW"),
    (Binding::Steer(0, Left), "KeyA"),
    (Binding::Steer(0, Down), "KeyS"),
    (Binding::Steer(0, Right), "KeyD"),
    (Binding::Steer(1, Up), "ArrowUp"),
    (Binding::Steer(1, Left), "ArrowLeft"),
    (Binding::Steer(1, Down), "ArrowDown"),
    (Binding::Steer(1, Right), "ArrowRight"),
    (Binding::Pause, "KeyP"),
    (Binding::Restart, "KeyR"),
];

#[derive(Default)]
pub(in crate::store) struct OldSettings(pub Settings);

impl Stored for OldSettings {
    const KIND: &str = "settings";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let mut settings = Settings::default();
        rows.take(|row| read_row(&mut settings, row));
        Self(settings)
    }
}

fn read_row(settings: &mut Settings, mut row: Row) -> Option<()> {
    match row.tag {
        "look" => {
            (settings.theme, settings.language, settings.reduces_motion) =
                (row.parse()?, row.parse()?, row.flag()?);
        }
        "sound" => {
            let volume = row.number().filter(|&volume| volume <= 100)?;
            (settings.volume, settings.muted, settings.vibrates) = (volume, row.flag()?, row.flag()?);
        }
        "steering" => (settings.shows_pad, settings.two_buttons) = (row.flag()?, row.flag()?),
        "keys" => {
            let codes: Vec<String> = KEYS.iter().map(|_| row.text()).collect::<Option<_>>()?;
            let remapped = KEYS.into_iter().zip(codes).filter(|((_, usual), code)| code != usual);
            settings.keys =
                remapped.map(|((binding, _), code)| (binding, bound_key(binding, code))).collect();
        }
        "last" => settings.last_game = row.text()?,
        _ => return None,
    }
    Some(())
}

/// Steering went by a key's place. For the others, `KeyO` meant the key that types an o.
fn bound_key(binding: Binding, code: String) -> BoundKey {
    match (binding, code.strip_prefix("Key")) {
        (Binding::Pause | Binding::Restart, Some(letter)) => BoundKey { place: None, sign: letter.into() },
        _ => BoundKey { place: Some(code), sign: String::new() },
    }
}
