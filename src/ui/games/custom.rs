use super::rules_form::RulesForm;
use crate::{
    app::games::{Form, GamesEvent},
    game::Game,
    rules::{Rules, RulesError},
    ui::{
        board::Preview,
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};
use leptos::{either::Either, prelude::*};

/// For a preview of rules that name no seed.
const ANY_SEED: u64 = 3;

#[component]
pub fn Custom() -> impl IntoView {
    let page = use_page();
    let rules =
        page.select(|page| page.form_rules(Form::Custom).map(|rules| page.browser.window().fitted(&rules)));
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
                        on_press=move || page.send(GamesEvent::PlayCustom)
                    />
                    <Button
                        label=w::SHARE
                        icon=Glyph::Share
                        disabled=is_refused
                        on_press=move || page.send(GamesEvent::ShareCustom)
                    />
                    <Button
                        label=w::START_AFRESH

                        on_press=move || page.send(GamesEvent::ResetCustom)
                    />
                </div>
            </div>
            <RulesForm form=Form::Custom />
        </div>
    }
}

/// The game as it would begin, or why it can't.
#[component]
fn Outcome(rules: Memo<Result<Rules, RulesError>>) -> impl IntoView {
    move || match rules.get() {
        Ok(rules) => {
            Either::Left(view! { <Preview game=Game::new(&rules, rules.seed().unwrap_or(ANY_SEED)) /> })
        }
        Err(error) => Either::Right(view! {
            <p class="problem" role="alert">
                {t(w::in_form(&error.fault))}
            </p>
        }),
    }
}
