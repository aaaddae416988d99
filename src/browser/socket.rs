//! A room's WebSocket, and its timer.

use crate::room::{Order, Report};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

/// A frame that is any larger is not from a room, and is not read.
const LARGEST_FRAME: u32 = 1 << 20;

#[derive(Default)]
pub struct Socket {
    open: Option<(WebSocket, [EventListener; 3])>,
    alarm: Option<Timeout>,
}

impl Socket {
    /// A socket that can't be opened reports nothing, and is given up on like a silent one.
    pub fn obey(&mut self, order: Order, report: impl Fn(Report) + Copy + 'static) {
        match order {
            Order::Open(address) => {
                self.close();
                self.open = open(&address, report);
            }
            Order::Send(bytes) => {
                self.open.iter().for_each(|(socket, _)| _ = socket.send_with_u8_array(&bytes))
            }
            Order::Close => self.close(),
            Order::WakeIn(ms) => self.alarm = Some(Timeout::new(ms, move || report(Report::Woken))),
        }
    }

    fn close(&mut self) {
        self.open.take().into_iter().for_each(|(socket, _)| _ = socket.close());
    }
}

fn open(address: &str, report: impl Fn(Report) + Copy + 'static) -> Option<(WebSocket, [EventListener; 3])> {
    let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let listeners = [
        EventListener::new(&socket, "open", move |_| report(Report::Opened)),
        EventListener::new(&socket, "message", move |event| {
            report(bytes(event).map_or(Report::Closed, Report::Received))
        }),
        EventListener::new(&socket, "close", move |_| report(Report::Closed)),
    ];
    Some((socket, listeners))
}

fn bytes(event: &Event) -> Option<Vec<u8>> {
    let buffer: ArrayBuffer = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    (buffer.byte_length() <= LARGEST_FRAME).then(|| Uint8Array::new(&buffer).to_vec())
}
