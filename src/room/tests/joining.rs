use super::*;
use crate::room::{Device, Key, Order, Relay, Report};

#[test]
fn guests_take_seats_in_turn_and_bots_fill_the_rest() {
    let mut world = World::gathered(3, ENDLESS);
    world.phones[2].device.room.name = "Ann".into();
    world.run(1000);
    let table = world.room(1).table().unwrap();
    assert_eq!(Vec::from_iter(table.members.iter().map(|member| &member.name[..])), ["", "", "Ann"]);
    assert_eq!(table.rules().map(|rules| (rules.setup().players, rules.setup().rivals)), Some((3, 1)));
    assert_eq!([0, 1, 2].map(|phone| world.room(phone).leads()), [true, false, false]);
}

#[test]
fn a_fifth_is_told_that_the_room_is_full_and_gets_the_next_free_seat() {
    let mut world = World::gathered(5, ENDLESS);
    assert_eq!(world.trouble(4), Some(Trouble::Full));
    world.lock(2, 60_000);
    world.run(7000);
    assert_eq!((world.trouble(4), world.room(4).seat()), (None, Some(3)));
}

#[test]
fn a_guest_who_comes_during_a_round_plays_from_the_next() {
    let mut world = World::gathered(2, SHORT);
    world.start();
    world.add_phone("build");
    world.run(1500);
    assert!(world.room(2).seat() == Some(2) && world.room(2).round().is_none());
    world.play(2, None);
    assert_eq!(world.room(2).round().map(|(_, seat)| seat), Some(2));
}

#[test]
fn an_empty_room_and_a_silent_relay_are_explained_within_ten_seconds_and_tried_on() {
    let mut world = World::gathered(1, ENDLESS);
    world.lock(0, 20_000);
    world.add_phone("build");
    world.network.cut(2, 20_000);
    world.add_phone("build");
    world.run(9000);
    assert_eq!([1, 2].map(|phone| world.trouble(phone)), [Some(Trouble::Empty), Some(Trouble::RelayDown)]);
    world.run(20_000);
    assert_eq!([0, 1, 2].map(|phone| world.trouble(phone)), [None; 3]);
}

#[test]
fn another_build_is_told_so_and_gets_no_seat() {
    let mut world = World::gathered(2, ENDLESS);
    world.add_phone("another");
    world.run(2000);
    assert_eq!([0, 2].map(|phone| world.trouble(phone)), [None, Some(Trouble::OtherBuild)]);
    assert!(world.phones[0].device.hears_other_build(world.network.now));
    assert_eq!(world.room(0).table().unwrap().members.len(), 2);
}

#[test]
fn a_new_room_moves_on_to_the_next_relay_and_a_link_names_only_one_of_the_sites() {
    let relays = ["down", "up"].map(|address| Relay { address: address.into(), login: None });
    let device = |relay| {
        Device::new(Key { relay, ..Key::new(1, [2; 3]) }, relays.to_vec(), "", [1, 2], &Default::default(), 0)
    };
    let mut host = device(0).opening();
    assert!(host.update(Report::Woken, 0).contains(&Order::Open("down".into())));
    host.update(Report::Closed, 10);
    assert!(host.update(Report::Woken, 1000).contains(&Order::Open("up".into())));

    let mut guest = device(2);
    assert!(matches!(guest.update(Report::Woken, 0)[..], [Order::WakeIn(_)]));
    assert_eq!(guest.trouble(0), Some(Trouble::NoRelay));
}

#[test]
fn a_key_that_is_cut_or_altered_is_refused() {
    let key = Key { relay: 3, ..Key::new(7, [u64::MAX, 0, 99]) };
    let code = key.code();
    assert_eq!(Key::parse(&code), Some(key));
    for at in 0..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        assert_eq!(Key::parse(&code[..at]), None);
        assert_eq!(Key::parse(&format!("{}{other}{}", &code[..at], &code[at + 1..])), None);
    }
}
