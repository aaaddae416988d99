//! The form with every key, for a custom game and for a level's rules.

use leptos::{either::EitherOf3, prelude::*};

use super::cards::Choices;
use crate::{
    app::{
        form::{self, Typed},
        view::help::Topic,
    },
    rules::{Domain, Key, Setup},
    ui::{
        board::Preview,
        context::{t, tr},
        widgets::{Field, Select, Switch},
    },
    words as w,
};

/// A list is easier than a text field for numbers up to this.
const LONGEST_LIST: u16 = 10;

/// The few choices that most people want, with pictures, and the rest under "More".
#[component]
pub fn RulesForm(
    #[prop(into)] setup: Signal<Setup>,
    /// What is in the text fields and not yet committed.
    typed: RwSignal<Typed>,
    /// Gets only valid values, and a typed one only once its field is left.
    on_commit: Callback<(Key, String)>,
) -> impl IntoView {
    let usual =
        Memo::new(move |_| setup.with(|setup| Setup { map: setup.map.clone(), ..setup.mode.setup() }));
    let commit = Callback::new(move |(key, value): (Key, String)| {
        typed.write().forget(key);
        on_commit.run((key, value));
    });
    let field = move |key: Key| view! { <KeyField key setup typed commit /> };
    let twist = move |key: Key| {
        view! {
            <div class="topic">
                <Preview game=Topic::of(key).picture() />
                {field(key)}
            </div>
        }
    };
    view! {
        <div class="rules-form">
            <KeyField key=Key::Name setup typed commit />
            <Choices setup usual on_change=commit />
            <div class="topics">{form::TWISTS.map(twist)}</div>
            <details>
                <summary>{t(w::MORE)}</summary>
                {form::other_keys().map(field).collect_view()}
            </details>
        </div>
    }
}

#[component]
fn KeyField(
    key: Key,
    setup: Signal<Setup>,
    typed: RwSignal<Typed>,
    commit: Callback<(Key, String)>,
) -> impl IntoView {
    let (label, help) = w::key(key);
    let value = Memo::new(move |_| setup.read().get(key));
    let is_overruled = Memo::new(move |_| form::is_overruled(&setup.read(), key));
    let set = Callback::new(move |value: String| commit.run((key, value)));
    let list = move |values: Vec<String>| {
        let options =
            move || values.iter().map(|value| (value.clone(), tr(w::value(key, value)))).collect::<Vec<_>>();
        EitherOf3::A(view! { <Select options value disabled=is_overruled on_change=set /> })
    };
    let control = move || match key.domain() {
        Domain::Words(words) => list(words.iter().map(|&word| word.into()).collect()),
        Domain::Number(least, most @ ..=LONGEST_LIST) => {
            list((least..=most).map(|number| number.to_string()).collect())
        }
        Domain::Switch => {
            let flip = Callback::new(move |is_on| set.run(if is_on { "on" } else { "off" }.into()));
            EitherOf3::B(view! { <Switch checked=move || *value.read() == "on" on_change=flip /> })
        }
        Domain::Number(..) | Domain::Shaped(_) => {
            let commit_if_valid = move |_| {
                let text = typed
                    .with(|typed| typed.get(key).filter(|_| typed.fault(key).is_none()).map(String::from));
                text.into_iter().for_each(|text| set.run(text));
            };
            EitherOf3::C(view! {
                <input
                    type="text"
                    autocapitalize="off"
                    disabled=is_overruled
                    prop:value=move || typed.read().get(key).map_or_else(|| value.get(), String::from)
                    aria-invalid=move || typed.read().fault(key).is_some().to_string()
                    on:input:target=move |event| typed.write().set(key, event.target().value())
                    on:change=commit_if_valid
                />
            })
        }
    };
    view! {
        <Field label help=move || tr(if is_overruled.get() { w::MAP_DECIDES } else { help })>
            {control()}
        </Field>
    }
}
