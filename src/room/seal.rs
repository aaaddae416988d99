//! Messages that the relay can't read, forge or replay.
//!
//! Each visit of a page draws a random name, and numbers its messages. A sender is believed once it has named this
//! visit, which no recording can do, and from then on only while its numbers rise.

use super::key::Key;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};
use serde::{Deserialize, Serialize};

/// A visit is named in messages for this long after it was last heard.
const NAMED_FOR_MS: u64 = 5000;
/// No sender is forgotten, or it could be replayed. Each reload in the room adds one.
const MOST_SENDERS: usize = 1000;
const MOST_NAMED: usize = 12;

/// Frozen, so that any two builds can tell that they differ.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    build: u32,
    /// The low halves of the visits that the sender hears.
    hears: Vec<u32>,
    body: &'a [u8],
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Opened {
    /// This visit's own message of that number.
    Echo(u32),
    /// From a sender who has yet to hear this visit.
    Stranger,
    OtherBuild,
    Body(Vec<u8>),
}

pub(super) struct Seal {
    cipher: ChaCha20Poly1305,
    visit: u64,
    build: u32,
    sent: u32,
    /// Each visit that is believed, this one too, and its last number.
    senders: Vec<(u64, u32)>,
    /// The visits that were heard lately, and when.
    heard: Vec<(u32, u64)>,
}

impl Seal {
    pub fn new(key: Key, visit: u64, build: u32) -> Self {
        let cipher = ChaCha20Poly1305::new(&key.secret.into());
        Self { cipher, visit, build, sent: 0, senders: vec![(visit, 0)], heard: Vec::new() }
    }

    /// It follows from the secret, and gives nothing of it away. No message has the number 0.
    pub fn topic(&self) -> String {
        let tag = self.cipher.encrypt(&[0; 12].into(), &[][..]).expect("nothing is not too long");
        format!("snake/{}", data_encoding::HEXLOWER.encode(&tag[..8]))
    }

    /// The message's number, and its bytes.
    pub fn close(&mut self, body: &[u8], now: u64) -> (u32, Vec<u8>) {
        self.sent += 1;
        self.heard.retain(|&(_, at)| now < at + NAMED_FOR_MS);
        let hears = self.heard.iter().map(|&(visit, _)| visit).collect();
        let plain =
            postcard::to_allocvec(&Envelope { build: self.build, hears, body }).expect("it has lengths");
        let mut nonce = [0; 12];
        nonce[..8].copy_from_slice(&self.visit.to_le_bytes());
        nonce[8..].copy_from_slice(&self.sent.to_le_bytes());
        let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).expect("a message is short");
        (self.sent, [&nonce[..], &sealed].concat())
    }

    /// `None` for a forgery, a repeat, or a message that a later one has overtaken.
    pub fn open(&mut self, message: &[u8], now: u64) -> Option<Opened> {
        let (&nonce, sealed) = message.split_first_chunk::<12>()?;
        let (visit, number) =
            (u64::from_le_bytes(*nonce.first_chunk()?), u32::from_le_bytes(*nonce.last_chunk()?));
        let known = self.senders.iter().position(|&(sender, _)| sender == visit);
        if known.is_some_and(|known| number <= self.senders[known].1) {
            return None;
        }
        let plain = self.cipher.decrypt(&nonce.into(), sealed).ok()?;
        let Envelope { build, hears, body } = postcard::from_bytes(&plain).ok()?;
        if visit != self.visit {
            self.heard.retain(|&(other, _)| other != visit as u32);
            self.heard.insert(0, (visit as u32, now));
            self.heard.truncate(MOST_NAMED);
        }
        match known {
            Some(known) => self.senders[known].1 = number,
            None if hears.contains(&(self.visit as u32)) && self.senders.len() < MOST_SENDERS => {
                self.senders.push((visit, number))
            }
            None => return Some(Opened::Stranger),
        }
        Some(match () {
            _ if visit == self.visit => Opened::Echo(number),
            _ if build != self.build => Opened::OtherBuild,
            _ => Opened::Body(body.into()),
        })
    }
}
