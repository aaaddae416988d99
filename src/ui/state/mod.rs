//! The page's state as signals, and the way to send it an event.

mod board;
mod handle;
mod live;
mod publish;
mod words;

pub use self::{
    board::BoardSignals,
    handle::{PageHandle, provide_page, use_page},
    words::{t, tr},
};
