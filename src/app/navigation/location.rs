//! Where the player is, in a form that the browser's history can keep.

use super::saved_run::{End, SavedRun};
use crate::{
    app::page::Browser,
    formats::{Link, MAX_LINK_CHARS, Route},
    session::Session,
    store::Unfinished,
};
use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
pub(crate) enum Dialog {
    Menu,
    Journey,
    Ending,
    Daily,
    Play,
    Custom,
    Together,
    Levels,
    Wardrobe,
    Records,
    Settings,
    Help,
    About,
    HandOver,
    Share,
    Name,
    Move,
    Install,
    LevelRules,
    LevelText,
    Check,
}

/// A screen and the dialogs over it, as one entry of the history holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Location {
    /// Random. A screen keeps it while its game is restarted or adjusted.
    pub screen: u64,
    /// The screen's link.
    pub fragment: String,
    /// Whether the address has no fragment. `fragment` is then the game that the page opened on.
    pub is_home: bool,
    /// The one in front is last.
    pub dialogs: Vec<Dialog>,
    /// The result that the screen shows, for Back to return to.
    pub result: Option<SavedRun>,
    /// What the address bar shows over Install, as iOS makes that the address of the app.
    pub app_address: Option<String>,
}

impl Location {
    /// Where a fragment that was typed or followed leads. `#menu` and `#journey` are dialogs over the home page.
    pub fn at(fragment: &str, screen: u64) -> Self {
        let route = Route::parse(fragment);
        let dialogs = match route {
            Ok(Route::Menu) => vec![Dialog::Menu],
            Ok(Route::Journey(None)) => vec![Dialog::Journey],
            _ => Vec::new(),
        };
        Self {
            screen,
            fragment: fragment.into(),
            is_home: route == Ok(Route::Home) || !dialogs.is_empty(),
            dialogs,
            ..Self::default()
        }
    }

    /// Notes where the fragment turned out to lead. `#daily` and `#puzzle` stay as they are, to go on meaning today.
    pub fn settle_on(&mut self, link: &Link) {
        let is_as_asked = Link::parse(&self.fragment).is_ok_and(|asked| {
            matches!(asked.route, Route::Daily(None) | Route::Puzzle(None))
                || asked.route == link.route && asked.identity.level() == link.identity.level()
        });
        if !is_as_asked {
            self.fragment = link.fragment();
        }
    }

    /// Notes the session's result, if it has one, and its tally.
    pub fn note(&mut self, session: &Session) {
        self.result = SavedRun::result(session);
        // A rematch takes the last match's tally out of the address.
        let in_address = || Link::parse(&self.fragment).ok()?.identity.tally();
        if session.identity.tally().is_some_and(|tally| tally != in_address().unwrap_or_default()) {
            (self.fragment, self.is_home) = (session.link().fragment(), false);
        }
    }

    /// Coming back to a location keeps only the dialogs that can be made again.
    pub fn revisited(mut self) -> Self {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Share | Dialog::Name | Dialog::HandOver));
        self
    }

    /// A reload opens a game that is ready to play.
    pub fn reloaded(self) -> Self {
        let location = self.revisited();
        Self {
            fragment: if location.is_home { String::new() } else { location.fragment },
            result: None,
            ..location
        }
    }

    /// What the address bar shows.
    pub fn url(&self) -> String {
        if let (Some(address), Some(Dialog::Install)) = (&self.app_address, self.dialogs.last()) {
            return address.clone();
        }
        if self.dialogs.contains(&Dialog::Journey) {
            return Route::Journey(None).fragment();
        }
        if self.dialogs.first() == Some(&Dialog::Menu) {
            return Route::Menu.fragment();
        }
        let public = Link::parse(&self.fragment).ok().filter(|link| link.identity.level().is_some());
        let fragment = public.map_or_else(|| self.fragment.clone(), |link| link.public_fragment());
        // The browser would refuse the address of a very long run.
        let is_too_long = fragment.len() > MAX_LINK_CHARS && !fragment.starts_with("#play");
        if self.is_home || is_too_long { String::new() } else { fragment }
    }

    /// What the history keeps beside the address.
    pub fn state(&self) -> String {
        let mut state = form_urlencoded::Serializer::new(String::new());
        state.append_pair("screen", &self.screen.to_string()).append_pair("fragment", &self.fragment);
        state.append_pair("home", &self.is_home.to_string());
        for dialog in &self.dialogs {
            state.append_pair("dialog", &dialog.to_string());
        }
        if let Some(SavedRun { note, code, end }) = &self.result {
            state.append_pair("run", &note.id.to_string()).append_pair("origin", &note.origin);
            state.append_pair("practice", &note.is_practice.to_string()).append_pair("code", code);
            state.append_pair("pilot", &(*end == Some(End::ByPilot)).to_string());
        }
        state.finish()
    }

    /// What the page has left with the entry that the browser is at.
    pub fn in_history(browser: &dyn Browser) -> Option<Self> {
        Self::from_state(&browser.state()?)
    }

    pub fn from_state(state: &str) -> Option<Self> {
        let pairs: Vec<(String, String)> = form_urlencoded::parse(state.as_bytes()).into_owned().collect();
        let all = |name| pairs.iter().filter(move |pair| pair.0 == name).map(|pair| pair.1.clone());
        let one = |name| all(name).next();
        let result = || {
            let (id, is_practice) = (one("run")?.parse().ok()?, one("practice")?.parse().ok()?);
            let note = Unfinished { id, origin: one("origin")?, is_practice, ..Unfinished::default() };
            let end = Some(if one("pilot")?.parse().ok()? { End::ByPilot } else { End::ByPlayer });
            Some(SavedRun { note, code: one("code")?, end })
        };
        Some(Self {
            screen: one("screen")?.parse().ok()?,
            fragment: one("fragment")?,
            is_home: one("home")?.parse().ok()?,
            dialogs: all("dialog").map_while(|name| name.parse().ok()).collect(),
            result: result(),
            app_address: None,
        })
    }
}
