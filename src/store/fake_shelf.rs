//! A shelf for tests. Its clones share their contents, as the tabs of a browser do.

use std::{cell::RefCell, rc::Rc};

use super::{Shelf, Vault};

#[derive(Clone, Default)]
pub(crate) struct FakeShelf(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    /// In the order of their keys.
    items: Vec<(String, String)>,
    most_bytes: Option<usize>,
}

impl FakeShelf {
    /// A vault on this shelf, as a new tab would have.
    pub fn open(&self) -> Vault {
        Vault::new(Some(Box::new(self.clone())))
    }

    pub fn items(&self) -> Vec<(String, String)> {
        self.0.borrow().items.clone()
    }

    /// Sets the quota to what is in use now and `spare` bytes more.
    pub fn leave_room_for(&self, spare: usize) {
        self.0.borrow_mut().most_bytes = Some(bytes(&self.items()) + spare);
    }
}

impl Shelf for FakeShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().items.iter().find(|item| item.0 == key).map(|item| item.1.clone())
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut items = self.items();
        items.retain(|item| item.0 != key);
        items.insert(items.partition_point(|item| item.0.as_str() < key), (key.into(), value.into()));
        let mut contents = self.0.borrow_mut();
        let fits = contents.most_bytes.is_none_or(|most| bytes(&items) <= most);
        if fits {
            contents.items = items;
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().items.retain(|item| item.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.iter().map(|item| item.0.clone()).collect()
    }
}

fn bytes(items: &[(String, String)]) -> usize {
    items.iter().map(|(key, value)| key.len() + value.len()).sum()
}
