use super::*;
use crate::{game::Swerves, room::simulation::Figures};

fn stormy(seed: u64) -> Figures {
    let round_trip_ms = [50, 150, 400][seed as usize % 3];
    let weather =
        Weather { round_trip_ms, jitter_ms: round_trip_ms / 2, lost_percent: 5, repeated_percent: 5 };
    let brawl = "players: 4\nboard: 10x10\nbrawl: on\ngoal: 3\nfoods: 3\nbricks: on\nstrength: easy";
    let description = if seed.is_multiple_of(5) { brawl } else { SHORT };
    World::new(seed, weather, 2 + seed as usize / 3 % 3, description).play(100, Some(15))
}

#[test]
fn rooms_in_a_storm_agree() {
    assert_eq!([3, 5, 7].map(|seed| stormy(seed).disagreements), [0; 3]);
}

#[test]
#[ignore = "it takes two minutes; scripts/test runs it"]
fn ten_thousand_rounds_with_delay_loss_repeats_and_rejoining_end_alike_on_every_device() {
    let halves = [0..50, 50..100].map(|seeds| std::thread::spawn(|| Vec::from_iter(seeds.map(stormy))));
    let rooms: Vec<Figures> = halves.into_iter().flat_map(|half| half.join().unwrap()).collect();
    let sum = |figure: fn(&Figures) -> usize| rooms.iter().map(figure).sum::<usize>();
    let (rounds, results, called_off) = (sum(|it| it.rounds), sum(|it| it.results), sum(|it| it.called_off));
    println!("{rounds} rounds, {results} results, {} mishaps, {called_off} called off", sum(|it| it.mishaps));
    assert_eq!(Vec::from_iter((0..100).filter(|&seed| rooms[seed].disagreements > 0)), [0; 0]);
    assert!(rounds >= 10_000 && results > 2 * rounds && called_off < rounds / 20);
}

#[test]
fn every_turn_counts_on_the_step_that_it_was_made_for() {
    for (round_trip_ms, is_slow) in [(150, false), (400, true)] {
        let mut world = World::gathered(4, "players: 4\nboard: 23x19\nbrawl: on\ngoal: 8\nfoods: 3");
        world.network.weather.round_trip_ms = round_trip_ms;
        let Figures { turns, turns_moved, corrections, results, called_off, .. } = world.play(5, None);
        assert!(turns > 200 && corrections > 0 && results >= 17, "{:?}", world.figures);
        assert_eq!((turns_moved, called_off, world.room(2).is_slow()), (0, 0, is_slow));
    }
}

#[test]
fn no_ending_is_on_show_before_everyone_has_it() {
    let mut world = World::gathered(3, SHORT);
    world.start();
    while world.figures.results < 3 {
        world.run(5);
        let rounds =
            Vec::from_iter((0..3).filter_map(|phone| world.room(phone).round()).map(|(round, _)| round));
        let shows_ending = rounds
            .iter()
            .map(|round| round.on_show())
            .any(|(run, steps)| run.game_at(steps).outcome().is_some());
        assert!(!shows_ending || rounds.iter().all(|round| round.has_ended()));
    }
}

#[test]
fn the_tally_goes_on_to_the_rounds_to_win_and_a_rematch_starts_it_again() {
    let mut world = World::gathered(2, SHORT);
    let mut most = Vec::new();
    while !most.ends_with(&[2, 0]) {
        world.play(world.figures.rounds + 1, None);
        world.run(1000);
        assert_eq!(world.room(0).table().unwrap().tally(), world.room(1).table().unwrap().tally());
        most.push(*world.room(1).table().unwrap().wins.iter().max().unwrap());
        assert!(most.len() < 40 && most.iter().all(|&wins| wins < 3));
    }
}

#[test]
fn a_device_that_comes_to_another_position_stops_the_round_for_all() {
    let mut world = World::playing(3);
    let round = &mut world.phones[1].device.room.play.as_mut().unwrap().round;
    let mut steps = round.steps_after(round.agreed_steps());
    steps.items = vec![Swerves::default().with(2, crate::grid::Swerve::Left).byte(); 2];
    round.take_steps(&steps);
    world.run(2000);
    assert_eq!([0, 1, 2].map(|phone| world.mishap(phone)), [Some(Mishap::Disagreed); 3]);
    assert_eq!(world.figures.results, 0);
}
