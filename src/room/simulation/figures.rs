/// How the rounds of a room have gone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Figures {
    /// With a result on some device.
    pub rounds: usize,
    pub steps: usize,
    /// One for each device that showed one.
    pub results: usize,
    /// Those that were not what an earlier device had shown.
    pub disagreements: usize,
    pub called_off: usize,
    pub mishaps: usize,
    pub corrections: usize,
    pub steps_corrected: usize,
    pub turns: usize,
    /// Those that did not count on the step that they were made for.
    pub turns_moved: usize,
    pub messages_sent: usize,
    pub bytes_sent: usize,
    pub bytes_received: usize,
}
