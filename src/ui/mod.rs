//! The page: components that draw the state, and listeners that send events. Start at `app.rs`.

mod app;
mod board;
mod daily;
mod dialog_link;
mod editor;
mod figures;
mod friends;
mod games;
mod hooks;
mod journey;
mod later;
mod menu;
mod moving;
mod notices;
mod play;
mod puzzle;
mod qr_code;
mod records;
mod rooms;
mod scenery;
mod settings;
mod sharing;
mod state;
mod together;
mod waiting;
mod wardrobe;
mod widgets;

pub use app::mount;
