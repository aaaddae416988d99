/// CRC-32 in eight hex digits. It catches accidents, not forgers. Worked bit by bit, because a
/// table would be a larger download than the time it saves is worth.
pub(crate) fn checksum(text: &str) -> String {
    let shift = |crc: u32, _| crc >> 1 ^ 0xedb8_8320 & (crc & 1).wrapping_neg();
    let crc = text.bytes().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    format!("{:08x}", !crc)
}

#[test]
fn matches_the_standard_check_value() {
    assert_eq!(checksum("123456789"), "cbf43926");
}
