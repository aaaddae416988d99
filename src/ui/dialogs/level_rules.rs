use leptos::prelude::*;

use super::rules_form::RulesForm;
use crate::{
    app::form::{self, Typed},
    play::Editor,
    rules::{Key, Place, Rules},
    ui::{
        context::{tr, use_workshop},
        widgets::LiveText,
    },
};

#[component]
pub fn LevelRules() -> impl IntoView {
    let workshop = use_workshop();
    let setup = workshop.select(Editor::setup);
    // An `Arc` signal outlives the dialog, so a field that still has the focus when that closes is not lost.
    let typed = ArcRwSignal::new(Typed::default());
    // Each key is a change of its own, on top of whatever another tab has done to the level.
    let commit = move |(key, value): (Key, String)| {
        workshop.edit(|editor| {
            form::changed(&editor.setup(), key, &value).into_iter().for_each(|setup| editor.load(setup))
        });
    };
    let (pending, typed) = (typed.clone(), RwSignal::from(typed));
    on_cleanup(move || pending.write_untracked().take_valid().into_iter().for_each(commit));

    let problem = move || {
        let setup = typed.read().applied_to(&setup.read()).map_err(|fault| fault.at(Place::Whole));
        setup.and_then(Rules::new).err().map(tr).unwrap_or_default()
    };
    view! {
        <p class="problem sticky" role="status">
            <LiveText text=problem />
        </p>
        <RulesForm setup typed on_commit=Callback::new(commit) />
    }
}
