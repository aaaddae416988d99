use crc::{CRC_32_ISO_HDLC, Crc};

/// It catches accidents, not forgers.
pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// The same, in eight hex digits.
pub(crate) fn checksum(text: &str) -> String {
    format!("{:08x}", crc32(text.as_bytes()))
}
