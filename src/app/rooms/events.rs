//! The relay is one more source of events. After each, the screen and the session follow the room.

use super::{
    lobby::remark,
    visit::{Tidings, Visit},
};
use crate::{
    app::{
        page::{Command, Event, Page, RoomErrand, Screen},
        together::lineup::Lineup,
    },
    formats::{GameType, Identity, Link, LinkError, Route},
    game::Run,
    room::{Device, Key, Order, Report, Room},
    rules::Setup,
    session::{Action, Activity, Company, Request, Session},
    words::Phrase,
};

pub(crate) enum RoomEvent {
    Choose(Setup),
    Start,
    CopyLink,
}

impl Event for RoomEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Choose(setup) => page.in_room(|room, now| room.choose(&setup, now)),
            Self::Start => page.start_round(),
            Self::CopyLink => page.commands.extend(page.room_link().map(Command::Copy)),
        }
    }
}

impl Event for Report {
    const IS_FREQUENT: bool = true;

    fn apply(self, page: &mut Page) {
        page.update_room(self);
    }
}

pub(crate) fn run_errand(page: &mut Page, errand: RoomErrand) {
    match errand {
        RoomErrand::Enter => page.enter_room(),
        RoomErrand::Leave => page.leave_room(),
        RoomErrand::SetUp => RoomEvent::Choose(page.session.rules.setup().clone()).apply(page),
        RoomErrand::Act(Action::Steer(_, way)) => page.in_room(|room, now| room.steer(way, now)),
        RoomErrand::Act(Action::Swerve(_, swerve)) => page.in_room(|room, now| {
            room.heading().into_iter().for_each(|heading| room.steer(heading.swerved(swerve), now))
        }),
        RoomErrand::Act(Action::Primary) if page.session.has_just_ended(page.browser.steady_ms()) => {}
        RoomErrand::Act(Action::Primary | Action::Confirm) if page.screen == Screen::Play => {
            page.start_round()
        }
        // Nobody can pause or restart what others are playing.
        RoomErrand::Act(_) => {}
    }
}

impl Page {
    fn enter_room(&mut self) {
        let (Some(rooms), Ok(Route::Room(code))) = (self.rooms.get(), Route::parse(&self.location.fragment))
        else {
            return;
        };
        let (screen, now) = (self.location.screen, self.browser.steady_ms());
        let new_key = || Some(Key::new(screen, [(); 3].map(|()| self.browser.random())));
        let Some(key) = code.as_deref().map_or_else(new_key, Key::parse) else {
            return self.refuse(LinkError::Room);
        };
        match self.visit.as_mut().filter(|visit| visit.screen == screen && visit.device.key() == Some(key)) {
            Some(visit) => {
                visit.device.come_back(now);
                (visit.is_open, visit.told) = (true, None);
            }
            None => {
                let (lineup, ids) =
                    (Lineup::for_room(self.browser.window()), [screen, self.browser.random()]);
                let device = Device::new(key, rooms.relays.clone(), &rooms.build, ids, lineup.setup(), now);
                let device = if code.is_none() { device.opening() } else { device };
                let visit = Visit { device, screen, is_open: true, session: None, told: None };
                self.visit = Some(Box::new(visit));
            }
        }
        self.update_room(Report::Woken);
    }

    fn leave_room(&mut self) {
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.is_open) else { return };
        let orders = visit.device.leave(self.browser.steady_ms());
        (visit.is_open, self.remark) = (false, Phrase::default());
        self.give_orders(orders);
    }

    fn start_round(&mut self) {
        let seed = self.browser.random() as u32;
        self.in_room(|room, now| room.start(seed, now));
    }

    fn in_room(&mut self, act: impl FnOnce(&mut Room, u64)) {
        // A step that is due comes before a key that was pressed after it.
        self.update_room(Report::Woken);
        if let Some(visit) = self.visit.as_mut().filter(|visit| visit.is_open) {
            act(&mut visit.device.room, self.browser.steady_ms());
            self.update_room(Report::Woken);
        }
    }

    fn update_room(&mut self, report: Report) {
        let Some(mut visit) = self.visit.take_if(|visit| visit.is_open) else { return };
        let (room, now) = (&mut visit.device.room, self.browser.steady_ms());
        room.name = self.name().map(|name| name.to_string()).unwrap_or_default();
        room.is_away = self.browser.is_hidden() || self.dialog().is_some();
        self.give_orders(visit.device.update(report, now));
        self.follow_round(&mut visit, now);

        let Visit { device, told, .. } = &mut *visit;
        let (version, trouble) = (device.room.version, device.trouble(now));
        let tidings = Tidings { version, trouble, leads: device.room.leads(), remark: remark(device, now) };
        if told.as_ref() != Some(&tidings) {
            // A reload, or a link copied from the address bar, leads to this room and not to a new one.
            self.location.fragment = Route::Room(device.key().map(Key::code)).fragment();
            (self.remark, self.room_changes) = (tidings.remark.clone(), self.room_changes + 1);
            *told = Some(tidings);
        }
        self.visit = Some(visit);
    }

    fn follow_round(&mut self, visit: &mut Visit, now: u64) {
        let room = &visit.device.room;
        let (Some(table), Some((round, seat))) = (room.table(), room.round()) else {
            return self.screen = Screen::Lobby;
        };
        let game = round.on_show().0.game();
        let is_on_page = visit.session == Some(self.session.id)
            && (self.session.game().seed(), self.session.seat) == (game.seed(), seat)
            && self.session.rules == *game.rules();
        self.screen = Screen::Play;
        if !is_on_page {
            let link = Link::new(Route::Room(None), Identity::of(GameType::Match(table.tally())));
            let run = Run::new(game.rules(), game.seed());
            let mut session = Session::new(self.browser.random(), link, game.rules().clone(), run);
            (session.seat, session.activity) = (seat, Activity::Room(Company::default()));
            visit.session = Some(session.id);
            self.notices.clear_answers();
            self.begin(session);
        }
        if let Activity::Room(company) = &mut self.session.activity {
            company.names = table.members[..game.setup().players.into()].iter().map(|it| it.name()).collect();
            (company.leads, company.is_coasting) = (room.leads(), room.is_coasting());
        }
        for request in self.session.follow(round.on_show(), room.countdown(now), room.gaze(), now) {
            if let (Request::Sound(cue), false) = (request, self.browser.is_hidden()) {
                self.sound(cue);
            }
        }
    }

    fn give_orders(&self, orders: Vec<Order>) {
        if let Some(rooms) = self.rooms.get() {
            orders.into_iter().for_each(&*rooms.order);
        }
    }
}
