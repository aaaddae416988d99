use super::features::create;
use crate::{app::settings::PictureError, store::Picture};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

/// Sharp on a large cell, and small enough to store.
const SIDE: u32 = 144;
const MAX_FILE_BYTES: f64 = 64.0 * 1024.0 * 1024.0;
const MAX_PIXELS: u64 = 120_000_000;

/// The middle of a photo or a drawing, scaled down and cut round. The browser turns it upright.
pub async fn round_thumbnail(file: &File) -> Result<Picture, PictureError> {
    if file.size() > MAX_FILE_BYTES {
        return Err(PictureError::TooLarge);
    }
    let image = load(file).await.ok_or(PictureError::Unreadable)?;
    // An image knows its size once it has loaded, and isn't decoded until it is drawn.
    if u64::from(image.natural_width()) * u64::from(image.natural_height()) > MAX_PIXELS {
        return Err(PictureError::TooLarge);
    }
    crop(&image).ok_or(PictureError::Unreadable)
}

async fn load(file: &File) -> Option<HtmlImageElement> {
    let (image, url) = (HtmlImageElement::new().ok()?, Url::create_object_url_with_blob(file).ok()?);
    let loading = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&url);
    let loaded = JsFuture::from(loading).await;
    Url::revoke_object_url(&url).ok()?;
    loaded.ok().map(|_| image)
}

fn crop(image: &HtmlImageElement) -> Option<Picture> {
    let canvas: HtmlCanvasElement = create("canvas")?;
    canvas.set_width(SIDE);
    canvas.set_height(SIDE);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;

    let middle = f64::from(SIDE) / 2.0;
    context.arc(middle, middle, middle, 0.0, std::f64::consts::TAU).ok()?;
    context.clip();
    // A drawing may have no size of its own.
    let [width, height] = [image.natural_width(), image.natural_height()].map(|side| f64::from(side.max(1)));
    let scale = f64::from(SIDE) / width.min(height);
    let (width, height) = (width * scale, height * scale);
    let (left, top) = (middle - width / 2.0, middle - height / 2.0);
    context.draw_image_with_html_image_element_and_dw_and_dh(image, left, top, width, height).ok()?;
    Picture::from_url(canvas.to_data_url().ok()?)
}
