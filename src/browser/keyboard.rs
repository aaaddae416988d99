use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub struct KeyPress {
    /// The key's place, which no layout or input method changes.
    pub code: String,
    /// The code that a US keyboard has for the letter typed; `code` if no Latin letter was.
    pub letter: String,
    pub is_repeat: bool,
    pub has_shift: bool,
    /// Ctrl, or Command on a Mac.
    pub has_control: bool,
    pub has_alt: bool,
}

impl KeyPress {
    /// `None` for the bare `keydown` events that autofill sends.
    pub fn of(event: &Event) -> Option<Self> {
        let event: &KeyboardEvent = event.dyn_ref()?;
        let code = event.code();
        let letter = match event.key().as_bytes() {
            [typed] if typed.is_ascii_alphabetic() => {
                format!("Key{}", char::from(typed.to_ascii_uppercase()))
            }
            _ => code.clone(),
        };
        Some(Self {
            code,
            letter,
            is_repeat: event.repeat(),
            has_shift: event.shift_key(),
            has_control: event.ctrl_key() || event.meta_key(),
            has_alt: event.alt_key(),
        })
    }
}

/// A code as it is printed on the key.
pub fn key_cap(code: &str) -> &str {
    match code {
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}
