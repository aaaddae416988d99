//! The buttons that start a game.

use super::{catalogue::Card, form, form::CustomGame, form_events::Form};
use crate::{
    app::{
        page::{Event, Notice, Page},
        sharing::share::Share,
    },
    formats::Route,
    rules::{Key, Place, Rules, Setup},
    session::Action,
    words as w,
};

pub(crate) enum GamesEvent {
    Pick(&'static Card),
    Surprise,
    PractiseEndgame,
    /// Classic without a clock, for play by screen reader.
    PlayBySteps,
    /// Changes one key of the game behind the dialog.
    Adjust(Key, String),
    PlayCustom,
    ShareCustom,
    /// Fills the Custom form with Classic.
    ResetCustom,
}

impl Event for GamesEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Pick(card) => page.go(Route::Play(page.preferences().apply(card))),
            Self::Surprise => {
                Self::Pick(Card::surprise(page.session.rules.setup(), page.browser.random())).apply(page)
            }
            Self::PractiseEndgame => {
                page.go(Route::Play(page.preferences().apply_size(Card::classic())));
                page.act(Action::PractiseEndgame);
            }
            Self::PlayBySteps => {
                let classic = page.preferences().apply_size(Card::classic());
                page.try_out(Rules::new(Setup { tick: None, ..classic.setup().clone() }).unwrap_or(classic))
            }
            Self::Adjust(key, value) => {
                let changed = form::changed(page.session.rules.setup(), key, &value);
                match changed.map_err(|fault| fault.at(Place::Whole)).and_then(Rules::new) {
                    Ok(rules) => page.replace_game(&Route::Play(rules).fragment()),
                    Err(error) => page.notices.show(Notice::alert(w::in_form(&error.fault))),
                }
            }
            Self::PlayCustom => {
                if let Ok(rules) = page.form_rules(Form::Custom) {
                    page.go(Route::Play(rules));
                }
            }
            Self::ResetCustom => {
                let classic = page.preferences().apply_size(Card::classic());
                page.custom = CustomGame { setup: Some(classic.setup().clone()), ..CustomGame::default() };
            }
            Self::ShareCustom => {
                page.form_rules(Form::Custom).iter().for_each(|rules| page.share(Share::of_rules(rules)))
            }
        }
    }
}
