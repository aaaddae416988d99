//! Progress that goes to another device in a link, and into an installed app.

use super::{
    friends::{puzzle_message, run_message, tables},
    tab::{CLASSIC, DAY_MS, NOON, TODAY, Tab, setup},
};
use crate::{
    app::{
        daily::today::Month,
        friends::FriendsEvent,
        games::{GamesEvent, catalogue::Card},
        journey::levels,
        moving::packed::Qr,
        navigation::{Dialog, Navigate},
        page::{Offer, Outside},
        records::RecordsEvent,
        settings::SettingsEvent,
    },
    formats::{LinkError, Route, RunError},
    rules::daily::{DailyPuzzle, Day, Series},
    session::Action,
    store::{FirstWin, Outfit, Solved, Theme, memory::MemoryStorage},
};

/// Players may keep a link like this, so it is never regenerated.
const FROZEN_LINK: &str = include_str!("../../../tests/frozen/move-v1.txt");

fn link(tab: &mut Tab) -> String {
    tab.show(Dialog::Move);
    tab.move_link().unwrap().replace("https://example.org/", "")
}

fn clean_profile(unix_ms: u64) -> Tab {
    Tab { unix_ms, ..Tab::on(&MemoryStorage::default()) }
}

/// Every daily for a year, every star, every card, and three friends who play every day.
fn a_years_progress() -> Tab {
    let mut tab = Tab::named("Mia");
    let mut friends = ["Tom", "Zoë", "Grandma"].map(Tab::named);
    for days in 0..365 {
        // The same in every run, and as hard to foresee as real play.
        let chance = |range: u32| (super::tab::random() >> 33) as u32 % range;
        tab.unix_ms = NOON + u64::from(days) * DAY_MS;
        let (now, day) = (tab.now(), TODAY.after(days));
        let moves = DailyPuzzle::on(day).unwrap().rules().setup().par.map_or(0, u32::from) + chance(4) * 2;
        let first = FirstWin {
            date: tab.unix_ms,
            hints: chance(6).saturating_sub(3) as u16,
            moves,
            code: String::new(),
        };
        tab.store.add_solved(Solved { day, first, best: moves, on_the_day: true }, now);
        tab.try_daily(60 + chance(400));
        for friend in friends.iter_mut().filter(|_| days >= 365 - 28) {
            friend.unix_ms = tab.unix_ms;
            let run = run_message(friend, &[20 + chance(100), 60 + chance(300)][chance(2) as usize..]);
            tab.send(FriendsEvent::Pasted(run + "\n" + &puzzle_message(friend, chance(4) == 0)));
        }
    }
    levels().iter().for_each(|level| tab.win_level(level.id));
    for card in Card::offered() {
        tab.send(GamesEvent::Pick(card));
        (0..100).for_each(|_| tab.step_well());
        tab.act(Action::Pause);
    }
    tab.send(SettingsEvent::change(|settings| {
        (settings.outfit, settings.theme) = (Outfit::Crown, Theme::Night)
    }));
    tab
}

/// All that a player would miss.
fn what_shows(tab: &mut Tab) -> String {
    let today = tab.now().today;
    let months = std::iter::successors(Some(Month::of(TODAY)), |month| Some(month.next())).take(13);
    let calendar: Vec<_> =
        months.flat_map(|month| Series::ALL.map(|it| month.days(it, &tab.records, today))).collect();
    let mut bests = tab.tables();
    bests.retain(|table| !table.starts_with("Daily"));
    bests.sort();
    let stars: Vec<_> =
        levels().iter().map(|it| (tab.progress.stars(it.id), tab.progress.is_unaided(it.id))).collect();
    let friends: Vec<_> = (0..28).map(|days| tables(tab, today.before(days))).collect();
    let looks = (tab.settings.outfit, tab.settings.theme, tab.name());
    format!("{:#?}", (tab.today(), tab.records.totals(), calendar, bests, stars, friends, looks))
}

#[test]
fn a_years_progress_fits_a_code_and_moves_whole_and_twice_is_the_same_as_once() {
    let mut old = a_years_progress();
    let link = link(&mut old);
    let side = Qr::of(&format!("https://someone.github.io/snake/{link}")).unwrap().side;
    println!("A year takes {} characters, and a QR code of {side} squares a side", link.len());
    assert!(side <= 137);

    let mut new = clean_profile(old.unix_ms).visiting(&link);
    let holds = "270 stars, 730 dailies, 17 bests, 3 friends, your settings.";
    assert_eq!(new.told(), [format!("Your progress is here, merged with what this device had: {holds}")]);
    assert_eq!((new.location.url().as_str(), new.today().streak), ("", 365));
    let (shown, expected) = (what_shows(&mut new), what_shows(&mut old));
    assert_eq!(shown.lines().zip(expected.lines()).find(|(new, old)| new != old), None);

    for tab in [&mut new, &mut old] {
        let once = tab.storage.items();
        tab.visit(&link);
        assert_eq!(tab.told(), [format!("This device already has all that the link holds: {holds}")]);
        assert!(tab.storage.items() == once);
    }
}

