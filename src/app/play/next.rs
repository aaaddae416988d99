//! What comes after a result: the next level after a win, the journey's ending, another daily puzzle, or the same game again.
//!
//! The result's main button, Space and a gamepad's A all go by [`Page::next`], and so does the button's label.

use crate::{
    app::{
        journey::{Journey, Level},
        navigation::Dialog,
        page::Page,
    },
    formats::Route,
    rules::daily::DailyPuzzle,
    session::Session,
    words as w,
    words::Text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Level(&'static Level),
    Ending,
    Puzzle(DailyPuzzle),
    /// For a player who has solved every daily puzzle.
    Calendar,
    Again,
    /// Someone else in the room starts the next round.
    Wait,
}

impl Page {
    pub fn next(&self) -> Next {
        match (self.level, self.session.earned_stars(), self.journey()) {
            (Some(won), Some(_), Some(journey)) => {
                level_after(won, &journey).map_or(Next::Ending, Next::Level)
            }
            (None, Some(_), _) if let Some(won) = self.daily_puzzle => {
                self.unsolved_after(won).map_or(Next::Calendar, Next::Puzzle)
            }
            _ if self.session.company().is_some_and(|company| !company.leads) => Next::Wait,
            _ => Next::Again,
        }
    }

    pub(super) fn play_on(&mut self) {
        match self.next() {
            Next::Level(level) => self.go(level.route()),
            Next::Ending => self.show(Dialog::Ending),
            Next::Puzzle(puzzle) => self.go(Route::Puzzle(Some(puzzle.day()))),
            Next::Calendar => self.show(Dialog::Daily),
            Next::Again => self.restart(),
            Next::Wait => {}
        }
    }
}

impl Next {
    pub fn label(self, session: &Session) -> Text {
        match self {
            Self::Level(_) => w::NEXT_LEVEL,
            Self::Ending => w::THE_END,
            Self::Puzzle(_) => w::NEXT_PUZZLE,
            Self::Calendar => w::CALENDAR,
            Self::Wait => w::WAITING_FOR_HOST,
            Self::Again if session.match_winner().is_some() => w::REMATCH,
            Self::Again if session.identity.tally().is_some() => w::NEXT_ROUND,
            Self::Again => w::PLAY_AGAIN,
        }
    }
}

/// Levels come in order. Where the following one is not open yet, or begins a world that the player has been to
/// early, they go on to one that they have not won.
fn level_after(won: &Level, journey: &Journey) -> Option<&'static Level> {
    let following = journey.after(won).next()?;
    let is_revisit = following.world != won.world && journey.stars(following) > 0;
    if journey.is_open(following) && !is_revisit {
        Some(following)
    } else {
        journey.first_new_after(Some(won))
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        app::{navigation::Dialog, tests::Tab},
        session::Action,
    };

    /// Wins these levels in turn, and presses the result's main button.
    fn after_winning(levels: &[&str]) -> Tab {
        let mut tab = Tab::at("");
        levels.iter().for_each(|id| tab.win_level(id));
        tab.act(Action::Confirm);
        tab
    }

    #[test]
    fn a_win_leads_to_the_following_level() {
        assert_eq!(after_winning(&["first-bites"]).level_id(), Some("garden-door"));
    }

    #[test]
    fn the_last_level_of_a_world_leads_to_the_next_world_only_once_that_is_open() {
        let six = ["first-bites", "detour", "orchard", "growth-spurt", "runaways", "full-house"];
        assert_eq!(after_winning(&six).level_id(), Some("garden-door"));
        assert_eq!(after_winning(&[&["porch"], &six[..]].concat()).level_id(), Some("gatehouse"));
    }

    #[test]
    fn the_last_level_leads_to_the_ending() {
        let last = crate::app::journey::levels().last().unwrap();
        assert_eq!(after_winning(&[last.id]).dialog(), Some(Dialog::Ending));
    }

    #[test]
    fn a_loss_leads_to_the_same_level_again() {
        let mut tab = Tab::at("#journey?level=orchard");
        while !tab.session.has_result() {
            tab.step_badly();
        }
        tab.act(Action::Confirm);
        assert_eq!((tab.level_id(), tab.steps()), (Some("orchard"), 0));
    }
}
