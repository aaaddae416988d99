//! Who can be heard. A relay sends each message back to its sender too, and that echo is how a device tells
//! "they have gone" from "I am cut off".

use super::message::Status;

/// Three guests, and a few who are being turned away.
const MOST_PEERS: usize = 8;
const LONGEST_LAG_MS: u64 = 2000;

#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// A device speaks at least this often.
    pub beat_ms: u64,
    /// Without an echo for this long, it is out of touch.
    pub touch_ms: u64,
    /// The others give up on it after this. That is longer, so nobody is given up on without knowing.
    pub patience_ms: u64,
}

impl Pace {
    pub const IN_PLAY: Self = Self { beat_ms: 150, touch_ms: 1000, patience_ms: 1800 };
    /// This leaves room for a hidden tab, whose timers fire once a second.
    pub const AT_REST: Self = Self { beat_ms: 400, touch_ms: 2500, patience_ms: 4000 };
}

#[derive(Default)]
pub(super) struct Contacts {
    /// The last word from each, and when it came.
    peers: Vec<(Status, u64)>,
    /// When the last message that has come back was sent. All that the relay had by then has been heard.
    echoed: u64,
    in_touch_since: Option<u64>,
    pub lag_ms: u64,
}

impl Contacts {
    pub fn is_in_touch(&self) -> bool {
        self.in_touch_since.is_some()
    }

    pub fn check_touch(&mut self, pace: Pace, now: u64) {
        if now > self.echoed + pace.touch_ms {
            self.in_touch_since = None;
            self.peers.clear();
        }
    }

    pub fn note_echo(&mut self, sent: u64, now: u64) {
        let lag_ms = (now - sent).min(LONGEST_LAG_MS);
        self.lag_ms = if self.is_in_touch() { (3 * self.lag_ms + lag_ms) / 4 } else { lag_ms };
        self.echoed = sent;
        self.in_touch_since.get_or_insert(now);
    }

    pub fn note(&mut self, status: Status, now: u64) {
        self.peers.retain(|(peer, _)| peer.id != status.id);
        self.peers.insert(0, (status, now));
        self.peers.truncate(MOST_PEERS);
    }

    /// For how long after `since` this device is known to have heard all that was said.
    pub fn listened_ms(&self, since: u64) -> u64 {
        self.in_touch_since.map_or(0, |in_touch| self.echoed.saturating_sub(in_touch.max(since)))
    }

    /// Those who have not been given up on.
    pub fn heard(&self, pace: Pace) -> impl Iterator<Item = &Status> {
        self.peers
            .iter()
            .filter(move |&&(_, at)| self.listened_ms(at) <= pace.patience_ms)
            .map(|(peer, _)| peer)
    }

    pub fn last_from(&self, id: u64, pace: Pace) -> Option<&Status> {
        self.heard(pace).find(|peer| peer.id == id)
    }

    pub fn silence_ms(&self, id: u64) -> u64 {
        self.listened_ms(self.peers.iter().find(|(peer, _)| peer.id == id).map_or(0, |&(_, at)| at))
    }
}
