//! Links that have been shared must play the same for ever. The browser tests read the same file.
//!
//! If this fails, the change needs a new version of the run code; the file is never regenerated.

use snake::{Outcome, Run};

const RUNS: &str = include_str!("frozen/runs.txt");

fn frozen_runs() -> impl Iterator<Item = (&'static str, Run)> {
    RUNS.lines().map(|line| (line, Run::verify(line.split('\t').nth(1).unwrap()).expect(line)))
}

#[test]
fn every_frozen_run_ends_as_recorded_and_writes_the_same_link() {
    for (line, run) in frozen_runs() {
        let (game, snake) = (run.game(), &run.game().snakes()[0]);
        let status = match game.outcome() {
            None => "paused",
            Some(Outcome::Won) => "won",
            Some(Outcome::Over) => "over",
        };
        let found = [
            run.watch_fragment(),
            game.steps().to_string(),
            status.into(),
            snake.score().to_string(),
            snake.head().to_string(),
            snake.length().to_string(),
            game.foods().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" "),
        ];
        assert_eq!(found[..], line.split('\t').skip(1).collect::<Vec<_>>(), "{line}");
    }
}

#[test]
fn between_them_the_frozen_runs_use_every_key() {
    let descriptions: String = frozen_runs().map(|(_, run)| run.game().rules().to_string()).collect();
    let keys = "mode name board seed tick speedup length start grow foods feed margin reach edges tail goal \
                maze portals bricks bonus poison flip flee dark players rivals strength pilot \
                locks boxes arrows patrols brawl rounds shy courses about bump par stars";
    for key in keys.split(' ') {
        assert!(descriptions.contains(&format!("\n{key}: ")), "{key}");
    }
    // This preset is where `body` and `grace` come in.
    assert!(descriptions.contains("mode: roam"));
}
