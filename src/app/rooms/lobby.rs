//! What a room looks like between matches, and the line that says how things stand in one.

use crate::{
    app::{
        board::snake::seats_outfit,
        page::{Offer, Page},
        together::seats::Seat,
    },
    formats::Route,
    room::{Device, Room, Stage, Table, Trouble},
    rules::Setup,
    words::{self as w, Phrase, ToPhrase},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LobbyModel {
    pub link: Option<String>,
    /// Empty until this device has one.
    pub seats: Vec<Seat>,
    pub setup: Setup,
    pub leads: bool,
    /// Why the player is not in, or what they are waiting for.
    pub news: Phrase,
    pub is_alarming: bool,
    pub offer: Option<Offer>,
}

impl LobbyModel {
    pub fn of(page: &Page) -> Self {
        let Some(device) = page.visit.as_ref().map(|visit| &visit.device) else { return Self::default() };
        let now = page.browser.steady_ms();
        let (room, trouble) = (&device.room, device.trouble(now));
        let seated = room.table().zip(room.seat());
        let setup = room.table().and_then(Table::rules).unwrap_or_default().setup().clone();
        let stage = seated.filter(|_| trouble.is_none()).map(|(table, _)| match table.stage {
            Stage::Lobby(Some(mishap)) => mishap.phrase(),
            Stage::Lobby(None) if !room.leads() => w::HOST_WILL_START.phrase(),
            Stage::Lobby(None) => Phrase::default(),
            Stage::Round(_) => w::FROM_NEXT_ROUND.phrase(),
        });
        let reload = if page.has_update { Offer::Update } else { Offer::Reload };
        Self {
            link: page.room_link(),
            seats: seated.map(|(table, own)| seats(table, &setup, own)).unwrap_or_default(),
            setup,
            leads: room.leads(),
            news: Phrase::sentences([page.remark.clone(), stage.unwrap_or_default()]),
            is_alarming: trouble
                .is_some_and(|it| ![Trouble::Connecting, Trouble::Reconnecting].contains(&it)),
            offer: device.hears_other_build(now).then_some(reload),
        }
    }
}

impl Page {
    /// Once this device is in the room.
    pub fn room_link(&self) -> Option<String> {
        let device = &self.visit.as_ref()?.device;
        let key = device.room.seat().and(device.key())?;
        Some(self.browser.link_to(&Route::Room(Some(key.code())).fragment()))
    }
}

fn seats(table: &Table, setup: &Setup, own: usize) -> Vec<Seat> {
    let players = table.members.len();
    let setup = Setup {
        players: players as u16,
        rivals: setup.snake_count().saturating_sub(players) as u16,
        ..setup.clone()
    };
    let seat = |index: usize| {
        let role = match table.members.get(index) {
            None => w::BOT,
            Some(_) if index == own => w::YOU,
            Some(member) if !member.is_present => w::AWAY,
            Some(_) if index == 0 => w::HOST,
            Some(_) => w::GUEST,
        };
        Seat {
            index,
            name: name(table, index),
            outfit: seats_outfit(&setup, index),
            steered_by: role.phrase(),
        }
    };
    (0..setup.snake_count()).map(seat).collect()
}

fn name(table: &Table, seat: usize) -> Phrase {
    let given = table.members.get(seat).and_then(|member| member.name());
    given.map_or(w::seat_name(seat, table.members.len()).phrase(), |name| name.phrase())
}

/// The one thing that most needs saying, if any.
pub(super) fn remark(device: &Device, now: u64) -> Phrase {
    let room = &device.room;
    let players = room.round().filter(|(round, _)| round.result().is_none()).map(|(round, own)| {
        (0..round.on_show().0.game().setup().players.into()).filter(move |&seat| seat != own)
    });
    let is_playing = players.is_some();
    let absent = players.into_iter().flatten().find(|&seat| room.is_steered_by_bot(seat));
    match room.table() {
        _ if let Some(trouble) = device.trouble(now) => trouble.phrase(),
        _ if is_playing && room.is_coasting() => w::STEER_TO_TAKE_BACK.phrase(),
        Some(table) if let Some(seat) = absent.filter(|_| room.countdown(now) == 0) => {
            w::BOT_STEERS_FOR.fill(&[&name(table, seat)])
        }
        Some(table) if let Some(leader @ 1..) = table.leader().filter(|_| !is_playing) => {
            w::HOST_IS_AWAY.fill(&[&name(table, 0), &name(table, leader)])
        }
        Some(table) if let Some(seat) = newcomer(room, table) => w::HAS_COME.fill(&[&name(table, seat)]),
        _ if room.is_slow() => w::SLOW_LINE.phrase(),
        _ if device.hears_other_build(now) && !is_playing => w::GUEST_DIFFERS.phrase(),
        _ => Phrase::default(),
    }
}

/// One who has come during the round that this device is in.
fn newcomer(room: &Room, table: &Table) -> Option<usize> {
    let players = room.round().and(table.deal())?.players.into();
    (players..table.members.len()).find(|&seat| table.members[seat].is_present)
}
