use super::*;
use crate::{
    game::{Chance, Stream},
    room::{
        Key, Report,
        message::Status,
        seal::{Opened, Seal},
    },
};

fn seal(visit: u64) -> Seal {
    Seal::new(Key::new(1, [2; 3]), visit, 0)
}

#[test]
fn a_message_counts_once_unaltered_and_only_for_a_visit_that_it_names() {
    let (mut ann, mut bo) = (seal(1), seal(2));
    assert_eq!(ann.open(&bo.close(b"", 0).1, 0), Some(Opened::Stranger));
    let (_, message) = ann.close(b"left", 0);
    for bit in 0..8 * message.len() {
        let mut forged = message.clone();
        forged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(bo.open(&forged, 0), None);
    }
    assert_eq!(bo.open(&message, 0), Some(Opened::Body(b"left".into())));
    assert_eq!(bo.open(&message, 0), None);
    assert_eq!(seal(3).open(&message, 0), Some(Opened::Stranger));
    assert_eq!(Seal::new(Key::new(1, [3; 3]), 2, 0).open(&message, 0), None);
}

#[test]
fn the_relay_reads_no_name_and_a_recording_of_a_room_seats_nobody() {
    let mut world = World::gathered(2, SHORT);
    world.network.recording = Some(Vec::new());
    world.phones[1].device.room.name = "Annabel".into();
    world.play(1, None);
    let recording = world.network.recording.take().unwrap();
    assert!(recording.len() > 50 && !recording.concat().windows(7).any(|bytes| bytes == b"Annabel"));

    world.lock(0, 600_000);
    world.reload(1, 0);
    for packet in recording {
        world.run(100);
        world.network.broadcast(&packet);
        assert!(world.room(1).table().is_none());
    }
}

#[test]
fn no_bytes_from_a_relay_cause_a_panic_and_the_room_recovers() {
    let (mut world, mut chance) = (World::playing(2), Chance::new(1, Stream::Bots, 0));
    for _ in 0..3000 {
        let length = chance.below(40);
        let mut bytes =
            Vec::from_iter((0..length + 2).map(|_| [0, 1, 2, 255, chance.below(256) as u8][chance.below(5)]));
        if chance.below(4) > 0 {
            bytes[..2].copy_from_slice(&[[0x20, 0x30, 0x32, 0x3f, 0x90][chance.below(5)], length as u8]);
        }
        world.network.broadcast(&bytes);
        world.run(100);
    }
    world.run(15_000);
    assert_eq!([0, 1].map(|phone| world.trouble(phone)), [None; 2]);
}

#[test]
fn no_message_from_a_peer_causes_a_panic_or_an_ending_that_was_not_played() {
    let (mut chance, mut heard) = (Chance::new(2, Stream::Bots, 0), 0);
    for _ in 0..150 {
        let mut world = World::gathered(2, SHORT);
        world.start();
        for _ in 0..60 {
            world.run(100);
            let (from, now) = (chance.below(2), world.network.now);
            let mut status = world.room(from).status(now);
            status.version.revision = status.version.revision.saturating_add(chance.below(2) as u32);
            status.ruling.iter_mut().for_each(|ruling| ruling.table = world.room(from).table.clone());
            let mut bytes = postcard::to_allocvec(&status).unwrap();
            let at = chance.below(bytes.len());
            let huge = [0xff, 0xff, 0xff, 0xff, 0x0f];
            bytes.splice(
                at..=at,
                if chance.below(2) == 0 { huge.to_vec() } else { vec![chance.below(256) as u8] },
            );
            let Ok(status) = postcard::from_bytes::<Status>(&bytes) else { continue };
            heard += 1;
            let device = &mut world.phones[1 - from].device;
            device.room.hear(status, now);
            device.update(Report::Woken, now);
            let result = device.room.round().and_then(|(round, _)| round.result());
            assert!(result.is_none_or(|game| game.outcome().is_some()));
        }
    }
    assert!(heard > 2000, "{heard}");
}

#[test]
fn rules_that_a_phone_could_not_keep_up_with_are_refused() {
    let mut table = World::gathered(1, ENDLESS).room(0).table.clone().unwrap();
    assert!(table.is_sound());
    for rules in
        ["board: 100x100", "tick: 20", "tick: step", "speedup: 5", "board: fit", "about: Send money", "what"]
    {
        table.rules = rules.into();
        assert!(!table.is_sound(), "{rules}");
    }
}
