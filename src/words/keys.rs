//! The keys of a description: a label and a line of explanation for each.

use super::{
    games::{RIVALS, preset},
    phrase::{Phrase, Text, ToPhrase, texts},
    playing::{AUTOPILOT, BODY, duration},
};
use crate::rules::{Goal, Key, Maze, Preset, Setup};

texts! {
    MODE: "Based on", "基础模式", "基礎模式", "바탕 모드";
    MODE_HELP: "The preset that the other choices change.", "其他选项在此模式上修改。", "其他選項在此模式上修改。", "다른 설정의 바탕이 되는 모드입니다.";
    NAME: "Name", "名称", "名稱", "이름";
    NAME_HELP: "Up to 60 characters.", "最多 60 个字符。", "最多 60 個字元。", "최대 60자입니다.";
    BOARD: "Exact size", "精确大小", "精確大小", "정확한 크기";
    BOARD_HELP: "From 4x4 to 100x100, or fit for the window.", "4x4 到 100x100，或填 fit 适应窗口。", "4x4 到 100x100，或填 fit 配合視窗。", "4x4부터 100x100까지, 창에 맞추려면 fit.";
    SEED: "Game number", "对局编号", "對局編號", "게임 번호";
    SEED_HELP: "With a number, the food comes the same way every time.", "填入数字，每局的食物都会相同。", "填入數字，每局的食物都會相同。", "숫자를 넣으면 먹이가 매번 똑같이 나옵니다.";
    TICK: "Time a step", "每步时间", "每步時間", "한 칸의 시간";
    TICK_HELP: "In milliseconds, or “step” to move only on a key.", "单位为毫秒；填 step 则按键才走。", "單位為毫秒；填 step 則按鍵才走。", "밀리초 단위. 누를 때만 움직이려면 step.";
    SPEEDUP: "Speed-up", "加速", "加速", "가속";
    SPEEDUP_HELP: "Each food makes the snake faster.", "每个食物都会让蛇更快。", "每個食物都會讓蛇更快。", "먹을 때마다 빨라집니다.";
    LENGTH: "Length", "长度", "長度", "길이";
    LENGTH_HELP: "Cells at the start.", "开局时的格数。", "開局時的格數。", "시작할 때의 칸 수입니다.";
    START_CELL: "Start", "起点", "起點", "시작 위치";
    START_HELP: "The head’s cell as x,y, or auto.", "蛇头的位置 x,y，或 auto。", "蛇頭的位置 x,y，或 auto。", "머리의 위치 x,y 또는 auto.";
    GROW: "Growth", "生长", "生長", "성장";
    GROW_HELP: "A food adds more than one cell.", "每个食物可增长多格。", "每個食物可增長多格。", "먹이 하나로 여러 칸 자랍니다.";
    FOODS: "Foods", "食物数", "食物數", "먹이 수";
    FOODS_HELP: "How many at once, or all.", "同时出现的数量，或 all。", "同時出現的數量，或 all。", "한 번에 놓이는 수 또는 all.";
    FEED: "First foods", "最初的食物", "最初的食物", "처음 먹이";
    FEED_HELP: "Where they appear, as x,y x,y …", "出现的位置：x,y x,y …", "出現的位置：x,y x,y …", "나올 위치: x,y x,y …";
    MARGIN: "No food by the edge", "食物不靠边", "食物不靠邊", "가장자리에 먹이 없음";
    MARGIN_HELP: "Food keeps off the outer ring.", "食物避开最外圈。", "食物避開最外圈。", "먹이가 바깥 줄을 피합니다.";
    REACH: "Wide mouth", "大嘴", "大嘴", "넓은 입";
    REACH_HELP: "Food beside the head is eaten too.", "蛇头旁边的食物也能吃到。", "蛇頭旁邊的食物也能吃到。", "머리 옆의 먹이도 먹습니다.";
    EDGES: "Edges", "边界", "邊界", "가장자리";
    EDGES_HELP: "An open edge leads to the far side.", "穿过开放的边界会从对面出来。", "穿過開放的邊界會從對面出來。", "열린 가장자리는 반대편으로 통합니다.";
    BODY_HELP: "The snake may cross itself.", "蛇可以穿过自己。", "蛇可以穿過自己。", "뱀이 자기 몸을 지날 수 있습니다.";
    TAIL: "Tail", "蛇尾", "蛇尾", "꼬리";
    TAIL_HELP: "A solid tail kills even as it leaves.", "实心蛇尾在离开时也会撞到。", "實心蛇尾在離開時也會撞到。", "단단한 꼬리는 떠나는 순간에도 부딪힙니다.";
    GRACE: "Second chance", "最后机会", "最後機會", "마지막 기회";
    GRACE_HELP: "A lone snake waits a moment before a crash.", "单蛇在撞击前会稍等一下。", "單蛇在撞擊前會稍等一下。", "혼자일 때는 충돌 전에 잠깐 기다립니다.";
    GOAL: "Goal", "目标", "目標", "목표";
    GOAL_HELP: "fill, exit, foods such as 25, or a time such as 60s.", "fill、exit、食物数（如 25）或时间（如 60s）。", "fill、exit、食物數（如 25）或時間（如 60s）。", "fill, exit, 먹이 수(25) 또는 시간(60s).";
    MAZE: "Maze", "迷宫", "迷宮", "미로";
    MAZE_HELP: "Walls stand in the way.", "有墙挡路。", "有牆擋路。", "벽이 길을 막습니다.";
    PORTALS: "Portals", "传送门", "傳送門", "포털";
    PORTALS_HELP: "A portal lets you out just beyond its twin.", "进入传送门，会从同样的另一个后面出来。", "進入傳送門，會從同樣的另一個後面出來。", "포털에 들어가면 같은 짝의 바로 너머로 나옵니다.";
    BRICKS: "Bricks", "砖块", "磚塊", "벽돌";
    BRICKS_HELP: "A wall appears after every second food.", "每吃两个食物出现一块墙。", "每吃兩個食物出現一塊牆。", "먹이 두 개마다 벽이 생깁니다.";
    BONUS: "Bonus", "奖励", "獎勵", "보너스";
    BONUS_HELP: "Every fifth food brings a star, worth more the sooner you take it.", "每五个食物出现一颗星，越早吃到分越高。", "每五個食物出現一顆星，越早吃到分越高。", "먹이 다섯 개마다 별이 나오며, 빨리 먹을수록 점수가 높습니다.";
    POISON: "Poison", "毒菇", "毒菇", "독버섯";
    POISON_HELP: "A toadstool takes three cells off your tail.", "毒菇会让蛇尾缩短三格。", "毒菇會讓蛇尾縮短三格。", "독버섯을 먹으면 꼬리가 세 칸 줄어듭니다.";
    FLIP: "Two heads", "双头蛇", "雙頭蛇", "두 머리";
    FLIP_HELP: "Head and tail swap after each food.", "每吃一个食物，首尾互换。", "每吃一個食物，首尾互換。", "먹을 때마다 머리와 꼬리가 바뀝니다.";
    FLEE: "Running food", "会跑的食物", "會跑的食物", "달아나는 먹이";
    FLEE_HELP: "Food runs away, slower than you.", "食物会逃跑，但比你慢。", "食物會逃跑，但比你慢。", "먹이가 뱀보다 느리게 달아납니다.";
    DARK: "Dark", "黑暗", "黑暗", "어둠";
    DARK_HELP: "Only heads and food give light.", "只有蛇头和食物周围有光。", "只有蛇頭和食物周圍有光。", "머리와 먹이 주변만 밝습니다.";
    PLAYERS: "Players", "玩家数", "玩家數", "플레이어";
    PLAYERS_HELP: "The last snake left wins.", "活到最后的获胜。", "活到最後的獲勝。", "마지막에 남은 뱀이 이깁니다.";
    RIVALS_HELP: "Outlast the rivals. Head on, the longer snake lives.", "比对手活得久。迎头相撞时较长的蛇存活。", "比對手活得久。迎頭相撞時較長的蛇存活。", "라이벌보다 오래 버티세요. 정면충돌에서는 긴 뱀이 삽니다.";
    BRAWL: "Brawl", "乱斗", "亂鬥", "난투";
    BRAWL_HELP: "A crash spills half your points.", "撞车会掉落一半得分。", "撞車會掉落一半得分。", "부딪히면 점수의 절반을 흘립니다.";
    ROUNDS_TO_WIN: "Rounds to win", "获胜局数", "獲勝局數", "승리 라운드";
    ROUNDS_HELP: "The first to win this many takes the match.", "先赢这么多局者赢得比赛。", "先贏這麼多局者贏得比賽。", "먼저 이만큼 이기면 경기에서 승리합니다.";
    FIRST_TO_POINTS: "First to {0} wins, or the leader at {1}.", "先得 {0} 分者获胜，否则 {1} 时领先者获胜。", "先得 {0} 分者獲勝，否則 {1} 時領先者獲勝。", "먼저 {0}점을 내거나 {1}에 앞서 있으면 승리.";
    MOST_POINTS: "The leader at {0} wins.", "{0} 时领先者获胜。", "{0} 時領先者獲勝。", "{0}에 앞서 있으면 승리.";
    ROUNDS_FOR_MATCH: "Rounds to win:\u{a0}{0}.", "获胜局数：{0}。", "獲勝局數：{0}。", "승리 라운드: {0}.";
    STRENGTH: "Strength", "难度", "難度", "난이도";
    STRENGTH_HELP: "How well the rivals play.", "对手的水平。", "對手的水準。", "라이벌의 실력입니다.";
    PILOT_HELP: "The computer steers player one, as practice.", "由电脑操控玩家一，不计纪录。", "由電腦操控玩家一，不計紀錄。", "컴퓨터가 플레이어 1을 조종하며 기록에 남지 않습니다.";
    LOCKS: "Locks", "锁", "鎖", "자물쇠";
    LOCKS_HELP: "Food is locked up. Fetch a key first.", "食物上了锁，先去拿钥匙。", "食物上了鎖，先去拿鑰匙。", "먹이가 잠겨 있습니다. 열쇠부터 가져오세요.";
    BOXES: "Boxes", "箱子", "箱子", "상자";
    BOXES_HELP: "Food comes in a box. Push it on to a plate.", "食物装在箱子里，把它推到踏板上。", "食物裝在箱子裡，把它推到踏板上。", "먹이가 상자에 들어 있습니다. 발판 위로 미세요.";
    ARROWS: "Arrows", "箭头", "箭頭", "화살표";
    ARROWS_HELP: "Meals leave arrows, which you can cross only their way.", "进食会留下箭头，只能顺着箭头通过。", "進食會留下箭頭，只能順著箭頭通過。", "먹을 때마다 화살표가 생기며, 그 방향으로만 지날 수 있습니다.";
    PATROLS: "Patrols", "巡逻兵", "巡邏兵", "순찰병";
    PATROLS_HELP: "Every fifth food adds a patrol. Keep your head away from it.", "每五个食物增加一个巡逻兵，别让蛇头碰到它。", "每五個食物增加一個巡邏兵，別讓蛇頭碰到它。", "먹이 다섯 개마다 순찰병이 늘어납니다. 머리가 닿지 않게 하세요.";
    SHY: "Shy food", "胆小的食物", "膽小的食物", "겁 많은 먹이";
    SHY_HELP: "Food bolts if you head straight at it. Draw level, then turn in.", "直冲过去食物就会逃开。先绕到旁边，再转身咬住。", "直衝過去食物就會逃開。先繞到旁邊，再轉身咬住。", "곧장 다가가면 먹이가 달아납니다. 옆으로 다가가 방향을 꺾으세요.";
    COURSES: "Courses", "一道道上菜", "一道道上菜", "코스 요리";
    COURSES_HELP: "Food comes in heaps. Finish one to get the next.", "食物成堆出现，吃完一堆才上下一堆。", "食物成堆出現，吃完一堆才上下一堆。", "먹이가 무더기로 나옵니다. 다 먹어야 다음 것이 나옵니다.";
    ABOUT_LEVEL: "One line", "简介", "簡介", "한 줄 소개";
    ABOUT_HELP: "Shown beside the board.", "显示在棋盘旁。", "顯示在棋盤旁。", "판 옆에 표시됩니다.";
    BUMP: "Puzzle", "解谜", "解謎", "퍼즐";
    BUMP_HELP: "No crashes, and you can undo.", "不会撞死，可以撤销。", "不會撞死，可以復原。", "부딪혀도 죽지 않고 되돌릴 수 있습니다.";
    GRAVITY: "Gravity", "重力", "重力", "중력";
    GRAVITY_HELP: "You fall, unless part of you rests on a wall, a food or a solid piece.", "身下没有墙、食物或实心物件托着，就会下落。", "身下沒有牆、食物或實心物件托著，就會下落。", "몸 어딘가가 벽, 먹이, 단단한 물건에 받쳐지지 않으면 떨어집니다.";
    PAR: "Par", "最少步数", "最少步數", "최소 이동";
    PAR_HELP: "The fewest moves that win, or off.", "过关的最少步数，或 off。", "過關的最少步數，或 off。", "이기는 데 드는 최소 이동 수 또는 off.";
    STARS: "Stars", "星星", "星星", "별";
    STARS_HELP: "The moves, seconds or score for two and three stars, such as 30 24.", "两星和三星的步数、秒数或得分，如 30 24。", "兩星和三星的步數、秒數或得分，如 30 24。", "별 둘과 셋의 이동 수, 초 또는 점수(예: 30 24).";

    REACH_THE_EXIT: "Eat all the food, then reach the exit.", "吃完所有食物，再到达出口。", "吃完所有食物，再到達出口。", "먹이를 모두 먹은 뒤 출구로 가세요.";
    EAT_FOODS: "Eat {0} as fast as you can.", "尽快吃完 {0} 个食物。", "盡快吃完 {0} 個食物。", "먹이 {0}개를 최대한 빨리 드세요.";
    LAST_FOR: "Score all you can in {0}.", "在 {0} 内尽量得分。", "在 {0} 內盡量得分。", "{0} 동안 최대한 점수를 내세요.";
    ONE_KEY_ONE_STEP: "Each key makes one step.", "每按一次键走一步。", "每按一次鍵走一步。", "키를 누를 때마다 한 칸 움직입니다.";
    MORE_RULES: "More", "更多", "更多", "더 보기";
    MAP_DECIDES: "The drawing decides this.", "此项由地图决定。", "此項由地圖決定。", "그린 지도가 정합니다.";
}

