//! Links are short enough for a chat: Discord cuts a message at 2,000 characters.

use snake::{Outcome, Pilot, Rules, Run};

#[test]
fn a_classic_run_takes_600_characters_for_100_foods_and_2000_for_a_full_board() {
    for seed in [u64::MAX, u64::MAX / 3, u64::MAX / 7] {
        let (mut run, mut pilot) = (Run::new(&Rules::default(), seed), Pilot::new());
        for (foods, most) in [(100, 600), (252, 2000)] {
            while run.game().snakes()[0].score() < foods {
                assert_eq!(run.game().outcome(), None);
                run.step([pilot.turn(run.game()), None, None, None]);
            }
            let length = run.watch_fragment().len() - "#".len();
            println!("{length} characters for {foods} foods with seed {seed}");
            assert!(length <= most);
        }
        assert_eq!(run.game().outcome(), Some(Outcome::Won));
    }
}
