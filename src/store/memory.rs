//! Storage for tests and benchmarks, which can be full, refuse writes, or be slow to pass them between tabs.

use super::{documents::Store, key::id_from, storage::Storage};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// One tab's view of a browser's storage. A clone is the same tab.
#[derive(Clone, Default)]
pub(crate) struct MemoryStorage {
    browser: Rc<RefCell<Browser>>,
    tab: u64,
}

#[derive(Default)]
struct Browser {
    items: BTreeMap<String, String>,
    bytes: usize,
    quota: Option<usize>,
    fails_writes: bool,
    traffic: Traffic,
    /// While replication is delayed, the writes that only their own tabs have seen.
    on_the_way: Option<Vec<Write>>,
}

/// What has been asked of storage, which is what it costs in a browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traffic {
    /// Each key that was read, written or listed.
    pub keys: usize,
    /// Of the values that were read or written.
    pub bytes: usize,
}

struct Write {
    tab: u64,
    key: String,
    /// `None` removes.
    value: Option<String>,
}

thread_local! {
    /// Counts across browsers, so that a test's visits differ as random ones would.
    static TABS: RefCell<u64> = const { RefCell::new(0) };
}

impl MemoryStorage {
    /// Another tab of the same browser.
    pub fn new_tab(&self) -> Self {
        let tab = TABS.with_borrow_mut(|tabs| {
            *tabs += 1;
            *tabs
        });
        Self { browser: self.browser.clone(), tab }
    }

    /// The store of a new visit in a new tab.
    pub fn open(&self) -> Store {
        let storage = self.new_tab();
        let visit = id_from(&storage.tab.to_string());
        Store::new(Some(Box::new(storage)), visit)
    }

    /// What has reached every tab, in the order of its keys.
    pub fn items(&self) -> Vec<(String, String)> {
        self.browser.borrow().items.clone().into_iter().collect()
    }

    /// Sets the quota to what is in use now and `spare` bytes more.
    pub fn leave_room_for(&self, spare: usize) {
        let mut browser = self.browser.borrow_mut();
        browser.quota = Some(browser.bytes + spare);
    }

    /// Makes every `set` fail, however small, or lets them work again.
    pub fn fail_writes(&self, fails: bool) {
        self.browser.borrow_mut().fails_writes = fails;
    }

    /// The traffic since this was last asked.
    pub fn take_traffic(&self) -> Traffic {
        std::mem::take(&mut self.browser.borrow_mut().traffic)
    }

    /// Until [`Self::replicate`], each tab sees only its own new writes.
    pub fn delay_replication(&self) {
        self.browser.borrow_mut().on_the_way.get_or_insert_default();
    }

    /// Delivers the delayed writes and ends the delay. Of two to one key, the later wins.
    pub fn replicate(&self) {
        let mut browser = self.browser.borrow_mut();
        browser.on_the_way.take().into_iter().flatten().for_each(|write| browser.write(write));
    }
}

impl Browser {
    fn write(&mut self, write: Write) {
        if let Some(writes) = &mut self.on_the_way {
            return writes.push(write);
        }
        self.bytes -= self.bytes_under(&write.key);
        match write.value {
            Some(value) => self.items.insert(write.key.clone(), value),
            None => self.items.remove(&write.key),
        };
        self.bytes += self.bytes_under(&write.key);
    }

    fn count(&mut self, bytes: usize) {
        self.traffic.keys += 1;
        self.traffic.bytes += bytes;
    }

    fn value_for(&self, tab: u64, key: &str) -> Option<&String> {
        let own = self.writes_of(tab).filter(|write| write.key == key).last();
        own.map_or_else(|| self.items.get(key), |write| write.value.as_ref())
    }

    fn bytes_under(&self, key: &str) -> usize {
        self.items.get(key).map_or(0, |value| key.len() + value.len())
    }

    fn writes_of(&self, tab: u64) -> impl Iterator<Item = &Write> {
        self.on_the_way.iter().flatten().filter(move |write| write.tab == tab)
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        let mut browser = self.browser.borrow_mut();
        let value = browser.value_for(self.tab, key).cloned();
        browser.count(value.as_ref().map_or(0, String::len));
        value
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut browser = self.browser.borrow_mut();
        browser.count(value.len());
        let bytes = browser.bytes - browser.bytes_under(key) + key.len() + value.len();
        let fits = !browser.fails_writes && browser.quota.is_none_or(|quota| bytes <= quota);
        if fits {
            browser.write(Write { tab: self.tab, key: key.into(), value: Some(value.into()) });
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.browser.borrow_mut().write(Write { tab: self.tab, key: key.into(), value: None });
    }

    fn keys(&self) -> Vec<String> {
        let mut browser = self.browser.borrow_mut();
        let own = browser.writes_of(self.tab).map(|write| &write.key);
        let mut keys: Vec<String> = browser.items.keys().chain(own).cloned().collect();
        keys.sort();
        keys.dedup();
        keys.retain(|key| browser.value_for(self.tab, key).is_some());
        browser.traffic.keys += keys.len();
        keys
    }
}
