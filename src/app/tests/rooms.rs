//! Pages in a room, on a relay that passes everything on at once.

use super::{Tab, tab::CLASSIC};
use crate::{
    app::{
        navigation::{Dialog, Navigate},
        page::{Offer, Outside, Reply, Rooms, Screen},
        play::{result::ResultModel, scores::Scores},
        rooms::{
            events::{RoomEvent, run_errand},
            lobby::LobbyModel,
        },
        together::lineup::Lineup,
    },
    game::Run,
    grid::Swerve,
    room::{Order, Relay, Report},
    rules::Key,
    session::{Action, Status},
};
use std::{cell::RefCell, rc::Rc};

#[derive(Default)]
struct Party {
    tabs: Vec<Tab>,
    orders: Rc<RefCell<Vec<(usize, Order)>>>,
}

impl Party {
    fn of(names: &[&str]) -> Self {
        let mut party = Self::default();
        names.iter().for_each(|name| party.add(name));
        party
    }

    fn add(&mut self, name: &str) {
        let link = self.tabs.first().map_or("#room".into(), |host| host.location.fragment.clone());
        self.tabs.push(Tab::at(&link));
        self.tabs.last_mut().unwrap().set_name(name);
        self.download(self.tabs.len() - 1);
        self.run(500);
    }

    fn download(&mut self, tab: usize) {
        let orders = self.orders.clone();
        let order = Rc::new(move |order| orders.borrow_mut().push((tab, order)));
        let rooms = Rooms { relays: vec![Relay::default()], build: String::new(), order };
        self.tabs[tab].send(Outside::RoomsDownloaded(rooms, run_errand));
    }

    fn run(&mut self, ms: u64) {
        for _ in 0..ms / 20 {
            for tab in &mut self.tabs {
                tab.unix_ms += 20;
                tab.send(Report::Woken);
            }
            for (from, order) in self.orders.take() {
                match order {
                    Order::Open(_) => _ = self.tabs[from].send(Report::Opened),
                    Order::Send(bytes) if bytes[0] == 0x10 => {
                        _ = self.tabs[from].send(Report::Received(vec![0x20, 2, 0, 0]))
                    }
                    Order::Send(bytes) if bytes[0] == 0x30 => {
                        self.tabs.iter_mut().for_each(|tab| _ = tab.send(Report::Received(bytes.clone())))
                    }
                    _ => {}
                }
            }
        }
    }

    fn start(&mut self, choices: &[(Key, &str)]) {
        let mut lineup = Lineup::of_room(&LobbyModel::of(&self.tabs[0]).setup);
        choices.iter().for_each(|&(key, value)| lineup.choose(key, value));
        self.tabs[0].send(RoomEvent::Choose(lineup.setup().clone()));
        self.tabs[0].send(RoomEvent::Start);
        self.run(2000);
    }

    fn finish_round(&mut self) {
        for _ in 0..300 {
            if self.tabs.iter().all(|tab| tab.session.has_result()) {
                return;
            }
            self.run(200);
        }
        panic!("the round has not ended");
    }

    fn seats(&self, tab: usize) -> Vec<String> {
        let seats = LobbyModel::of(&self.tabs[tab]).seats.into_iter();
        seats.map(|seat| format!("{} {}", seat.name.english(), seat.steered_by.english())).collect()
    }
}

#[test]
fn the_lobby_names_everyone_and_only_the_host_starts() {
    let mut party = Party::of(&["Ann"]);
    assert_eq!(party.seats(0), ["Ann You", "Pip Bot"]);
    party = Party::of(&["Ann", "<b>Bo", ""]);
    assert_eq!(party.seats(1), ["Ann Host", "<b>Bo You", "Player three Guest"]);
    party.tabs[1].send(RoomEvent::Start);
    party.run(500);
    assert!(party.tabs.iter().all(|tab| tab.screen == Screen::Lobby));
}

#[test]
fn a_key_steers_the_devices_own_snake_at_once_and_nothing_pauses() {
    let mut party = Party::of(&["Ann", "Bo"]);
    party.start(&[(Key::Edges, "wrap")]);
    let guest = &mut party.tabs[1];
    let way = guest
        .session
        .snake()
        .heading()
        .onward()
        .into_iter()
        .find(|&way| way != guest.session.snake().heading())
        .unwrap();
    guest.act(Action::Steer(0, way));
    assert_eq!((guest.session.seat, guest.session.gaze(1)), (1, Some(way)));
    ["Space", "KeyR", "Escape"].into_iter().for_each(|key| _ = guest.press(key));
    guest.send(Outside::LookedAway);
    party.run(200);
    for tab in &party.tabs {
        assert_eq!((tab.session.status, tab.session.game().snakes()[1].heading()), (Status::Running, way));
    }
    let names = Scores::of(&party.tabs[1].session, &Scores::default())
        .standings
        .into_iter()
        .map(|it| it.name.english());
    assert_eq!(Vec::from_iter(names), ["Ann", "You"]);
}

