use super::Stored;
use crate::formats::document::{Row, Writer};

/// What a player's own picture stands in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Head,
    Food,
}

impl Subject {
    pub const ALL: [Self; 2] = [Self::Head, Self::Food];

    pub fn key(self) -> &'static str {
        ["picture:head", "picture:food"][self as usize]
    }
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

impl Stored for Picture {
    const KIND: &str = "picture";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("url", &[&self.0]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        *self = Self::from_url(row.text()?)?;
        (row.tag == "url").then_some(())
    }
}
