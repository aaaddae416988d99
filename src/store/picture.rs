//! A player's own picture, and its document.

use strum::{Display, EnumString};

use super::stored::{Rows, Stored, Written};
use crate::formats::document::Writer;

/// What a player's own picture stands in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Subject {
    Head,
    Food,
}

impl Subject {
    pub const ALL: [Self; 2] = [Self::Head, Self::Food];
}

/// A PNG as a `data:` URL, and never any other address: a picture makes no request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Picture(String);

impl Picture {
    pub fn from_url(url: String) -> Option<Self> {
        let data = url.strip_prefix("data:image/png;base64,")?;
        data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte)).then_some(Self(url))
    }

    pub fn url(&self) -> &str {
        &self.0
    }
}

impl Stored for Option<Picture> {
    const KIND: &str = "picture";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        rows.take_one("url", |mut row| Picture::from_url(row.text()?))
    }

    fn merge(&mut self, other: Self) {
        *self = other.or(self.take());
    }
}

impl Written for Option<Picture> {
    fn write_rows(&self, writer: &mut Writer) {
        if let Some(picture) = self {
            writer.row("url", &[&picture.0]);
        }
    }
}
