//! The form with every key, for a custom game and for a level's rules.

use super::cards::Choices;
use crate::{
    app::{
        games::{
            Form, FormEvent,
            form::{LEVEL_TWISTS, TWISTS, is_overruled, other_keys},
        },
        menu::help::Topic,
    },
    rules::{Domain, Key, Setup},
    ui::{
        board::Preview,
        state::{t, tr, use_page},
        widgets::{Field, Select, Switch},
    },
    words as w,
};
use leptos::{either::EitherOf3, prelude::*};

/// A list is easier than a text field for numbers up to this.
const LONGEST_LIST: u16 = 10;

/// The few choices that most people want, with pictures, and the rest under "More".
#[component]
pub fn RulesForm(form: Form) -> impl IntoView {
    let page = use_page();
    let setup = page.select(move |page| page.form_setup(form));
    let usual =
        Memo::new(move |_| setup.with(|setup| Setup { map: setup.map.clone(), ..setup.mode.setup() }));
    let choose = Callback::new(move |(key, value)| page.send(FormEvent::Choose(form, key, value)));
    let pictured = if form == Form::Level { [&LEVEL_TWISTS[..], &TWISTS].concat() } else { TWISTS.into() };
    let field = move |key: Key| view! { <KeyField form key setup /> };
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
            {field(Key::Name)} <Choices setup usual on_change=choose />
            <div class="topics">{pictured.iter().copied().map(twist).collect_view()}</div> <details>
                <summary>{t(w::MORE_RULES)}</summary>
                {other_keys(&pictured).map(field).collect_view()}
            </details>
        </div>
    }
}

#[component]
fn KeyField(form: Form, key: Key, setup: Memo<Setup>) -> impl IntoView {
    let page = use_page();
    let (label, help) = w::key(key);
    let value = Memo::new(move |_| setup.read().get(key));
    let is_overruled = Memo::new(move |_| is_overruled(&setup.read(), key));
    let set = Callback::new(move |value: String| page.send(FormEvent::Choose(form, key, value)));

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
            let typed = page.select(move |page| page.typed(form).get(key).map(String::from));
            EitherOf3::C(view! {
                <input
                    type="text"
                    autocapitalize="off"
                    disabled=is_overruled
                    prop:value=move || typed.get().unwrap_or_else(|| value.get())
                    aria-invalid=move || page.with(|page| page.typed(form).fault(key).is_some().to_string())
                    on:input:target=move |event| page.send(FormEvent::Type(form, key, event.target().value()))
                    on:change=move |_| page.send(FormEvent::Leave(form, key))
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
