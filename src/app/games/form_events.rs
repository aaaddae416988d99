//! Filling in the form of rules, for a custom game or for the level in the editor.

use super::form::{Typed, changed};
use crate::{
    app::page::{Event, Notice, Page},
    formats::Route,
    rules::{Key, Place, Rules, RulesError, Setup},
    words as w,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Custom,
    Level,
}

pub(crate) enum FormEvent {
    /// A value from a list, a switch or a row of buttons.
    Choose(Form, Key, String),
    /// Text that may be unfinished, so it is not used yet.
    Type(Form, Key, String),
    /// A text field has been left. Its text is used if it is valid.
    Leave(Form, Key),
}

impl Event for FormEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Choose(form, key, value) => page.commit(form, key, &value),
            Self::Type(form, key, text) => page.typed_mut(form).set(key, text),
            Self::Leave(form, key) => {
                let typed = page.typed(form);
                if let Some(text) = typed.get(key).filter(|_| typed.fault(key).is_none()).map(String::from) {
                    page.commit(form, key, &text);
                }
            }
        }
    }
}

impl Page {
    /// What the form shows, without what is still being typed.
    pub fn form_setup(&self, form: Form) -> Setup {
        match form {
            Form::Level => self.draft.editor.setup(),
            // Until something is changed it is the game on the page, less the seed of a daily or a race.
            Form::Custom => self.custom.setup.clone().unwrap_or_else(|| {
                let seed = self.session.rules.seed().filter(|_| matches!(self.session.route, Route::Play(_)));
                Setup { seed, ..self.session.rules.setup().clone() }
            }),
        }
    }

    /// The game that the form describes, typed text and all.
    pub fn form_rules(&self, form: Form) -> Result<Rules, RulesError> {
        let setup =
            self.typed(form).applied_to(&self.form_setup(form)).map_err(|fault| fault.at(Place::Whole))?;
        Ok(self.browser.window().pinned(&Rules::new(setup)?))
    }

    pub fn typed(&self, form: Form) -> &Typed {
        if form == Form::Custom { &self.custom.typed } else { &self.draft.typed_rules }
    }

    /// What is still being typed when the level's rules are closed is used, or else the player is told why not.
    pub(crate) fn commit_typed_rules(&mut self) {
        for (key, value) in std::mem::take(&mut self.draft.typed_rules).into_fields() {
            match Setup::default().set(key, &value) {
                Ok(()) => self.commit(Form::Level, key, &value),
                Err(fault) => self
                    .notices
                    .show(Notice::alert(w::NOT_CHANGED.fill(&[&w::key(key).0, &w::in_form(&fault)]))),
            }
        }
    }

    fn typed_mut(&mut self, form: Form) -> &mut Typed {
        if form == Form::Custom { &mut self.custom.typed } else { &mut self.draft.typed_rules }
    }

    fn commit(&mut self, form: Form, key: Key, value: &str) {
        self.typed_mut(form).forget(key);
        match form {
            Form::Custom => self.custom.setup = changed(&self.form_setup(form), key, value).ok(),
            // Each key is a change of its own, on top of whatever another tab has done to the level.
            Form::Level => self.edit(|editor| {
                changed(&editor.setup(), key, value).into_iter().for_each(|it| editor.revise(it))
            }),
        }
    }
}
