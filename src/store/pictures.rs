//! Keeping the player's pictures.

use super::{
    documents::Store,
    key::Key,
    picture::{Picture, Subject},
    storage::NotSaved,
};

impl Store {
    pub fn picture(&mut self, subject: Subject) -> Option<Picture> {
        self.value(&Key::Picture(subject))
    }

    /// Replaces a picture, or with `None` removes it.
    pub fn set_picture(&mut self, subject: Subject, picture: Option<&Picture>) -> Result<(), NotSaved> {
        let saved = self.replace(&Key::Picture(subject), picture.cloned());
        self.retry_held();
        saved
    }
}
