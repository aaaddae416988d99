//! Friends' results: how they arrive, how they compare, and how they are kept.

use super::tab::{DAY_MS, NOON, TODAY, Tab};
use crate::{
    app::{
        files::FileEvent,
        friends::{
            FriendsEvent,
            tables::{Row, Tables},
        },
        navigation::Dialog,
        puzzle::PuzzleEvent,
        records::RecordsEvent,
        sharing::ShareEvent,
    },
    formats::{Name, Route},
    rules::daily::{DailyPuzzle, Day},
    session::Action,
    store::MOST_FRIENDS,
};

/// Players have files like this, so it is never regenerated.
const EXPORT: &str = include_str!("../../../tests/frozen/export-v1-friends.txt");

/// The message that today's challenge is shared with, after tries of so many steps.
pub fn run_message(tab: &mut Tab, tries: &[u32]) -> String {
    tries.iter().for_each(|&steps| tab.try_daily(steps));
    tab.send(ShareEvent::Daily(tab.now().today));
    tab.shared_text()
}

pub fn puzzle_message(tab: &mut Tab, has_hint: bool) -> String {
    tab.go(Route::Puzzle(None));
    if has_hint {
        tab.solve(PuzzleEvent::ToggleHint);
    }
    tab.finish_puzzle();
    tab.send(ShareEvent::Puzzle(DailyPuzzle::on(tab.now().today).unwrap()));
    tab.shared_text()
}

fn link_of(message: &str) -> &str {
    &message[message.rfind('#').unwrap()..]
}

/// The day's rows, and then the week's.
pub fn tables(tab: &mut Tab, day: Day) -> Vec<String> {
    tab.show(Dialog::Daily);
    let line = |Row { name, cells, .. }| {
        let cells = cells.map(|cell| {
            cell.map_or("-".into(), |it| {
                format!(
                    "{}{} ({})",
                    ["", "*"][usize::from(it.leads)],
                    it.figure.english(),
                    it.remark.english()
                )
            })
        });
        format!("{name}: {}", cells.join(", "))
    };
    Tables::of(tab, day).iter().flat_map(|it| [it.of_day(), it.of_week()].concat()).map(line).collect()
}

#[test]
fn four_players_who_pass_a_week_of_both_dailies_round_have_the_same_tables() {
    // One week has days against the clock, and the other days with medals.
    for monday in [TODAY.monday(), Day::FIRST_MADE] {
        let mut players = ["Mia", "Tom", "小明", "Zoë B."].map(Tab::named);
        let mut chat = Vec::new();
        for day in 0..7 {
            for (place, tab) in (0..).zip(&mut players) {
                tab.unix_ms = u64::from(monday.after(day).0) * DAY_MS + DAY_MS / 2;
                let steps = 30 + 150 * ((place + day) % 4);
                // The first share is outdone by a later one.
                chat.push(run_message(tab, &[20]));
                chat.push(run_message(tab, &[steps, 10][..1 + place as usize % 2]));
                if (place + day) % 5 > 0 {
                    chat.push(puzzle_message(tab, (place + day) % 3 == 0));
                }
            }
        }
        let pasted = chat
            .iter()
            .map(|message| format!("[12:01] Someone: {message} 😀"))
            .collect::<Vec<_>>()
            .join("\n");
        let [opens, opens_backwards, pastes, pastes_twice] = &mut players;
        chat.iter().for_each(|message| opens.visit(link_of(message)));
        chat.iter().rev().for_each(|message| opens_backwards.visit(link_of(message)));
        pastes.send(FileEvent::Pasted(pasted.clone()));
        (0..2).for_each(|_| _ = pastes_twice.send(FriendsEvent::Pasted(pasted.clone())));
        assert_eq!(pastes_twice.told(), ["It has no results that are new here."]);

        for day in (0..7).map(|day| monday.after(day)) {
            let all = players.each_mut().map(|tab| tables(tab, day));
            assert_eq!(all[0].len(), 8, "{all:?}");
            assert!(all.iter().all(|tables| *tables == all[0]), "{all:#?}");
        }
    }
}

#[test]
fn a_table_has_what_was_replayed_and_what_was_said() {
    let (mut mia, mut tom) = (Tab::named("Mia"), Tab::named("Tom"));
    let chat = [run_message(&mut mia, &[1, 60]), puzzle_message(&mut mia, true)].join("\n");
    run_message(&mut tom, &[1]);
    puzzle_message(&mut tom, false);
    let (best, par) = (mia.records.day(TODAY).unwrap().score, tom.steps());
    tom.send(FriendsEvent::Pasted(chat.replace(&format!(": {best} in"), ": 999 in")));
    assert_eq!(
        tables(&mut tom, TODAY),
        [
            format!("Mia: *{best} (2 tries, the first got 0), {par} moves (1 hint)"),
            format!("Tom: 0 (First try), *{par} moves (No hints)"),
            "Mia: *Won 1 (of 1 played), Won 0 (of 1 played)".into(),
            "Tom: Won 0 (of 1 played), *Won 1 (of 1 played)".into(),
        ]
    );
}

