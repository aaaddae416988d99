//! Taking in friends' results, racing them, and removing a friend.

use super::{
    inbox::{Inbox, MOST_BYTES, has_one_run},
    proof,
};
use crate::{
    app::{
        files::link_finder::links_in,
        navigation::Dialog,
        page::{Event, Notice, Offer, Page, for_a_slice},
    },
    formats::{Byline, Link, Name, Route},
    store::{FriendsResult, MOST_FRIENDS, NotNoted},
    words::{self as w, Phrase, ToPhrase},
};

pub(crate) enum FriendsEvent {
    /// Text that was put in the field for it. A lone link of any other sort is opened.
    Pasted(String),
    /// Time for the next slice of that. It is sent over and over while there is one.
    ReadOn,
    /// Results of one daily.
    Race(Vec<FriendsResult>),
    Remove(Name),
}

impl Event for FriendsEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Pasted(text) if text.len() > MOST_BYTES => {
                page.notices.show(Notice::alert(w::CHAT_TOO_LONG))
            }
            Self::Pasted(text) => match &links_in(&text)[..] {
                [] => page.notices.show(Notice::alert(w::NO_LINKS)),
                [Ok(link)] if !matches!(link.route, Route::Against(..)) && link.byline.tries.is_none() => {
                    page.go(link.clone())
                }
                [Err(error)] => page.notices.show(Notice::alert(error.clone())),
                links => page.read_links(Inbox::new(links.into())),
            },
            Self::ReadOn => page.inbox.take().into_iter().for_each(|inbox| page.read_links(inbox)),
            Self::Race(results) => race(&results).into_iter().for_each(|link| page.go(link)),
            Self::Remove(name) => {
                page.store.remove_friend(&name, page.browser.now());
                page.read_friends();
                page.notices.show(Notice::done(w::FRIEND_REMOVED.fill(&[&name])));
            }
        }
    }
}

impl Page {
    /// They are read only while the Daily page shows them.
    pub(crate) fn read_friends(&mut self) {
        let is_shown = self.dialog() == Some(Dialog::Daily);
        self.friends = if is_shown { self.store.friends(self.browser.now()) } else { Vec::new() };
    }

    /// Keeps the result of the link that has just been opened.
    pub(crate) fn note_sender(&mut self) {
        let (session, link) = (&self.session, self.session.link());
        let run =
            if session.is_watching() { Some(&session.run) } else { session.ghost().map(|ghost| &ghost.run) };
        let result = run.filter(|_| has_one_run(&link)).and_then(|run| proof::result(&link, run));
        let Some(result) = result.filter(|result| self.name().as_ref() != Some(&result.name)) else { return };
        let added = w::IN_FRIENDS.fill(&[&result.name]);
        match self.store.add_friends_results(vec![result], self.browser.now())[..] {
            [Ok(true)] => self.notices.show(Notice::done(added).offering(Offer::Friends)),
            [Err(NotNoted::TooManyFriends)] => {
                self.notices.show(Notice::alert(too_many()).offering(Offer::Friends))
            }
            _ => {}
        }
    }

    /// For a paste anywhere on the page, which is left alone unless it has results in it.
    pub(crate) fn read_chat(&mut self, text: &str) {
        let links = if text.len() > MOST_BYTES { Vec::new() } else { links_in(text) };
        if links.iter().flatten().any(|link| has_one_run(link) && link.byline.name().is_some()) {
            self.show(Dialog::Daily);
            self.read_links(Inbox::new(links));
        }
    }

    fn read_links(&mut self, mut inbox: Inbox) {
        if for_a_slice(&*self.browser, || inbox.advance()).is_none() {
            self.inbox = Some(inbox);
            return;
        }
        let own_name = self.name();
        inbox.results.retain(|result| own_name.as_ref() != Some(&result.name));
        let noted = self.store.add_friends_results(inbox.results, self.browser.now());
        let count = |what| noted.iter().filter(|&&noted| noted == what).count();
        let tell = |text: w::Text, count: usize| (count > 0).then(|| text.fill(&[&count]));
        let sentences = [
            tell(w::NEW_RESULTS, count(Ok(true))).or(Some(w::NO_NEW_RESULTS.phrase())),
            tell(w::DAMAGED_LINKS, inbox.damaged),
            tell(w::NAMELESS_LINKS, inbox.nameless),
            tell(w::OLD_LINKS, count(Err(NotNoted::OutOfDate))),
            (count(Err(NotNoted::TooManyFriends)) > 0).then(too_many),
        ];
        self.notices.show(Notice::done(Phrase::sentences(sentences.into_iter().flatten())));
        self.read_friends();
    }
}

fn too_many() -> Phrase {
    w::FRIENDS_FULL.fill(&[&MOST_FRIENDS])
}

fn race(results: &[FriendsResult]) -> Option<Link> {
    let first = results.first()?;
    let (names, runs) = results.iter().map(|result| (result.name.clone(), result.code.clone())).unzip();
    let byline = Byline { names, hints: first.hints, ..Byline::default() };
    Some(Link { byline, ..Route::Against(first.series, first.day, runs).into() })
}
