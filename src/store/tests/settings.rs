//! Settings and pictures.

use strum::VariantArray;

use super::{MemoryStorage, document};
use crate::store::{Binding, BoundKey, Language, Picture, Settings, Storage, Subject, Theme};

#[test]
fn only_what_differs_from_the_default_has_a_row() {
    let storage = MemoryStorage::default();
    storage.open().change_settings(|settings| settings.muted = true);
    storage.open().change_settings(|settings| settings.volume = 5);
    assert_eq!(storage.get("snake:options"), Some(document("options", "volume\t5\nmuted\ttrue\n")));
    storage.open().change_settings(|settings| *settings = Settings::default());
    assert_eq!(storage.get("snake:options"), Some(document("options", "")));
}

#[test]
fn every_theme_language_and_binding_reads_back() {
    let storage = MemoryStorage::default();
    for (&theme, &language) in Theme::VARIANTS.iter().zip(Language::VARIANTS.iter().cycle()) {
        let key = |(binding, number): (Binding, u8)| {
            (binding, BoundKey { place: (number > 0).then(|| format!("Digit{number}")), sign: "\\".into() })
        };
        let keys = Binding::ALL.into_iter().zip(0..).map(key).collect();
        let chosen = Settings { theme, language, keys, ..Settings::default() };
        storage.open().change_settings(|settings| *settings = chosen.clone());
        assert_eq!(storage.open().settings(), chosen);
        assert!(chosen.keys.into_keys().eq(Binding::ALL));
    }
}

#[test]
fn a_picture_can_be_removed() {
    let storage = MemoryStorage::default();
    let picture = Picture::from_url("data:image/png;base64,AA".into());
    storage.open().set_picture(Subject::Head, picture.as_ref()).unwrap();
    assert_eq!(Subject::ALL.map(|subject| storage.open().picture(subject)), [picture, None]);
    storage.open().set_picture(Subject::Head, None).unwrap();
    assert_eq!(storage.items(), []);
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
