use super::state::t;
use crate::{app::moving::packed::Qr, words as w};
use leptos::prelude::*;

/// Scanners need a margin of four squares, and dark on light whatever the theme.
#[component]
pub fn QrCode(code: Qr) -> impl IntoView {
    let side = code.side + 8;
    view! {
        <svg
            class="qr"
            viewBox=format!("-4 -4 {side} {side}")
            style=("--side", side.to_string())
            role="img"
            aria-label=t(w::QR_CODE)
        >
            <rect x="-4" y="-4" width=side height=side fill="#fff" />
            <path d=code.path fill="#000" />
        </svg>
    }
}
