use super::*;

const MISHAPS: [fn(&mut World, usize); 4] = [
    |world, phone| world.reload(phone, 300),
    |world, phone| world.reload(phone, 10_000),
    |world, phone| world.lock(phone, 10_000),
    |world, phone| world.network.cut(phone, 10_000),
];

#[test]
fn nobody_stops_for_a_host_or_guest_who_drops_and_they_get_their_seat_back() {
    for (phones, dropped) in [(2, 0), (2, 1), (4, 0), (4, 2)] {
        for (number, mishap) in MISHAPS.into_iter().enumerate() {
            let (mut world, other) = (World::playing(phones), (dropped + 1) % phones);
            mishap(&mut world, dropped);
            for second in 0..16 {
                let steps = world.steps(other);
                world.run(1000);
                assert!(world.steps(other) >= steps + 6, "{phones} {dropped} {number} {second}");
                assert!(second != 5 || number == 0 || world.room(other).is_steered_by_bot(dropped));
            }
            world.assert_in_step();
        }
    }
}

#[test]
fn a_bot_steers_for_a_player_who_looks_away_until_they_steer_again() {
    let mut world = World::playing(2);
    world.phones[0].is_idle = true;
    for is_away in [true, false] {
        world.phones[0].device.room.is_away = is_away;
        world.run(1000);
        assert!(world.room(1).is_steered_by_bot(0) && world.room(0).is_coasting());
    }
    world.phones[0].is_idle = false;
    world.run(3000);
    world.assert_in_step();
}

#[test]
fn a_round_waits_for_a_relay_that_restarts_and_goes_on_after_a_countdown() {
    let mut world = World::playing(4);
    let steps = world.steps(1);
    world.network.restart(10_000);
    world.run(9000);
    assert_eq!(world.trouble(1), Some(Trouble::RelayDown));
    while world.room(1).countdown(world.network.now) == 0 {
        world.run(50);
        assert!(world.steps(1) <= steps + 9);
    }
    world.run(4000);
    assert!(world.steps(1) > steps + 15);
    world.assert_in_step();
}

#[test]
fn a_round_that_may_have_gone_on_elsewhere_is_called_off() {
    let mut world = World::playing(2);
    world.network.cut(1, 5000);
    world.run(4000);
    world.lock(0, 30_000);
    world.run(15_000);
    assert_eq!(world.mishap(1), Some(Mishap::Interrupted));
    world.run(20_000);
    assert_eq!((world.mishap(0), world.room(0).leads()), (Some(Mishap::Interrupted), true));
}

#[test]
fn a_host_who_reloads_alone_has_the_same_room() {
    let mut world = World::gathered(1, ENDLESS);
    world.reload(0, 500);
    world.run(3000);
    world.add_phone("build");
    world.run(2000);
    assert_eq!([0, 1].map(|phone| world.room(phone).seat()), [Some(0), Some(1)]);
}
