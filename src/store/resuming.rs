//! Which runs can be taken up again: the latest, and one that a stray restart pushed out.

use super::{
    documents::Store,
    key::Key,
    stored::{Document, Stored},
    unfinished::{Earlier, Latest, Unfinished},
};

/// A run that has eaten this many was meant.
const FOODS_IN_EARNEST: u32 = 3;

/// A run, as it is at a save.
pub(super) struct Saving {
    pub run: Unfinished,
    pub foods: u32,
    pub is_first_save: bool,
    pub has_ended: bool,
}

impl Store {
    /// The run that was left last, and its code.
    pub fn unfinished(&mut self) -> Option<(Unfinished, String)> {
        let run = self.latest_run()?;
        self.replay(run.id).map(|code| (run, code))
    }

    /// The run that a restart took the place of, and its code.
    pub fn earlier(&mut self) -> Option<(Unfinished, String)> {
        let run = self.value::<Earlier>(&Key::Earlier).0?;
        self.replay(run.id).map(|code| (run, code))
    }

    fn latest_run(&mut self) -> Option<Unfinished> {
        self.value::<Latest>(&Key::Unfinished).run
    }

    /// Makes this the run to take up again, or says that it has ended.
    pub(super) fn mark_unfinished(&mut self, saving: Saving) {
        let other = self.latest_run().filter(|latest| latest.id != saving.run.id);
        // Another tab has begun a run since this one's last save.
        if saving.has_ended && !saving.is_first_save && other.is_some() {
            return self.update_earlier(&saving, None);
        }
        self.update_earlier(&saving, other.clone());

        let latest = Latest { run: Some(saving.run).filter(|_| !saving.has_ended) };
        let is_replaced = self.replace_latest(latest);
        match other {
            // No table lists practice, so there is no need to read them.
            Some(other) if other.is_practice && is_replaced => self.drop_replay(other.id),
            Some(other) => _ = self.visit.released.insert(other.id),
            None => {}
        }
    }

    fn update_earlier(&mut self, saving: &Saving, displaced: Option<Unfinished>) {
        let before: Earlier = self.value(&Key::Earlier);
        let mut earlier = Earlier(before.0.clone().filter(|run| run.id != saving.run.id));
        earlier.merge(Earlier(displaced.filter(|run| !run.is_practice && run.score > 0)));
        // Practice takes the place only of the run that it has branched off from, whose foods it begins with.
        if !saving.run.is_practice || saving.is_first_save {
            earlier.0.take_if(|run| saving.foods >= FOODS_IN_EARNEST || saving.run.score >= run.score);
        }
        if earlier != before || self.is_held(&Key::Earlier) {
            self.visit.released.extend(before.0.map(|run| run.id));
            _ = self.replace(&Key::Earlier, earlier);
        }
    }

    /// Says whether it is stored. The run that is there stays until its move to `earlier` is.
    fn replace_latest(&mut self, latest: Latest) -> bool {
        if !self.awaits_earlier() {
            return self.replace(&Key::Unfinished, latest).is_ok();
        }
        let document = Document { value: latest, ..self.load(&Key::Unfinished).unwrap_or_default() };
        self.hold(&Key::Unfinished, document.to_text(), |store, key| {
            if !store.awaits_earlier() {
                store.rewrite::<Latest>(key);
            }
        });
        false
    }

    fn awaits_earlier(&self) -> bool {
        let lacks_room = self.is_held(&Key::Earlier) && !self.is_untouchable(&Key::Earlier);
        lacks_room && self.stored_text(&Key::Unfinished).is_some()
    }
}
