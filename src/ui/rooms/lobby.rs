use crate::{
    app::{
        moving::packed::Qr,
        navigation::Dialog,
        page::Offer,
        rooms::{events::RoomEvent, lobby::LobbyModel},
        together::lineup::Lineup,
    },
    ui::{
        notices::Notices,
        qr_code::QrCode,
        sharing::NameSetting,
        state::{t, tr, use_page},
        together::{MatchChoices, MatchRules, Seats},
        widgets::{Button, ButtonKind, Drawing, Fold, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

/// `#room-link` and `#room-start` are a part of the page's interface.
#[component]
pub fn Lobby() -> impl IntoView {
    let page = use_page();
    let model = page.select(LobbyModel::of);
    let link = Memo::new(move |_| model.read().link.clone());
    let lineup = Memo::new(move |_| Lineup::of_room(&model.read().setup));
    let choose = Callback::new(move |lineup: Lineup| page.send(RoomEvent::Choose(lineup.setup().clone())));
    let has_played = untrack(|| page.with(|page| page.session.is_in_room()));
    let offer =
        move || model.read().offer.map(|it| view! { <Button label=t(it) on_press=move || page.send(it) /> });

    view! {
        <div class="lobby">
            <header>
                <Button
                    label=w::LEAVE_ROOM
                    icon=Glyph::Back
                    icon_only=true
                    on_press=move || page.send(Offer::LeaveRoom)
                />
                <h2>{t(w::ROOM)}</h2>
                <Button label=w::MENU icon=Glyph::Menu on_press=move || page.show(Dialog::Menu) />
            </header>
            <Show when=move || page.with(|page| page.dialog().is_none())>
                <Notices />
            </Show>
            <Show when=move || link.read().is_none()>
                <Drawing name="door-together" />
            </Show>
            <p class="news" role=move || if model.read().is_alarming { "alert" } else { "status" }>
                <LiveText text=move || tr(model.read().news.clone()) />
            </p>
            {offer}
            {move || link.get().map(|link| view! { <Invitation link /> })}
            <Show when=move || link.read().is_some()>
                <div class="lineup">
                    <Seats seats=Signal::derive(move || model.read().seats.clone()) />
                    <NameSetting />
                    <MatchRules lineup />
                    <Show when=move || model.read().leads>
                        <Fold label=w::CHANGE_SEATS starts_open=has_played>
                            <MatchChoices lineup on_change=choose />
                        </Fold>
                        <Button
                            attr:id="room-start"
                            label=w::START_MATCH
                            icon=Glyph::Play
                            kind=ButtonKind::Primary
                            on_press=move || page.send(RoomEvent::Start)
                        />
                    </Show>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Invitation(link: String) -> impl IntoView {
    let page = use_page();
    view! {
        <div class="invitation">
            <h3>{t(w::SCAN_TO_JOIN)}</h3>
            {Qr::of(&link).map(|code| view! { <QrCode code /> })}
            <div class="row">
                <a id="room-link" class="address" href=link.clone() target="_blank" translate="no">
                    {link.clone()}
                </a>
                <Button
                    label=w::COPY_THE_LINK
                    icon=Glyph::Copy
                    on_press=move || page.send(RoomEvent::CopyLink)
                />
            </div>
        </div>
    }
}
