//! What a room's link holds.

use crate::formats::crc32;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub secret: [u8; 32],
    /// A line of the site's own list, so that no link can name a relay.
    pub relay: u8,
}

impl Key {
    /// The secret begins with the host's id, by which a host who reloads knows the room for their own.
    pub fn new(host: u64, random: [u64; 3]) -> Self {
        let words = [host, random[0], random[1], random[2]].map(u64::to_le_bytes);
        Self { secret: std::array::from_fn(|index| words[index / 8][index % 8]), relay: 0 }
    }

    pub fn is_hosted_by(self, id: u64) -> bool {
        self.secret.starts_with(&id.to_le_bytes())
    }

    pub fn code(self) -> String {
        let mut bytes = [&self.secret[..], &[self.relay]].concat();
        bytes.extend(crc32(&bytes).to_le_bytes());
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// `None` if it was cut or altered.
    pub fn parse(code: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(code).ok()?;
        let (&secret, rest) = bytes.split_first_chunk()?;
        Some(Self { secret, relay: *rest.first()? }).filter(|key| key.code() == code)
    }
}
