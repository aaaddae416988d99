use crc::{CRC_32_ISO_HDLC, Crc};

/// CRC-32 in eight hex digits. It catches accidents, not forgers.
pub(crate) fn checksum(text: &str) -> String {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}
