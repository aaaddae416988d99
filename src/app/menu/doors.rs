//! What the menu's doors say under their titles.

use crate::{
    app::{editor::draft::setup_of, games::catalogue, page::Page, records::tables},
    formats::Identity,
    store::record_kind,
    words as w,
    words::{Phrase, ToPhrase},
};

impl Page {
    pub fn daily_face(&self) -> Phrase {
        let today = self.today();
        let streak = (today.streak > 0).then(|| w::DAYS_IN_A_ROW.fill(&[&today.streak]));
        Phrase::joined([today.state()].into_iter().chain(streak), " · ")
    }

    pub fn play_face(&self) -> Phrase {
        let rules = self.usual_game();
        let table = self.records.table(&record_kind(&self.browser.window().fitted(&rules), None));
        let best = table.and_then(tables::best).map(|best| w::BEST_OF.fill(&[&best]));
        Phrase::joined([catalogue::title(rules.setup(), Identity::default())].into_iter().chain(best), " · ")
    }

    pub fn make_face(&self) -> Phrase {
        let last = self.own_levels.iter().find(|level| !level.is_deleted);
        last.map_or(w::MAKE_FACE.phrase(), |level| {
            w::LAST_LEVEL.fill(&[&catalogue::kind_title(&setup_of(level))])
        })
    }
}
