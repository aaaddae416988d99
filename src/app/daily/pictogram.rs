//! A daily's run in characters that any chat can show, and that give nothing away.

use crate::{
    game::Run,
    rules::daily::{Medal, Targets},
};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const SLICE_MS: u64 = 6000;
const MOST_BARS: u64 = 16;

/// `🥉🥈⚪`
pub(crate) fn medals(targets: Targets, score: u32) -> String {
    let signs = Medal::ALL.into_iter().zip(['🥉', '🥈', '🥇']);
    signs.map(|(medal, sign)| if score >= targets.score_for(medal) { sign } else { '⚪' }).collect()
}

/// `🐍▂▄▁▅💥`: a bar for the points of every six seconds, or more in a long run, and how it ended.
pub(crate) fn pace(run: &Run) -> String {
    let (mut game, mut points) = (run.game_at(0), Vec::new());
    let slice_ms = SLICE_MS.max(run.game().elapsed_ms().div_ceil(MOST_BARS));
    while let (slice, Some(events)) = ((game.elapsed_ms() / slice_ms) as usize, run.replay_step(&mut game)) {
        points.resize(slice + 1, 0);
        points[slice] += (events.ate[0] + events.bonus[0]) as usize;
    }
    let bars: String = points
        .into_iter()
        .map(|points| BARS[(points * SLICE_MS as usize / slice_ms as usize).min(BARS.len() - 1)])
        .collect();
    format!("🐍{bars}{}", if game.snakes()[0].is_alive() { '🏁' } else { '💥' })
}
