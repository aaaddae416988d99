//! The lines beside the board that say what this game is.

use super::{outcome::outcome_of, report};
use crate::{
    app::{games::catalogue::Card, page::Page},
    formats::Route,
    game::Run,
    rules::{
        Goal, Mark, Piece, Setup,
        daily::{DailyPuzzle, Day},
    },
    session::Session,
    words as w,
    words::{Phrase, Text, ToPhrase},
};

impl Page {
    pub fn introduction(&self) -> Phrase {
        // The journey brings in one piece at a time, in the line of the level that first has it.
        let of_level = self.level.map(|level| level.line.phrase());
        let of_day = self.challenge.as_ref().map(|challenge| challenge.line.clone());
        let of_puzzle =
            self.daily_puzzle.map(|puzzle| puzzle_lines(puzzle, self.session.rules.setup(), self.now.today));
        Phrase::sentences(
            [introduction(&self.session, of_level.or(of_puzzle).or(of_day))]
                .into_iter()
                .chain(self.whose_board()),
        )
    }

    /// Devices start on different boards, and a score means something only on its own.
    fn whose_board(&self) -> Option<Phrase> {
        let Session { rules, byline, identity, route, .. } = &self.session;
        let (size, is_shared) = (rules.setup().size, matches!(route, Route::Watch(_) | Route::Race(_)));
        match byline.name() {
            _ if rules.setup().map.is_some() || rules.setup().fit || identity.day().is_some() => None,
            Some(name) => Some(w::BOARD_OF.fill(&[name, &size])),
            None => {
                (is_shared && size != self.usual_game().setup().size).then(|| w::THEIR_BOARD.fill(&[&size]))
            }
        }
    }
}

/// What is special about this game. The game's own levels have their `own_line` in place of their rules.
pub(crate) fn introduction(session: &Session, own_line: Option<Phrase>) -> Phrase {
    let setup = session.rules.setup();
    let told = |text: Text, run: &Run| {
        text.fill(&[&run.game().snakes()[session.seat].score(), &w::duration(run.game().elapsed_ms())])
    };
    let mut sentences = Vec::new();
    let is_level = setup.map.is_some() && session.identity.day().is_none();
    let sender = session.byline.name();
    let is_makers = session.byline.is_maker || is_level && matches!(session.route, Route::Play(_));
    sentences.extend(sender.filter(|_| is_makers).map(|maker| w::LEVEL_BY.fill(&[maker])));
    for ghost in session.ghosts() {
        sentences.push(match &ghost.name {
            Some(name) => w::RESULT_OF.fill(&[name, &outcome_of(ghost.run.game())]),
            None if is_level => w::TO_BEAT.fill(&[&outcome_of(ghost.run.game())]),
            None => told(w::GHOST_OF, &ghost.run),
        });
    }
    sentences.extend(report::had_hints(session.byline.hints).filter(|_| session.hides_a_way()));
    sentences.extend(report::whose_ghost(session));
    if session.is_watching() {
        let game = session.run.game();
        sentences.push(match sender {
            _ if session.is_match() && game.outcome().is_some() => {
                w::ROUND_OF.fill(&[&report::round_headline(session), &w::duration(game.elapsed_ms())])
            }
            Some(name) => w::RESULT_OF.fill(&[name, &outcome_of(game)]),
            None => told(w::REPLAY_OF, &session.run),
        });
        sentences.extend(report::who_played(session.identity));
    }
    sentences.extend(session.identity.is_impossible.then(|| w::FOUND_IMPOSSIBLE.phrase()));
    if own_line.is_some() {
        return Phrase::sentences(sentences.into_iter().chain(own_line));
    }
    if !setup.about.is_empty() {
        return Phrase::sentences(
            sentences.into_iter().chain([setup.about.phrase()]).chain(piece_lines(setup)),
        );
    }
    // Every other goal has a line among the rules.
    if is_level && setup.goal == Goal::Fill && session.game().snakes().len() == 1 && !session.is_watching() {
        sentences.push(w::EAT_ALL_YOU_CAN.phrase());
    }
    let has_its_goal = |card: &&Card| card.setup.goal == setup.goal;
    match Card::of(setup)
        .filter(has_its_goal)
        .filter(|_| session.identity.day().is_none() && setup.tick.is_some())
    {
        Some(card) if sentences.is_empty() => sentences.push(card.blurb.phrase()),
        _ => sentences.extend(w::rule_lines(setup)),
    }
    sentences.extend(piece_lines(setup));
    Phrase::sentences(sentences)
}

/// All that a daily puzzle takes, as a player may meet any rule there first.
fn puzzle_lines(puzzle: DailyPuzzle, setup: &Setup, today: Day) -> Phrase {
    let growth = (setup.grow > 1).then(|| w::EACH_FOOD_ADDS.fill(&[&setup.grow]));
    let has_food = setup.map.iter().any(|map| map.find(Mark::Food).next().is_some());
    let goal = if has_food { w::REACH_THE_EXIT } else { w::REACH_IT };
    let rules = [
        Some(if puzzle.day() == today { w::TODAY_IT_IS } else { w::SENTENCE }.fill(&[&puzzle.difficulty()])),
        Some(goal.phrase()),
        setup.gravity.then(|| w::GRAVITY_HELP.phrase()),
        growth,
    ];
    Phrase::sentences(rules.into_iter().flatten().chain(piece_lines(setup)))
}

/// How the map's pieces work.
pub(crate) fn piece_lines(setup: &Setup) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for (_, piece) in setup.pieces() {
        let line = match piece {
            Piece::Lock => w::KEY_HELP,
            Piece::Box | Piece::BoxOnPlate => w::BOX_HELP,
            Piece::Gate => w::GATE_HELP,
            Piece::OneWay(_) => w::ONE_WAY_HELP,
            Piece::Ice => w::ICE_HELP,
            Piece::PatrolAcross | Piece::PatrolUpDown => w::PATROL_HELP,
            Piece::Key | Piece::Plate | Piece::Exit => continue,
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    // `rule_lines` tells of those that chance adds.
    let is_drawn = |mark| setup.map.as_ref().is_some_and(|map| map.find(mark).next().is_some());
    let has_portals = Mark::PORTAL_PAIRS.map(Mark::Portal).any(is_drawn);
    lines.extend((has_portals && setup.portals == 0).then_some(w::PORTALS_HELP));
    lines.extend((is_drawn(Mark::Poison) && !setup.poison).then_some(w::POISON_HELP));
    lines.iter().map(ToPhrase::phrase).collect()
}
