//! A description as one short word, for the links of levels.

use super::{
    coder::{Decoder, Encoder},
    model::TextModel,
    wrapping::{RunError, read_number, unwrap, wrap, write_number},
};
use crate::rules::description;

pub(super) fn pack(text: &str) -> String {
    let (mut encoder, mut model) = (Encoder::new(), TextModel::new());
    for byte in text.bytes() {
        model.code(&mut encoder, byte);
    }
    let mut bytes = Vec::new();
    write_number(&mut bytes, text.len() as u64);
    encoder.write_to(&mut bytes);
    wrap(&bytes)
}

pub(super) fn unpack(code: &str) -> Result<String, RunError> {
    let bytes = unwrap(code)?;
    let mut rest = &bytes[..];
    let length = read_number(&mut rest).filter(|&length| length <= description::MAX_BYTES as u64);
    let (mut decoder, mut model) = (Decoder::new(rest.to_vec()), TextModel::new());
    let text = (0..length.ok_or(RunError::Damaged)?).map(|_| model.code(&mut decoder, 0)).collect();
    String::from_utf8(text).map_err(|_| RunError::Damaged)
}