#[test]
fn a_hidden_tab_or_a_dialog_hands_the_snake_to_a_bot() {
    let mut party = Party::of(&["Ann", "Bo", "Cy"]);
    party.start(&[(Key::Edges, "wrap")]);
    party.tabs[0].browser.is_hidden.set(true);
    party.tabs[1].send(Navigate::Show(Dialog::Menu));
    party.run(1000);
    assert_eq!(party.tabs[2].remark.english(), "A bot is steering for Ann.");
    assert_eq!(party.tabs[0].remark.english(), "A bot has your snake. Steer to take it.");
    assert_eq!(party.tabs[1].remark, party.tabs[0].remark);
    let tags = party.tabs.iter().map(|tab| Vec::from_iter(tab.marks().tags.iter().map(|tag| tag.0)));
    assert_eq!(Vec::from_iter(tags), [vec![0], vec![1], vec![]]);
}

#[test]
fn a_round_can_be_watched_and_come_back_from_and_its_link_has_no_key() {
    let mut party = Party::of(&["Ann", "Bo"]);
    party.start(&[(Key::Brawl, "off"), (Key::Rivals, "1")]);
    party.finish_round();
    let links = Vec::from_iter(party.tabs.iter().map(|tab| tab.replay_link().unwrap().fragment()));
    assert!(links[0] == links[1] && !links[0].contains("key") && Run::verify(&links[0]).is_ok());
    let result = ResultModel::of(&party.tabs[1]);
    assert_eq!(
        (result.next.english(), result.offers),
        ("Waiting for the host", vec![Offer::Share, Offer::Watch])
    );

    party.tabs[1].send(Offer::Watch);
    party.run(6000);
    assert!(party.tabs[1].session.is_watching());
    party.tabs[1].back();
    party.run(1500);
    let tally = party.tabs[0].session.identity.tally();
    assert!(party.tabs[1].session.has_result() && party.tabs[1].session.identity.tally() == tally);
    party.tabs[0].act(Action::Confirm);
    party.run(200);
    assert!(
        party
            .tabs
            .iter()
            .all(|tab| tab.session.status == Status::Countdown(3) && tab.session.identity.tally() == tally)
    );
}

#[test]
fn a_reload_keeps_the_seat_and_a_room_leaves_an_unfinished_run_alone() {
    let mut party = Party::of(&["Ann", "Bo"]);
    let link = party.tabs[0].location.fragment.clone();
    party.tabs[1].visit(CLASSIC);
    party.tabs[1].act(Action::Confirm);
    party.tabs[1].back();
    party.run(1500);
    party.start(&[(Key::Edges, "wrap")]);
    for tab in 0..2 {
        party.tabs[tab].reload();
        party.download(tab);
        party.run(4000);
        let page = &party.tabs[tab];
        assert_eq!(
            (page.session.seat, page.session.status, &page.location.fragment),
            (tab, Status::Running, &link)
        );
    }
    party.tabs[1].send(Offer::LeaveRoom);
    assert_eq!((party.tabs[1].session.status, party.tabs[1].steps()), (Status::Paused, 1));
}

#[test]
fn those_who_come_and_go_are_told_of_and_a_new_match_is_among_those_who_are_there() {
    let mut party = Party::of(&["Ann", "Bo"]);
    party.tabs[0].send(Reply::Copied(true));
    party.start(&[(Key::Brawl, "off"), (Key::Rounds, "1")]);
    assert_eq!(party.tabs[0].shown_notices(), []);
    party.tabs[1].act(Action::Swerve(0, Swerve::Left));
    party.add("Cy");
    party.run(8000);
    assert_eq!(party.tabs[1].remark.english(), "Cy is here for the next round.");
    assert_eq!(LobbyModel::of(&party.tabs[2]).news.english(), "You’re in, and play from the next round.");

    party.tabs[0].send(Offer::LeaveRoom);
    party.run(9000);
    assert_eq!(party.tabs[1].remark.english(), "Ann is away, so Bo starts the rounds.");
    party.tabs[1].act(Action::Confirm);
    party.run(500);
    assert_eq!(party.seats(2), ["Bo Host", "Cy You"]);
}

#[test]
fn a_link_that_is_cut_says_so_and_contacts_nobody() {
    let mut party = Party::of(&["Ann"]);
    let link = party.tabs[0].location.fragment.clone();
    party.orders.take();
    party.tabs.push(Tab::at(&link[..link.len() - 3]));
    party.download(1);
    assert!(party.tabs[1].shown_notices()[0].text.english().contains("key is cut short"));
    assert!(party.orders.take().is_empty() && party.tabs[1].screen == Screen::Play);
}
