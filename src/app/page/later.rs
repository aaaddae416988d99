//! What the second download brings the reducer.

use super::{download::Library, errand::Errand, notices::Notice, state::Page};
use crate::app::{editor::EditorErrand, navigation::Dialog};

#[derive(Clone, Copy)]
pub(crate) struct Later {
    pub(super) library: Library,
    pub(super) run_errand: fn(&mut Page, Errand),
}

impl Later {
    /// Whatever names this takes the levels and the errands into its own WebAssembly file.
    pub const ALL: Self = Self { library: Library::ALL, run_errand };
}

fn run_errand(page: &mut Page, errand: Errand) {
    match errand {
        Errand::Editor(errand) => page.run_editor_errand(errand),
        Errand::Arrive => {
            if page.dialog().is_some() {
                page.collect_stars();
            }
            if page.dialog() == Some(Dialog::Wardrobe) {
                page.count_earnings();
            }
            page.run_editor_errand(EditorErrand::Arrive);
            page.read_friends();
            page.pack_for_move();
            page.resume_share();
        }
        Errand::Settle => {
            // A level may have been won before the page could tell that it was one.
            if page.session.has_result() {
                run_errand(page, Errand::Reward);
            }
            page.collect_stars();
            page.count_earnings();
            page.note_sender();
            run_errand(page, Errand::Explain);
        }
        Errand::Welcome => page.note_sender(),
        Errand::Reward => {
            let news = page.award_stars();
            page.note_puzzle_solved();
            page.tell_of_earnings(news);
            page.offer_app();
        }
        Errand::RereadFriends => page.read_friends(),
        Errand::Explain => {
            page.refusal.take().into_iter().for_each(|error| page.notices.show(Notice::alert(error)))
        }
        Errand::Share => page.share_run(),
        Errand::MoveIn => page.move_in(),
    }
}
