//! A form with every key, for a custom game and for a level's rules.

use leptos::prelude::*;

use crate::{
    formats::{Route, play_fragment},
    rules::{Domain, Key, Rules, Setup},
    ui::{
        board::Preview,
        flow::{Edition, Fresh},
        icons,
        state::State,
        widgets::{Button, Field, Select, Switch},
        words as w,
    },
};

/// The setup that the form holds, and the fields whose text could not be put into it.
#[derive(Clone, Copy)]
struct Form(RwSignal<(Setup, Vec<(Key, String)>)>);

impl Form {
    fn new(setup: Setup) -> Self {
        Self(RwSignal::new((setup, Vec::new())))
    }

    fn setup(self) -> Setup {
        self.0.read().0.clone()
    }

    fn set(self, key: Key, value: &str) {
        let (setup, faults) = &mut *self.0.write();
        faults.retain(|fault| fault.0 != key);
        match setup.set(key, value) {
            Err(fault) => faults.push((key, w::fault(&fault))),
            // Another mode brings its own values for the other keys.
            Ok(()) if key == Key::Mode => {
                *setup = Setup { name: setup.name.clone(), map: setup.map.take(), ..setup.mode.setup() };
                faults.clear();
            }
            Ok(()) => {}
        }
    }

    fn rules(self) -> Result<Rules, String> {
        match self.0.read().1.first() {
            Some((_, fault)) => Err(fault.clone()),
            None => Rules::new(self.setup()).map_err(|error| w::rules_error(&error)),
        }
    }
}

#[component]
pub fn Custom() -> impl IntoView {
    let state = State::get();
    let session = state.session.glance();
    let seed = session.rules.seed().filter(|_| matches!(session.origin, Route::Play(_)));
    let form = Form::new(Setup { seed, ..session.rules.setup().clone() });
    let with_rules =
        move |act: fn(State, Rules)| move || untrack(|| form.rules()).map_or((), |rules| act(state, rules));
    let is_refused = move || form.rules().is_err();
    view! {
        <div class="custom">
            <div class="outcome">
                <Fresh key=Edition::of_writes(move || form.0.track())>
                    {match form.rules() {
                        Ok(rules) => view! { <Preview rules=rules /> }.into_any(),
                        Err(reason) => view! { <p class="preview problem" role="alert">{reason}</p> }.into_any(),
                    }}
                </Fresh>
                <div class="actions">
                    <Button label=w::PLAY class="primary" is_disabled=is_refused on_press=with_rules(|state, rules| state.go(Route::Play(rules))) />
                    <Button label=w::SHARE icon=icons::SHARE is_disabled=is_refused on_press=with_rules(share_and_keep) />
                </div>
            </div>
            <Fields form=form keys=Key::ALL.to_vec() />
        </div>
    }
}

/// Sharing may replace this dialog, so the game is set up first and the form's work is not lost.
fn share_and_keep(state: State, rules: Rules) {
    let fragment = play_fragment(rules.setup());
    state.switch_to(Route::Play(rules));
    state.share_fragment(&fragment);
}

#[component]
pub fn LevelRules() -> impl IntoView {
    let state = State::get();
    let form = Form::new(state.editor.read().setup());
    Effect::new(move || {
        let setup = form.setup();
        state.edit(&mut |editor| editor.load(setup.clone()));
    });
    let decided_by_map = [Key::Board, Key::Start, Key::Maze];
    view! {
        <p class="problem sticky" role="status">{move || form.rules().err().unwrap_or_default()}</p>
        <Fields form=form keys=Key::ALL.iter().copied().filter(|key| !decided_by_map.contains(key)).collect() />
    }
}

#[component]
fn Fields(form: Form, keys: Vec<Key>) -> impl IntoView {
    let field = move |key: Key| {
        let (label, help) = w::key(key);
        view! { <Field label=label help=help><Control form=form key=key /></Field> }.into_any()
    };
    view! {
        <div>
            {field(Key::Mode)}
            <Fresh key=move || form.0.read().0.mode>
                {keys.iter().copied().filter(|&key| key != Key::Mode).map(field).collect_view()}
            </Fresh>
        </div>
    }
}

#[component]
fn Control(form: Form, key: Key) -> impl IntoView {
    let value = form.0.read().0.get(key);
    let list = |values: Vec<String>| {
        let chosen = values.iter().position(|other| *other == value).unwrap_or(0);
        let names = values.iter().map(|value| w::value(key, value)).collect();
        view! { <Select options=names chosen=chosen on_choose=move |index: usize| form.set(key, &values[index]) /> }.into_any()
    };
    match key.domain() {
        Domain::Switch => {
            view! { <Switch is_on=value == "on" on_flip=move |is_on: bool| form.set(key, if is_on { "on" } else { "off" }) /> }.into_any()
        }
        Domain::Words(words) => list(words.iter().map(|&word| word.into()).collect()),
        Domain::Number(least, most @ ..=10) => list((least..=most).map(|number| number.to_string()).collect()),
        Domain::Number(..) | Domain::Shaped(_) => view! {
            <input
                type="text"
                autocapitalize="off"
                value=value
                aria-invalid=move || form.0.read().1.iter().any(|fault| fault.0 == key).to_string()
                on:input=move |event| form.set(key, &event_target_value(&event))
            />
        }
        .into_any(),
    }
}