/// The words that are a key's values. Descriptions spell them in English whatever the language.
mod values {
    use super::{Text, texts};

    texts! {
        ON: "On", "开", "開", "켬";
        OFF: "Off", "关", "關", "끔";
        ALL: "All", "全满", "全滿", "가득";
        WALL: "Wall", "墙", "牆", "벽";
        WRAP: "Open", "开放", "開放", "열림";
        SOLID: "Solid", "实心", "實心", "단단함";
        PASS: "Can be crossed", "可穿越", "可穿越", "통과";
        FREE: "Gives way", "让路", "讓路", "비켜 줌";
        NONE: "None", "无", "無", "없음";
        COURTYARD: "Courtyard", "庭院", "庭院", "안뜰";
        PINWHEEL: "Pinwheel", "风车", "風車", "바람개비";
        ORCHARD: "Orchard", "果园", "果園", "과수원";
        SLALOM: "Slalom", "回转", "迴轉", "슬랄롬";
        ROOMS: "Rooms", "房间", "房間", "방";
        RANDOM: "Random", "随机", "隨機", "무작위";
        SPLIT: "Split", "两界", "兩界", "두 세계";
        EASY: "Easy", "简单", "簡單", "쉬움";
        MEDIUM: "Medium", "中等", "中等", "보통";
        HARD: "Hard", "困难", "困難", "어려움";
        EXIT: "Exit", "出口", "出口", "출구";
    }

