use leptos::{either::Either, prelude::*};

use super::rules_form::RulesForm;
use crate::{
    app::{form, sharing::Share},
    browser::clock,
    formats::Route,
    game::Game,
    rules::{Key, Place, Rules, RulesError, Setup},
    ui::{
        board::Preview,
        context::{t, use_custom_game, use_navigation, use_session, use_sharing},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};

/// For a preview of rules that name no seed.
const ANY_SEED: u64 = 3;

#[component]
pub fn Custom() -> impl IntoView {
    let (navigation, sharing, custom) = (use_navigation(), use_sharing(), use_custom_game());
    // Until something is changed it shows the game on the page, less the seed of a daily or a race.
    let played = use_session().select(|session| {
        let seed = session.rules.seed().filter(|_| matches!(session.route, Route::Play(_)));
        Setup { seed, ..session.rules.setup().clone() }
    });
    let setup = Memo::new(move |_| custom.setup.get().unwrap_or_else(|| played.get()));
    let rules = Memo::new(move |_| {
        let setup = custom.typed.read().applied_to(&setup.read()).map_err(|fault| fault.at(Place::Whole))?;
        Rules::new(setup).map(|rules| clock::surroundings().pinned(&rules))
    });
    let commit =
        move |(key, value): (Key, String)| custom.setup.set(form::changed(&setup.get(), key, &value).ok());

    let play = move || {
        if let Ok(rules) = rules.get() {
            custom.setup.set(None);
            custom.typed.set(Default::default());
            navigation.go(Route::Play(rules));
        }
    };
    let share = move || rules.read().iter().for_each(|rules| sharing.share(Share::of_rules(rules)));
    let is_refused = Signal::derive(move || rules.read().is_err());

    view! {
        <div class="custom">
            <div class="outcome">
                <Outcome rules />
                <div class="actions">
                    <Button
                        label=w::PLAY
                        icon=Glyph::Play
                        kind=ButtonKind::Primary
                        disabled=is_refused
                        on_press=play
                    />
                    <Button label=w::SHARE icon=Glyph::Share disabled=is_refused on_press=share />
                </div>
            </div>
            <RulesForm setup typed=custom.typed on_commit=Callback::new(commit) />
        </div>
    }
}

/// The game as it would begin, or why it can't.
#[component]
fn Outcome(rules: Memo<Result<Rules, RulesError>>) -> impl IntoView {
    move || match rules.get() {
        Ok(rules) => {
            let game = Game::new(&clock::surroundings().fitted(&rules), rules.seed().unwrap_or(ANY_SEED));
            Either::Left(view! { <Preview game /> })
        }
        Err(error) => Either::Right(view! {
            <p class="problem" role="alert">
                {t(error)}
            </p>
        }),
    }
}
