//! Packs numbers and text as tightly as a QR code needs. Frozen with the move link's version.
//!
//! Each method writes its value, or else reads into it. So one function describes a layout for both directions.

use super::{
    coder::{Coder, Decoder, Encoder, Odds},
    model::TextModel,
    wrapping::{RunError, unwrap_scanned, wrap_for_scanning},
};
use indexmap::{IndexMap, IndexSet};
use std::cmp::Ordering;

/// Of items and bytes of text together. A few bytes of code could otherwise ask for any number.
const MOST_UNPACKED: usize = 400_000;
/// So many of a number's leading bits are learnt. The rest are as good as random.
const LEARNT_BITS: u32 = 3;

pub(crate) struct Packer {
    side: Side,
    /// For each sort of number, by its name and by what has been coded of it so far.
    odds: IndexMap<(&'static str, u32, u64), Odds>,
    text: TextModel,
    /// A line that has been seen is coded by its place here.
    lines: IndexSet<String>,
    room: usize,
    is_damaged: bool,
}

enum Side {
    Writing(Encoder),
    Reading(Decoder),
}

impl Packer {
    /// Both directions must be given the same `common` lines.
    pub fn pack(common: &str, layout: impl FnOnce(&mut Self)) -> Option<String> {
        let mut packer = Self::new(Side::Writing(Encoder::new()), common);
        layout(&mut packer);
        let (Side::Writing(encoder), false) = (packer.side, packer.is_damaged) else { return None };
        let mut bytes = Vec::new();
        encoder.write_to(&mut bytes);
        Some(wrap_for_scanning(&bytes))
    }

    pub fn unpack(code: &str, common: &str, layout: impl FnOnce(&mut Self)) -> Result<(), RunError> {
        let mut packer = Self::new(Side::Reading(Decoder::new(unwrap_scanned(code)?)), common);
        layout(&mut packer);
        let is_whole = matches!(packer.side, Side::Reading(decoder) if decoder.position() == Ordering::Equal);
        if is_whole && !packer.is_damaged { Ok(()) } else { Err(RunError::Damaged) }
    }

    fn new(side: Side, common: &str) -> Self {
        let mut text = TextModel::new();
        let mut unused = Encoder::new();
        common.bytes().for_each(|byte| _ = text.code(&mut unused, byte));
        let lines = common.lines().map(String::from).collect();
        Self { side, odds: IndexMap::new(), text, lines, room: MOST_UNPACKED, is_damaged: false }
    }

    pub fn flag(&mut self, sort: &'static str, flag: &mut bool) {
        *flag = self.bit(*flag, (sort, 0, 0));
    }

    /// Its count of bits, and then those after the first.
    pub fn number<N: Copy + TryInto<u64> + TryFrom<u64>>(&mut self, sort: &'static str, number: &mut N) {
        let value = (*number).try_into().unwrap_or_default();
        let mut width = 0;
        while width < u64::BITS && self.bit(value >> width > 0, (sort, width, 0)) {
            width += 1;
        }
        let mut read = u64::from(width > 0);
        for place in (0..width.saturating_sub(1)).rev() {
            let context = if width - place <= LEARNT_BITS { (sort, width, read) } else { ("", 0, 0) };
            read = read << 1 | u64::from(self.bit(value >> place & 1 == 1, context));
        }
        match N::try_from(read) {
            Ok(read) => *number = read,
            Err(_) => self.refuse(),
        }
    }

    /// A number that is no less than `last`, which it then becomes.
    pub fn rising(&mut self, sort: &'static str, number: &mut u32, last: &mut u32) {
        let mut gap = number.wrapping_sub(*last);
        self.number(sort, &mut gap);
        *last = last.wrapping_add(gap);
        *number = *last;
    }

    pub fn option<T: Default>(
        &mut self,
        sort: &'static str,
        option: &mut Option<T>,
        pack: impl FnOnce(&mut Self, &mut T),
    ) {
        if self.bit(option.is_some(), (sort, 0, 0)) {
            pack(self, option.get_or_insert_default());
        } else {
            *option = None;
        }
    }

    pub fn list<T: Default>(
        &mut self,
        most: usize,
        list: &mut Vec<T>,
        mut pack: impl FnMut(&mut Self, &mut T),
    ) {
        let length = self.length("items", list.len());
        if length > most {
            return self.refuse();
        }
        list.resize_with(length, T::default);
        list.iter_mut().for_each(|item| pack(self, item));
    }

    pub fn text(&mut self, sort: &'static str, text: &mut String) {
        let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
        let count = self.length(sort, lines.len());
        lines.resize(count, String::new());
        lines.iter_mut().for_each(|line| self.line(line));
        *text = lines.join("\n");
    }

    pub fn refuse(&mut self) {
        (self.is_damaged, self.room) = (true, 0);
    }

    fn line(&mut self, line: &mut String) {
        let mut place = self.lines.get_index_of(line.as_str());
        self.option("is known", &mut place, |packer, place| packer.number("line", place));
        if let Some(place) = place {
            let known = self.lines.get_index(place).cloned().unwrap_or_default();
            *line = if self.take_room(known.len()) { known } else { String::new() };
            return;
        }
        let mut bytes = std::mem::take(line).into_bytes();
        bytes.resize(self.length("bytes", bytes.len()), 0);
        bytes.iter_mut().for_each(|byte| *byte = self.text.code(self.side.coder(), *byte));
        *line = String::from_utf8_lossy(&bytes).into_owned();
        self.lines.insert(line.clone());
    }

    fn length(&mut self, sort: &'static str, mut length: usize) -> usize {
        self.number(sort, &mut length);
        if self.take_room(length) { length } else { 0 }
    }

    fn take_room(&mut self, wanted: usize) -> bool {
        match self.room.checked_sub(wanted) {
            Some(room) => self.room = room,
            None => self.refuse(),
        }
        !self.is_damaged
    }

    fn bit(&mut self, bit: bool, context: (&'static str, u32, u64)) -> bool {
        self.side.coder().code(bit, self.odds.entry(context).or_insert(Odds::EVEN))
    }
}

impl Side {
    fn coder(&mut self) -> &mut dyn Coder {
        match self {
            Self::Writing(encoder) => encoder,
            Self::Reading(decoder) => decoder,
        }
    }
}