    /// With the word as a description spells it.
    pub const EVERY: &[(&str, Text)] = &[
        ("on", ON),
        ("off", OFF),
        ("all", ALL),
        ("wall", WALL),
        ("wrap", WRAP),
        ("solid", SOLID),
        ("pass", PASS),
        ("free", FREE),
        ("none", NONE),
        ("courtyard", COURTYARD),
        ("pinwheel", PINWHEEL),
        ("orchard", ORCHARD),
        ("slalom", SLALOM),
        ("rooms", ROOMS),
        ("random", RANDOM),
        ("easy", EASY),
        ("medium", MEDIUM),
        ("hard", HARD),
        ("exit", EXIT),
        ("split", SPLIT),
    ];
}

pub use values::WALL;

/// A key's label, and what it does.
pub fn key(key: Key) -> (Text, Text) {
    match key {
        Key::Mode => (MODE, MODE_HELP),
        Key::Name => (NAME, NAME_HELP),
        Key::Board => (BOARD, BOARD_HELP),
        Key::Seed => (SEED, SEED_HELP),
        Key::Tick => (TICK, TICK_HELP),
        Key::Speedup => (SPEEDUP, SPEEDUP_HELP),
        Key::Length => (LENGTH, LENGTH_HELP),
        Key::Start => (START_CELL, START_HELP),
        Key::Grow => (GROW, GROW_HELP),
        Key::Foods => (FOODS, FOODS_HELP),
        Key::Feed => (FEED, FEED_HELP),
        Key::Margin => (MARGIN, MARGIN_HELP),
        Key::Reach => (REACH, REACH_HELP),
        Key::Edges => (EDGES, EDGES_HELP),
        Key::Body => (BODY, BODY_HELP),
        Key::Tail => (TAIL, TAIL_HELP),
        Key::Grace => (GRACE, GRACE_HELP),
        Key::Goal => (GOAL, GOAL_HELP),
        Key::Maze => (MAZE, MAZE_HELP),
        Key::Portals => (PORTALS, PORTALS_HELP),
        Key::Bricks => (BRICKS, BRICKS_HELP),
        Key::Bonus => (BONUS, BONUS_HELP),
        Key::Poison => (POISON, POISON_HELP),
        Key::Flip => (FLIP, FLIP_HELP),
        Key::Flee => (FLEE, FLEE_HELP),
        Key::Dark => (DARK, DARK_HELP),
        Key::Brawl => (BRAWL, BRAWL_HELP),
        Key::Rounds => (ROUNDS_TO_WIN, ROUNDS_HELP),
        Key::Players => (PLAYERS, PLAYERS_HELP),
        Key::Rivals => (RIVALS, RIVALS_HELP),
        Key::Strength => (STRENGTH, STRENGTH_HELP),
        Key::Pilot => (AUTOPILOT, PILOT_HELP),
        Key::Locks => (LOCKS, LOCKS_HELP),
        Key::Boxes => (BOXES, BOXES_HELP),
        Key::Arrows => (ARROWS, ARROWS_HELP),
        Key::Patrols => (PATROLS, PATROLS_HELP),
        Key::Shy => (SHY, SHY_HELP),
        Key::Courses => (COURSES, COURSES_HELP),
        Key::About => (ABOUT_LEVEL, ABOUT_HELP),
        Key::Bump => (BUMP, BUMP_HELP),
        Key::Gravity => (GRAVITY, GRAVITY_HELP),
        Key::Par => (PAR, PAR_HELP),
        Key::Stars => (STARS, STARS_HELP),
    }
}