#[test]
fn it_merges_and_replaces_nothing() {
    let (mut old, mut new) = (Tab::named("Mia").visiting(CLASSIC), Tab::named("Mia B").visiting(CLASSIC));
    old.end_with(2);
    new.end_with(4);
    old.win_level("porch");
    new.win_level("detour");
    old.send(SettingsEvent::change(|settings| (settings.theme, settings.volume) = (Theme::Night, 20)));
    new.send(SettingsEvent::change(|settings| settings.theme = Theme::Lcd));
    old.bring_in(setup("name: Mine/>A../..../..*./...."));
    new.try_daily(30);
    old.try_daily(90);
    let own_first = new.records.tries(TODAY).unwrap().first;

    new.visit(&link(&mut old));
    assert_eq!((new.progress.count(), new.settings.theme, new.settings.volume), (6, Theme::Lcd, 20));
    assert_eq!(
        (new.name().unwrap().to_string().as_str(), new.records.tries(TODAY).unwrap().first),
        ("Mia B", own_first)
    );
    assert!(new.tables().contains(&"Classic: 4".into()));
    new.go(Route::Daily(None));
    assert_eq!(new.session.best.score, old.records.day(TODAY).unwrap().score);

    old.visit(&link(&mut new));
    let now = old.now();
    assert_eq!([old.store.levels(now).len(), new.store.levels(now).len()], [1, 1]);
}

#[test]
fn levels_that_do_not_fit_are_left_for_the_file() {
    let mut tab = Tab::at("");
    for _ in 0..12 {
        let row = |_| {
            (0..40)
                .map(|_| if super::tab::random().count_ones() > 33 { '#' } else { '.' })
                .collect::<String>()
        };
        tab.bring_in(setup(&format!(
            ">A{}/{}",
            ".".repeat(38),
            (0..39).map(row).collect::<Vec<_>>().join("/")
        )));
    }
    let link = link(&mut tab);
    let packed = tab.packed.clone().unwrap();
    assert!(
        packed.leaves_some && (1..12).contains(&packed.holdings.levels) && link.len() < 2420,
        "{packed:?}"
    );
}

#[test]
fn a_link_that_is_cut_altered_or_too_large_says_so_and_changes_nothing() {
    let whole = FROZEN_LINK.trim();
    let altered = format!("{}A{}", &whole[..30], &whole[30..]);
    let large = format!("#move?code={}", "A".repeat(20_000));
    let cases = [
        (&whole[..whole.len() - 1], RunError::Damaged),
        ("#move", RunError::Damaged),
        (&altered, RunError::Damaged),
        (&large, RunError::TooLong),
    ];
    for (link, error) in cases {
        let tab = Tab::at(link);
        assert!(
            tab.has_refused(LinkError::Move(error)) && tab.storage.items().is_empty(),
            "{:?}",
            tab.told()
        );
    }
}

#[test]
fn the_frozen_link_opens_whole() {
    let mut tab = Tab::at(&format!("{}.", FROZEN_LINK.trim()));
    assert!(
        tab.told()[0].ends_with("6 stars, 3 dailies, 1 best, 1 friend, 1 level of your own, your settings."),
        "{:?}",
        tab.told()
    );
    assert_eq!([tab.progress.stars("porch"), tab.progress.stars("crater")], [3, 3]);
    assert!(
        tab.tables().contains(&"Classic: 3".into())
            && tab.records.best_of_day(Day(20_810)).unwrap().time_ms.is_some()
    );
    assert_eq!(
        tables(&mut tab, TODAY)[..2],
        [
            "Tom: *14 (First try), *31 moves (No hints)",
            "Mia: 7 (2 tries, the first got 2), 31 moves (1 hint)"
        ]
    );
}

#[test]
fn installing_is_offered_once_to_a_regular_and_only_where_it_can_be_done() {
    for can_install in [true, false] {
        let mut tab = Tab::at("");
        if can_install {
            tab.send(Outside::CanInstall);
        }
        let offered = [0, 1, 2, 3, 4].map(|days| {
            tab.unix_ms = NOON + days * DAY_MS;
            tab.go(Route::Puzzle(None));
            tab.finish_puzzle();
            tab.notices.all().iter().any(|notice| notice.offer == Some(Offer::Install))
        });
        // The second and third days have news of their own.
        assert_eq!(offered, [false, false, false, can_install, false]);
    }
}

#[test]
fn an_app_on_ios_starts_with_the_progress_and_takes_it_in_only_once() {
    let mut safari = Tab::at("");
    safari.win_level("porch");
    safari.system.installs_by_hand = true;
    safari.send(Offer::Install);
    let address = safari.browser.urls().pop().unwrap();
    safari.send(Navigate::Close);
    assert_eq!(safari.location.url(), "#journey?level=porch");

    let mut app = Tab::at(&address);
    assert_eq!(app.progress.stars("porch"), 3);
    app.send(RecordsEvent::Erase);
    let again = Tab { holds_download: true, ..Tab::on(&app.storage) }.visiting(&address);
    assert_eq!((again.progress.count(), again.told(), again.is_game_in_front()), (0, vec![], true));
}
