/// CRC-32 in eight hex digits. It catches accidents, not forgers.
pub(crate) fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
