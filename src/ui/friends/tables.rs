use super::paste::PasteField;
use crate::{
    app::{
        friends::{
            FriendsEvent,
            tables::{Figure, Row, Tables},
        },
        page::Page,
    },
    browser::clock::date_in_words,
    rules::daily::Day,
    ui::{
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Glyph, Icon, LiveText},
    },
    words as w,
};
use leptos::{either::EitherOf3, prelude::*};

#[component]
pub fn Friends(today: Day) -> impl IntoView {
    let page = use_page();
    // It opens on the day that is being played, which a friend's link may have led to.
    let played = |page: &Page| page.session.identity.day().or(page.daily_puzzle.map(|puzzle| puzzle.day()));
    let day = RwSignal::new(untrack(|| page.with(played)).unwrap_or(today));
    let tables = page.select(move |page| Tables::of(page, day.get()));
    let last_day =
        page.select(move |page| page.friends.iter().map(|result| result.day).fold(today, Day::max));
    let rows = move |of: fn(&Tables) -> Vec<Row>| {
        Signal::derive(move || tables.read().iter().flat_map(of).collect())
    };
    let ghosts = move || tables.read().iter().flat_map(Tables::ghosts).collect::<Vec<_>>();
    let date = move |day: Day| {
        date_in_words(day, page.with(Page::language).tag(), &[("month", "short"), ("day", "numeric")])
    };
    let days_name = Signal::derive(move || if day.get() == today { tr(w::TODAY) } else { date(day.get()) });
    let weeks_name = Signal::derive(move || tr(w::WEEK_OF.fill(&[&date(day.get().monday())])));

    view! {
        <section class="friends" aria-label=t(w::FRIENDS)>
            <div class="month">
                <h3>{t(w::FRIENDS)}</h3>
                <Show when=move || tables.read().is_some()>
                    <div class="row">
                        <Button
                            label=w::DAY_BEFORE
                            icon=Glyph::Left
                            icon_only=true
                            on_press=move || day.set(day.get().before(1))
                        />
                        <Button
                            label=w::DAY_AFTER
                            icon=Glyph::Right
                            icon_only=true
                            disabled=move || { day.get() >= last_day.get() }
                            on_press=move || day.set(day.get().after(1))
                        />
                    </div>
                </Show>
            </div>
            <Show
                when=move || tables.read().is_some()
                fallback=|| view! { <p class="help">{t(w::NO_FRIENDS_YET)}</p> }
            >
                <Table title=days_name rows=rows(Tables::of_day) />
                <Show when=move || { ghosts().len() > 1 }>
                    <Button
                        label=w::RACE_THEM_ALL
                        icon=Glyph::Flag
                        on_press=move || page.send(FriendsEvent::Race(ghosts()))
                    />
                </Show>
                <Table title=weeks_name rows=rows(Tables::of_week) can_remove=true />
                <p class="help">{t(w::AS_THEY_SAID)}</p>
            </Show>
            <PasteField label=w::PASTE_CHAT />
        </section>
    }
}

#[component]
fn Table(title: Signal<String>, rows: Signal<Vec<Row>>, #[prop(optional)] can_remove: bool) -> impl IntoView {
    view! {
        <table aria-label=title>
            <thead>
                <tr>
                    <th scope="col" aria-live="polite">
                        <LiveText text=title />
                    </th>
                    <th scope="col">{t(w::RUN)}</th>
                    <th scope="col">{t(w::PUZZLE)}</th>
                </tr>
            </thead>
            <tbody>
                {move || {
                    rows.get().into_iter().map(|row| view! { <TableRow row can_remove /> }).collect_view()
                }} <Show when=move || rows.read().is_empty()>
                    <tr>
                        <td colspan="3" class="help">
                            {t(w::NOBODY_YET)}
                        </td>
                    </tr>
                </Show>
            </tbody>
        </table>
    }
}

#[component]
fn TableRow(row: Row, can_remove: bool) -> impl IntoView {
    let page = use_page();
    let Row { name, is_you, cells } = row;
    let has_own_name = is_you && page.with(Page::name).is_some();
    let remove = (can_remove && !is_you).then(|| {
        let name = name.clone();
        view! {
            <Button
                label=t(w::REMOVE_FRIEND.fill(&[&name]))
                icon=Glyph::Bin
                icon_only=true
                kind=ButtonKind::Plain
                on_press=move || page.send(FriendsEvent::Remove(name.clone()))
            />
        }
    });
    view! {
        <tr class:is-you=is_you>
            <th scope="row">
                <div>
                    <span translate="no">
                        {t(name)}
                        {has_own_name
                            .then(|| {
                                view! {
                                    " "
                                    <small>{t(w::THATS_YOU)}</small>
                                }
                            })}
                    </span>
                    {remove}
                </div>
            </th>
            {cells
                .map(|figure| {
                    view! {
                        <td>
                            <Cell figure />
                        </td>
                    }
                })}
        </tr>
    }
}

#[component]
fn Cell(figure: Option<Figure>) -> impl IntoView {
    let page = use_page();
    let Some(Figure { figure, remark, leads, to_race }) = figure else {
        return EitherOf3::A(view! {
            <span role="img" aria-label=t(w::NOT_PLAYED)>
                "–"
            </span>
        });
    };
    let contents = view! {
        <b>
            {leads
                .then(|| {
                    view! {
                        <span role="img" aria-label=t(w::LEADS)>
                            <Icon glyph=Glyph::Records />
                        </span>
                    }
                })} {t(figure)}
        </b>
        " "
        <small>{t(remark)}</small>
    };
    match to_race {
        Some(result) => EitherOf3::B(view! {
            <button
                title=t(w::PLAY_AGAINST.fill(&[&result.name]))
                on:click=move |_| page.send(FriendsEvent::Race(vec![result.clone()]))
            >
                {contents}
            </button>
        }),
        None => EitherOf3::C(view! { <div>{contents}</div> }),
    }
}
