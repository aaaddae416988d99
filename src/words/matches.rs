//! Seats, rounds and matches.

use super::phrase::{Text, texts};

texts! {
    THREE_PLAYERS: "Three players", "三人", "三人", "3인 플레이";
    FOUR_PLAYERS: "Four players", "四人", "四人", "4인 플레이";
    ROUND: "Round", "每局", "每局", "방식";
    LAST_ALIVE: "Last alive", "生存", "生存", "생존";
    ENDLESS: "Endless", "不限", "不限", "무제한";
    TWIST: "Twist", "花样", "花樣", "변형";
    NO_TWIST: "None", "无", "無", "없음";
    OPEN_EDGES: "Open edges", "开放边界", "開放邊界", "열린 가장자리";
    SEATS: "Seats", "座位", "座位", "자리";
    START_MATCH: "Start the match", "开始比赛", "開始比賽", "경기 시작";
    LEFT_HALF: "Left half", "屏幕左半边", "螢幕左半邊", "화면 왼쪽";
    RIGHT_HALF: "Right half", "屏幕右半边", "螢幕右半邊", "화면 오른쪽";
    GAMEPAD_NUMBER: "Gamepad {0}", "手柄 {0}", "手把 {0}", "게임패드 {0}";
    BOT: "Bot", "电脑", "電腦", "봇";
    BOTS: "Bots", "电脑", "電腦", "봇";
    SEATS_HELP: "Gamepads take the seats in order. Keys can be changed in Settings.", "手柄按顺序对应座位。按键可在设置中更改。", "手把按順序對應座位。按鍵可在設定中更改。", "게임패드는 순서대로 자리를 맡습니다. 키는 설정에서 바꿀 수 있습니다.";

    PLAYER_ONE: "Player one", "玩家一", "玩家一", "플레이어 1";
    PLAYER_TWO: "Player two", "玩家二", "玩家二", "플레이어 2";
    PLAYER_THREE: "Player three", "玩家三", "玩家三", "플레이어 3";
    PLAYER_FOUR: "Player four", "玩家四", "玩家四", "플레이어 4";
    PIP: "Pip", "皮皮", "皮皮", "핍";
    ZIGGY: "Ziggy", "吱吱", "吱吱", "지기";
    CORAL: "Coral", "珊瑚", "珊瑚", "코랄";
    YOU: "You", "你", "你", "나";
    SEAT: "P{0}", "{0}P", "{0}P", "{0}P";

    FIRST_TO: "First to {0}", "先得 {0} 分", "先得 {0} 分", "{0}점 먼저";
    ROUNDS: "Rounds", "局数", "局數", "라운드";
    ROUNDS_WON: "Rounds won", "已赢局数", "已贏局數", "이긴 라운드";
    PLAYER_WON: "{0} wins", "{0}获胜", "{0}獲勝", "{0} 승리";
    TAKES_MATCH: "{0} takes the match", "{0}赢得比赛", "{0}贏得比賽", "{0} 최종 우승";
    YOU_TAKE_MATCH: "You take the match", "你赢得了比赛", "你贏得了比賽", "최종 우승했습니다";
    DAZED: "You are dazed.", "你被撞晕了。", "你被撞暈了。", "기절했습니다.";
    NEXT_ROUND: "Next round", "下一局", "下一局", "다음 라운드";
    REMATCH: "Rematch", "再赛一场", "再賽一場", "재대결";
    CHANGE_SEATS: "Set up", "设置比赛", "設定比賽", "경기 설정";
}

/// What the snake in this seat is called, in a game for so many players. A bot's name goes with its seat's face.
pub fn seat_name(seat: usize, players: usize) -> Text {
    if seat < players {
        [PLAYER_ONE, PLAYER_TWO, PLAYER_THREE, PLAYER_FOUR][seat]
    } else {
        [PIP, ZIGGY, CORAL][seat - 1]
    }
}

/// The same, as it is said to the players: a lone one is “You”.
pub fn own_seat_name(seat: usize, players: usize) -> Text {
    if (seat, players) == (0, 1) { YOU } else { seat_name(seat, players) }
}
