use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

use super::{create, window};
use crate::store::Picture;

/// Sharp on a large cell, and small enough to store.
const SIDE: u32 = 144;
const MAX_FILE_BYTES: f64 = 64.0 * 1024.0 * 1024.0;

/// The middle of a photo, scaled down and cut round. The browser turns it upright as it decodes.
pub async fn round_thumbnail(file: &File) -> Option<Picture> {
    if file.size() > MAX_FILE_BYTES {
        return None;
    }
    let photo: ImageBitmap =
        JsFuture::from(window().create_image_bitmap_with_blob(file).ok()?).await.ok()?.unchecked_into();
    let canvas: HtmlCanvasElement = create("canvas")?;
    canvas.set_width(SIDE);
    canvas.set_height(SIDE);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;

    let middle = f64::from(SIDE) / 2.0;
    context.arc(middle, middle, middle, 0.0, std::f64::consts::TAU).ok()?;
    context.clip();
    let scale = f64::from(SIDE) / f64::from(photo.width().min(photo.height()));
    let (width, height) = (f64::from(photo.width()) * scale, f64::from(photo.height()) * scale);
    let (left, top) = (middle - width / 2.0, middle - height / 2.0);
    let drawn = context.draw_image_with_image_bitmap_and_dw_and_dh(&photo, left, top, width, height);
    photo.close();
    drawn.ok()?;
    Picture::from_url(canvas.to_data_url().ok()?)
}
