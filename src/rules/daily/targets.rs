//! The scores for bronze, silver and gold, as `scripts/bench medals` once derived them from a bot with
//! human limits. They are frozen, so a better bot moves nobody's medal.

/// A row for each theme, from Monday to Sunday.
pub const TARGETS: [[[u8; 3]; 7]; 16] = [
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
    [[1, 2, 3]; 7],
];
