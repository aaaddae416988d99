//! One small context for each concern. `provide_…` makes it, once, in `App` or `later.rs`; a component asks for the one
//! that it needs with `use_…`.

mod appearance;
mod controls;
mod custom_game;
mod files;
mod job;
mod journey;
mod language;
mod later_views;
mod media;
mod navigation;
mod notices;
mod records;
mod session;
mod settings;
mod sharing;
mod solver;
mod store;
mod sweeper;
mod workshop;

pub use self::{
    appearance::{provide_appearance, use_appearance},
    controls::{provide_controls, use_controls},
    custom_game::{provide_custom_game, use_custom_game},
    files::{provide_files, use_files},
    job::Job,
    journey::{provide_journey, use_journey},
    language::{provide_language, t, tr, use_language},
    later_views::{Later, LaterViews, Part, provide_later_views, use_later_views},
    media::use_media_query,
    navigation::{Screen, provide_navigation, use_navigation},
    notices::{provide_notices, use_notices},
    records::{provide_records, use_records},
    session::{provide_session, use_session},
    settings::{provide_settings, use_settings},
    sharing::{provide_sharing, use_sharing},
    solver::{provide_solver, use_solver},
    store::{provide_store, use_store},
    sweeper::provide_sweeper,
    workshop::{provide_workshop, use_workshop},
};
