//! A binary arithmetic coder: a bit that was expected costs a small fraction of a bit to store.

/// How likely the next bit is to be set, learnt from the bits before it.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    /// Out of 65,536.
    set: u16,
    seen: u8,
}

impl Odds {
    pub const EVEN: Self = Self { set: 1 << 15, seen: 0 };
    /// About how many recent bits the odds follow.
    const MEMORY: u8 = 120;

    fn learn(&mut self, bit: bool) {
        let error = if bit { i32::from(u16::MAX) } else { 1 } - i32::from(self.set);
        self.set = (i32::from(self.set) + error / (i32::from(self.seen) + 2)) as u16;
        self.seen = (self.seen + 1).min(Self::MEMORY);
    }
}

/// One side of the coder. A model that is written against this serves both, so they can't drift.
pub(super) trait Coder {
    /// Writes `bit` and returns it, or ignores it and returns the bit read.
    fn code(&mut self, bit: bool, odds: &mut Odds) -> bool;
}

/// The numbers that the bits so far still allow.
#[derive(Clone, Copy)]
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a set bit.
    fn split(self, odds: Odds) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds.set)) >> 16) as u32
    }

    fn narrow(&mut self, bit: bool, odds: &mut Odds) {
        let split = self.split(*odds);
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        odds.learn(bit);
    }

    /// Shifts out the first byte once both ends agree on it.
    fn settle(&mut self) -> Option<u8> {
        let byte = (self.low >> 24) as u8;
        (byte == (self.high >> 24) as u8).then(|| {
            *self = Self { low: self.low << 8, high: self.high << 8 | 0xff };
            byte
        })
    }
}

pub(super) struct Encoder {
    range: Range,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Self {
        Self { range: Range::WHOLE, bytes: Vec::new() }
    }

    /// Appends the code for the bits so far. More bits may follow.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.bytes);
        out.extend_from_slice(&self.range.low.to_be_bytes());
    }
}

impl Coder for Encoder {
    fn code(&mut self, bit: bool, odds: &mut Odds) -> bool {
        self.range.narrow(bit, odds);
        while let Some(byte) = self.range.settle() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub(super) struct Decoder {
    range: Range,
    bytes: Vec<u8>,
    read: usize,
    window: u32,
}

impl Decoder {
    pub fn new(bytes: Vec<u8>) -> Self {
        let mut decoder = Self { range: Range::WHOLE, bytes, read: 0, window: 0 };
        (0..4).for_each(|_| decoder.pull());
        decoder
    }

    /// How the bytes read compare with the bytes there are: equal when a whole code has been read.
    pub fn position(&self) -> std::cmp::Ordering {
        self.read.cmp(&self.bytes.len())
    }

    fn pull(&mut self) {
        self.window = self.window << 8 | u32::from(self.bytes.get(self.read).copied().unwrap_or(0));
        self.read += 1;
    }
}

impl Coder for Decoder {
    fn code(&mut self, _: bool, odds: &mut Odds) -> bool {
        let bit = self.window <= self.range.split(*odds);
        self.range.narrow(bit, odds);
        while self.range.settle().is_some() {
            self.pull();
        }
        bit
    }
}
