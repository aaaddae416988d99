//! The figures of `docs/rooms.md`: `scripts/bench rooms`.

use super::simulation::{Figures, Weather, World};

const BRAWL: &str = "players: 4\nboard: 23x19\nfoods: 3\nbrawl: on\ngoal: 15\nrounds: 3";
const ROUNDS: usize = 100;
/// A WebSocket's frame, a TLS record, and the headers of TCP and IP.
const BYTES_OF_WRAPPING: usize = 6 + 22 + 52;

pub(crate) fn print_table() {
    println!(
        "| Round trip | Steps a round | Corrections a round | Steps in one | Turns moved | Messages sent a second | Bytes sent; received, a second | With wrapping |"
    );
    for (round_trip_ms, jitter_ms) in [(50, 15), (150, 50), (400, 130)] {
        let mut world = World::new(1, Weather { round_trip_ms, jitter_ms, ..Weather::default() }, 4, BRAWL);
        world.run(5000);
        let Figures { rounds, steps, results, corrections, steps_corrected, turns, turns_moved, .. } =
            world.play(ROUNDS, None);
        let Figures { messages_sent, bytes_sent, bytes_received, .. } = world.figures;
        let each_second = |total: usize| total as f64 * 1000.0 / (4 * world.network.now) as f64;
        let wrapping = messages_sent * BYTES_OF_WRAPPING;
        println!(
            "| {round_trip_ms} ± {jitter_ms} ms | {} | {:.0} | {:.1} | {turns_moved} of {turns} | {:.1} | {:.0}; {:.0} | {:.0}; {:.0} |",
            steps / rounds,
            corrections as f64 / results as f64,
            steps_corrected as f64 / corrections as f64,
            each_second(messages_sent),
            each_second(bytes_sent),
            each_second(bytes_received),
            each_second(bytes_sent + wrapping),
            each_second(bytes_received + 4 * wrapping),
        );
    }
}