#[test]
fn a_chat_says_which_of_its_links_were_of_no_use() {
    let good = run_message(&mut Tab::named("Mia"), &[30]);
    let mut long_ago = Tab::named("Tom");
    long_ago.unix_ms -= 28 * DAY_MS;
    let mut rewound = Tab::named("Eve").visiting("#daily");
    rewound.end_with(0);
    rewound.act(Action::Rewind);
    rewound.end_with(1);
    let chat = [
        format!("[look]({})。", good.lines().last().unwrap()),
        good[..good.len() - 3].into(),
        run_message(&mut Tab::named(""), &[30]),
        run_message(&mut long_ago, &[30]),
        rewound.share().fragment,
        "https://example.com/#playlist?x=1".into(),
    ];
    let mut tab = Tab::at("");
    tab.send(FriendsEvent::Pasted(chat.join(" ")));
    let told = "Results added to the table: 1. Links that are cut short or altered: 1. Results with no name, which can’t go in the table: 1. \
        Results from outside the last four weeks: 1.";
    assert_eq!(tab.told(), [told]);
}

#[test]
fn several_friends_are_raced_at_once_and_the_race_outlasts_a_reload() {
    let mut tab = Tab::named("Zoë");
    for (name, steps) in [("Eve", 1), ("Mia", 200), ("Tom", 60)] {
        tab.visit(link_of(&run_message(&mut Tab::named(name), &[steps])));
    }
    tab.show(Dialog::Daily);
    tab.send(FriendsEvent::Race(Tables::of(&tab, TODAY).unwrap().ghosts()));
    tab.score(1);
    tab.reload();
    let names: Vec<_> =
        tab.session.ghosts().iter().map(|ghost| ghost.name.as_ref().unwrap().to_string()).collect();
    assert_eq!((names, tab.session.score()), (vec!["Mia".into(), "Tom".into(), "Eve".into()], 1));
    tab.end_with(1);
    assert_eq!(tab.headline(), "Mia wins");
    assert!(tab.report().cause.english().contains("You are number 3 of 4."));
    assert_eq!(tab.records.day(TODAY).unwrap().score, 1);
}

#[test]
fn friends_are_merged_between_tabs_exported_removed_and_erased() {
    let (mut one, mut elsewhere) = (Tab::at(""), Tab::at(""));
    let mut two = Tab::on(&one.storage).visiting(link_of(&run_message(&mut Tab::named("Tom"), &[30])));
    one.visit(link_of(&run_message(&mut Tab::named("Mia"), &[60])));
    let both = tables(&mut one, TODAY);
    assert_eq!((both.len(), &tables(&mut two, TODAY)), (5, &both));

    let now = one.now();
    elsewhere.send(FileEvent::Open(one.store.export(now).into()));
    assert_eq!(tables(&mut elsewhere, TODAY), both);
    one.send(FriendsEvent::Remove(Name::new("Tom").unwrap()));
    assert_eq!(tables(&mut one, TODAY).len(), 3);
    one.send(RecordsEvent::Erase);
    assert_eq!((tables(&mut one, TODAY), one.storage.items()), (vec![], vec![]));
}

#[test]
fn friends_are_bounded_in_number_and_in_days() {
    let message = run_message(&mut Tab::named("Mia"), &[5]);
    let mut tab = Tab::at("");
    (0..=MOST_FRIENDS)
        .for_each(|number| tab.visit(&link_of(&message).replace("by=Mia", &format!("by={number}"))));
    assert_eq!(tab.told(), ["The table has room for 24 friends. Remove one to add another."]);
    for (days, kept) in [(27, MOST_FRIENDS), (28, 0)] {
        tab.unix_ms = NOON + days * DAY_MS;
        tab.show(Dialog::Daily);
        assert_eq!(tab.storage.items().len(), kept);
    }
}

#[test]
fn the_frozen_export_opens_whole() {
    let mut tab = Tab::at("");
    tab.send(FileEvent::Open(EXPORT.into()));
    assert_eq!(
        tables(&mut tab, TODAY)[..2],
        ["Mia: *9 (2 tries, the first got 9), *31 moves (1 hint)", "Tom: 5 (2 tries, the first got 3), -"]
    );
    let ghosts = Tables::of(&tab, TODAY).unwrap().ghosts();
    tab.send(FriendsEvent::Race(ghosts.clone()));
    assert_eq!(tab.session.ghost().unwrap().run.game().snakes()[0].score(), ghosts[0].best.score);
}
