use crate::{
    app::games::Form,
    ui::{
        games::RulesForm,
        state::{tr, use_page},
        widgets::LiveText,
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn LevelRules() -> impl IntoView {
    let problem = use_page().select(|page| page.form_rules(Form::Level).err());
    view! {
        <p class="problem sticky" role="status">
            <LiveText text=move || {
                problem.get().map(|error| tr(w::in_form(&error.fault))).unwrap_or_default()
            } />
        </p>
        <RulesForm form=Form::Level />
    }
}
