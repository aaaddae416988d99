use crate::{
    grid::Direction,
    store::{Binding, Language, Picture, Settings},
};

#[test]
fn steering_goes_by_a_keys_place_and_the_rest_by_its_letter() {
    let settings = Settings::default();
    assert_eq!(settings.binding("KeyW", "KeyZ"), Some(Binding::Steer(0, Direction::Up)), "AZERTY");
    assert_eq!(settings.binding("KeyR", "KeyP"), Some(Binding::Pause), "Dvorak");
    assert_eq!(settings.binding("KeyS", "KeyR"), Some(Binding::Steer(0, Direction::Down)), "Colemak");
    assert_eq!(settings.binding("ArrowLeft", "ArrowLeft"), Some(Binding::Steer(1, Direction::Left)));
    assert_eq!(settings.binding("KeyZ", "KeyW"), None);
    assert_eq!(settings.binding("ShiftLeft", "ShiftLeft"), None);
}

#[test]
fn binding_a_key_that_is_taken_exchanges_the_two() {
    let mut settings = Settings::default();
    settings.bind(0, "KeyI");
    settings.bind(1, "KeyI");
    assert_eq!(settings.keys[..2], ["KeyA", "KeyI"]);
}

#[test]
fn a_browsers_language_is_served_by_the_nearest() {
    let tags = ["en-GB", "ko", "zh", "zh-Hans-TW", "zh-TW", "zh-Hant-CN", "zh-HK", "kok"];
    let served = tags.map(|tag| Language::serving(tag).map_or("", Language::tag));
    assert_eq!(served, ["en", "ko", "zh-Hans", "zh-Hans", "zh-Hant", "zh-Hant", "zh-Hant", ""]);
}

#[test]
fn a_picture_is_only_ever_png_data() {
    for url in ["https://example.org/a.png", "data:image/svg+xml;base64,AA", "data:image/png;base64,A\")"] {
        assert_eq!(Picture::from_url(url.into()), None, "{url}");
    }
}
