//! The one reader of whatever is chosen, dropped or pasted. It changes nothing silently.

use super::link_finder::link_in;
use crate::{
    formats::{Link, LinkError, Route},
    rules::{Fault, Maze, RulesError, Setup, description},
    store::is_export,
    words::{self as w, Phrase, ToPhrase},
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Export,
    /// To anything but a `#play`, which is a level.
    Link(Link),
    Level(Box<ReadLevel>),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ReadLevel {
    pub setup: Setup,
    /// What keeps it from being played, if the editor can mend that.
    pub fault: Option<RulesError>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    Level(RulesError),
    Link(LinkError),
    /// Prose, for instance.
    Nothing,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Content, ReadError> {
    // A run or an export may be far longer than a level, but is always UTF-8.
    let decoded = description::decode(bytes);
    let text = decoded.clone().unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    if is_export(&text) {
        return Ok(Content::Export);
    }
    // A level goes first, as its name may look like a link.
    let not_a_level = match decoded.map_err(ReadError::Level).and_then(|text| level(&text)) {
        Ok(level) => return Ok(Content::Level(Box::new(level))),
        Err(error) => error,
    };
    let link = link_in(&text).ok_or(not_a_level)?.map_err(ReadError::Link)?;
    Ok(match &link.route {
        Route::Play(rules) => {
            Content::Level(Box::new(ReadLevel { setup: rules.setup().clone(), fault: None }))
        }
        _ => Content::Link(link),
    })
}

fn level(text: &str) -> Result<ReadLevel, ReadError> {
    let reading = description::read(text).map_err(ReadError::Level)?;
    if reading.is_only_a_name() {
        return Err(ReadError::Nothing);
    }
    match reading.check() {
        // The editor would have to drop a part of it.
        Err(error) if reading.setup.map.is_none() || error.fault == Fault::MazeWithMap => {
            Err(ReadError::Level(error))
        }
        checked => Ok(ReadLevel { setup: reading.setup, fault: checked.err() }),
    }
}

impl ReadLevel {
    /// What the player should know as it opens in the editor.
    pub fn remarks(&self) -> Phrase {
        let is_drawn_out = self.setup.map.is_none();
        let remarks = [
            self.fault.as_ref().map(ToPhrase::phrase),
            (self.setup.maze == Maze::Random).then(|| w::MAZE_IS_DRAWN.phrase()),
            (self.setup.fit && is_drawn_out).then(|| w::FIT_IS_DRAWN.phrase()),
        ];
        Phrase::sentences(remarks.into_iter().flatten())
    }
}

impl ToPhrase for ReadError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Level(error) => error.phrase(),
            Self::Link(error) => error.phrase(),
            Self::Nothing => w::NOT_A_LEVEL.phrase(),
        }
    }
}
