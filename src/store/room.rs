//! Giving up old replays when storage runs short.

use super::{
    documents::Store,
    key::Key,
    records::Records,
    replay::Replay,
    storage::Trouble,
    stored::Document,
    unfinished::{Earlier, Latest},
};
use indexmap::IndexSet;

impl Store {
    /// Lists the replays that may go while the records are at hand, so that a save in play need not read them.
    pub(super) fn note_expendable(&mut self, records: &Records, keys: &[Key]) {
        let id = |key: &Key| if let Key::Replay(id) = *key { Some(id) } else { None };
        let stored: IndexSet<u64> = keys.iter().filter_map(id).collect();
        let ids = records.ids_by_expendability().into_iter().rev();
        self.expendable = Some(ids.filter(|id| stored.contains(id)).collect());
    }

    /// The ids of the runs that can be taken up again.
    pub(super) fn resumable_ids(&mut self) -> Vec<u64> {
        let runs = [self.value::<Latest>(&Key::Unfinished).run, self.value::<Earlier>(&Key::Earlier).0];
        runs.into_iter().flatten().map(|run| run.id).collect()
    }

    /// Says whether it is stored. If it is not, the replays stay.
    pub(super) fn set_in_place_of_replays(&mut self, key: &Key, text: &str) -> bool {
        let mut expendable = self.take_expendable();
        let mut dropped = Vec::new();
        let mut is_saved = false;
        while !is_saved && let Some(id) = expendable.pop() {
            let replay = Key::Replay(id);
            let is_readable = |old: &String| Document::<Option<Replay>>::read(old).is_ok();
            let Some(old) = self.stored_text(&replay).filter(|old| replay != *key && is_readable(old)) else {
                continue;
            };
            // Storage that won't take what it already has would not take the replay back either.
            if !self.set(&replay, &old) {
                expendable.push(id);
                break;
            }
            self.unset(&replay);
            dropped.push((id, old));
            is_saved = self.set(key, text);
        }
        if is_saved {
            self.note(Trouble::ReplaysDropped);
        } else {
            // The replays went for nothing, so they come back.
            for (id, old) in dropped.into_iter().rev() {
                let replay = Key::Replay(id);
                if !self.set(&replay, &old) && !self.is_held(&replay) {
                    self.hold(&replay, old, Self::rewrite::<Option<Replay>>);
                }
                expendable.push(id);
            }
        }
        self.expendable = Some(expendable);
        is_saved
    }

    /// The first to go is last.
    fn take_expendable(&mut self) -> Vec<u64> {
        if self.expendable.is_none() {
            self.all_records();
        }
        let (ids, resumable) = (self.expendable.take().unwrap_or_default(), self.resumable_ids());
        let (last_to_go, first_to_go): (Vec<u64>, _) = ids.iter().partition(|id| resumable.contains(*id));
        [last_to_go, first_to_go].concat()
    }
}