/// A value as the player's language has it. Numbers stay as they are.
pub fn value(key: Key, value: &str) -> Phrase {
    let mode = Preset::ALL.iter().find(|mode| key == Key::Mode && mode.name() == value);
    let word = values::EVERY.iter().copied().find(|(word, _)| *word == value);
    let text = mode.map(|&mode| preset(mode)).or(word.map(|(_, text)| text));
    text.map_or_else(|| value.phrase(), |text| text.phrase())
}

/// A line for each rule that a player would not expect.
pub fn rule_lines(setup: &Setup) -> Vec<Phrase> {
    // Named here and not taken from `key`, so that a first game downloads no other key's words.
    const TOLD: &[(Key, Text)] = &[
        (Key::Portals, PORTALS_HELP),
        (Key::Bricks, BRICKS_HELP),
        (Key::Bonus, BONUS_HELP),
        (Key::Poison, POISON_HELP),
        (Key::Flip, FLIP_HELP),
        (Key::Flee, FLEE_HELP),
        (Key::Dark, DARK_HELP),
        (Key::Locks, LOCKS_HELP),
        (Key::Boxes, BOXES_HELP),
        (Key::Arrows, ARROWS_HELP),
        (Key::Patrols, PATROLS_HELP),
        (Key::Shy, SHY_HELP),
        (Key::Courses, COURSES_HELP),
        (Key::Edges, EDGES_HELP),
        (Key::Body, BODY_HELP),
        (Key::Tail, TAIL_HELP),
        (Key::Reach, REACH_HELP),
        (Key::Speedup, SPEEDUP_HELP),
        (Key::Grow, GROW_HELP),
        (Key::Maze, MAZE_HELP),
        (Key::Gravity, GRAVITY_HELP),
        (Key::Bump, BUMP_HELP),
    ];
    let time_limit = duration(setup.time_limit_ms().unwrap_or_default());
    let mut lines = Vec::from_iter(match setup.goal {
        Goal::Foods(points) if setup.is_brawl() => Some(FIRST_TO_POINTS.fill(&[&points, &time_limit])),
        Goal::Fill | Goal::Seconds(_) if setup.is_brawl() => Some(MOST_POINTS.fill(&[&time_limit])),
        Goal::Fill => None,
        Goal::Exit => Some(REACH_THE_EXIT.phrase()),
        Goal::Foods(foods) => Some(EAT_FOODS.fill(&[&foods])),
        Goal::Seconds(_) => Some(LAST_FOR.fill(&[&time_limit])),
    });
    lines.extend(setup.tick.is_none().then(|| ONE_KEY_ONE_STEP.phrase()));
    let company = match setup {
        _ if setup.is_brawl() => Some(BRAWL_HELP),
        Setup { players: 2.., .. } => Some(PLAYERS_HELP),
        Setup { rivals: 1.., .. } => Some(RIVALS_HELP),
        _ => None,
    };
    let usual = Setup::default();
    let unusual = TOLD.iter().filter(|told| setup.get(told.0) != usual.get(told.0)).map(|told| told.1);
    lines.extend(company.into_iter().chain(unusual).map(|line| line.phrase()));
    lines.extend((setup.maze == Maze::Split && setup.portals == 0).then(|| PORTALS_HELP.phrase()));
    lines.extend(setup.rounds.filter(|_| setup.is_match()).map(|rounds| ROUNDS_FOR_MATCH.fill(&[&rounds])));
    lines
}
