//! The words around the board: hints, results and replays.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::{game::Cause, grid::Direction};

texts! {
    SNAKE: "Snake", "贪吃蛇", "貪食蛇", "스네이크";
    BOARD_LABEL: "Snake board. {0} steer, and Space pauses.", "贪吃蛇棋盘。{0} 转向，空格键暂停。", "貪食蛇棋盤。{0} 轉向，空白鍵暫停。", "스네이크 게임판. {0} 키로 조종하고 스페이스로 일시 정지합니다.";
    SCORE: "Score", "得分", "得分", "점수";
    BEST: "Best", "最佳", "最佳", "최고";
    START: "Start", "开始", "開始", "시작";
    PLAY: "Play", "开始游戏", "開始遊戲", "플레이";
    PAUSE: "Pause", "暂停", "暫停", "일시 정지";
    PAUSED: "Paused", "已暂停", "已暫停", "일시 정지됨";
    RESUME: "Resume", "恢复", "恢復", "재개";
    CONTINUE: "Continue", "继续上一局", "繼續上一局", "이어 하기";
    NEW_GAME: "New game", "新游戏", "新遊戲", "새 게임";
    AUTOPILOT: "Autopilot", "自动驾驶", "自動駕駛", "자동 조종";
    MUTE: "Mute", "静音", "靜音", "음소거";
    UNMUTE: "Unmute", "取消静音", "取消靜音", "음소거 해제";
    FULL_SCREEN: "Full screen", "全屏", "全螢幕", "전체 화면";
    UPDATE: "Update", "更新", "更新", "업데이트";
    UPDATE_READY: "A new version is ready.", "新版本已就绪。", "新版本已就緒。", "새 버전이 준비되었습니다.";
    BACK_TO_RUN: "Back to your {0}", "回到 {0} 分那局", "回到 {0} 分那局", "{0}점 게임으로";
    CANCEL: "Cancel", "取消", "取消", "취소";
    PRACTICE: "Practice", "练习", "練習", "연습";

    UP: "Up", "上", "上", "위";
    DOWN: "Down", "下", "下", "아래";
    LEFT: "Left", "左", "左", "왼쪽";
    RIGHT: "Right", "右", "右", "오른쪽";
    SPACE: "Space", "空格", "空白鍵", "스페이스";
    D_PAD: "D-pad", "十字键", "十字鍵", "방향 패드";
    HINT_OR: "or", "或", "或", "또는";
    HINT_START: "to start", "开始", "開始", "시작";
    STEER_TO_GET_UP: "Knocked down? Steer away to get up.", "撞晕了？转个方向就能起来。", "撞暈了？轉個方向就能起來。", "쓰러졌나요? 방향을 틀면 일어납니다.";
    HINT_STEER: "steer", "转向", "轉向", "조종";
    HINT_PAUSE: "pause", "暂停", "暫停", "일시 정지";
    HINT_RESUME: "resume", "恢复", "恢復", "재개";
    HINT_AGAIN: "again", "重来", "重來", "다시";
    HINT_BUTTONS: "buttons", "按钮", "按鈕", "버튼";
    NUMBER_PAD: "Num {0}", "小键盘 {0}", "數字鍵 {0}", "숫자 {0}";
    SWIPE_TO_START: "Swipe anywhere to start", "在任意位置滑动即可开始", "在任意位置滑動即可開始", "아무 곳이나 밀어서 시작";
    SWIPE_HALVES: "P1 swipes on the left, P2 on the right", "玩家一在左侧滑动，玩家二在右侧", "玩家一在左側滑動，玩家二在右側", "1P는 왼쪽에서, 2P는 오른쪽에서 미세요";
    TAP_SIDES: "Tap to start, then tap left or right to turn", "轻点开始，再点左侧或右侧转向", "輕觸開始，再點左側或右側轉向", "탭하여 시작하고, 왼쪽이나 오른쪽을 탭해 도세요";
    TAP_TO_RESUME: "Tap or swipe to resume", "轻点或滑动以继续", "輕觸或滑動以繼續", "탭하거나 밀어서 계속";
    HAND_OVER_QUESTION: "Your score so far counts, but the rest of this run will be practice.", "目前的得分有效，但这一局的其余部分将算作练习。", "目前的得分有效，但這一局的其餘部分將算作練習。", "지금까지의 점수는 기록되지만, 이후는 연습이 됩니다.";
    HAND_OVER: "Hand over", "交给自动驾驶", "交給自動駕駛", "넘기기";
    KEEP_PLAYING: "Keep playing", "自己继续", "自己繼續", "직접 계속하기";
    STEER_TO_TAKE_OVER: "Steer to take over", "转向即可接手", "轉向即可接手", "조종하면 넘겨받습니다";
    FILLING: "Filling the board for you…", "正在为你填充棋盘…", "正在為你填滿棋盤…", "게임판을 채우는 중…";

    GHOST: "Ghost", "幽灵", "幽靈", "고스트";
    AHEAD: "{0} ahead", "领先 {0}", "領先 {0}", "{0} 앞섬";
    BEHIND: "{0} behind", "落后 {0}", "落後 {0}", "{0} 뒤짐";
    TIED: "Tied", "持平", "持平", "동점";

    RESULT: "Result", "结果", "結果", "결과";
    GAME_OVER: "Game over", "游戏结束", "遊戲結束", "게임 종료";
    NEW_BEST: "A new best", "新纪录", "新紀錄", "최고 기록";
    YOU_WON: "You won", "你赢了", "你贏了", "이겼습니다";
    PILOT_WON: "The autopilot won", "自动驾驶获胜", "自動駕駛獲勝", "자동 조종 승리";
    PILOT_BEAT_GHOST: "The autopilot beat the ghost", "自动驾驶战胜了幽灵", "自動駕駛戰勝了幽靈", "자동 조종이 고스트를 이겼습니다";
    BY_AUTOPILOT: "The autopilot played.", "由自动驾驶操控。", "由自動駕駛操控。", "자동 조종이 플레이했습니다.";
    WAS_REWOUND: "This run was rewound.", "这一局倒回过。", "這一局倒回過。", "되감은 기록입니다.";
    SENTENCE: "{0}.", "{0}。", "{0}。", "{0}.";
    SCORE_IS: "Score {0}.", "得分 {0}。", "得分 {0}。", "점수 {0}.";
    DRAW: "A draw", "平局", "平手", "무승부";
    BEAT_GHOST: "You beat the ghost", "你战胜了幽灵", "你戰勝了幽靈", "고스트를 이겼습니다";
    GHOST_WON: "The ghost wins", "幽灵获胜", "幽靈獲勝", "고스트 승리";
    HIT_EDGE: "You ran into the edge.", "你撞到了边界。", "你撞到了邊界。", "가장자리에 부딪혔습니다.";
    HIT_WALL: "You ran into a wall.", "你撞到了墙。", "你撞到了牆。", "벽에 부딪혔습니다.";
    HIT_SELF: "You ran into yourself.", "你撞到了自己。", "你撞到了自己。", "자기 몸에 부딪혔습니다.";
    HIT_SNAKE: "You ran into another snake.", "你撞到了另一条蛇。", "你撞到了另一條蛇。", "다른 뱀에 부딪혔습니다.";
    HIT_HEAD: "You met another snake head on.", "你和另一条蛇迎头相撞。", "你和另一條蛇迎頭相撞。", "다른 뱀과 정면으로 부딪혔습니다.";
    HIT_LOCK: "You ran into a lock without a key.", "你没有钥匙，撞到了锁。", "你沒有鑰匙，撞到了鎖。", "열쇠 없이 자물쇠에 부딪혔습니다.";
    HIT_BOX: "You ran into a box that couldn’t move.", "你撞到了推不动的箱子。", "你撞到了推不動的箱子。", "밀리지 않는 상자에 부딪혔습니다.";
    HIT_GATE: "You ran into a shut gate.", "你撞到了关着的闸门。", "你撞到了關著的閘門。", "닫힌 문에 부딪혔습니다.";
    HIT_ONE_WAY: "You met an arrow from the wrong side.", "你从错误的方向撞上了箭头。", "你從錯誤的方向撞上了箭頭。", "화살표에 잘못된 방향으로 들어갔습니다.";
    HIT_HOLE: "You fell through the ice.", "你掉进了冰窟窿。", "你掉進了冰窟窿。", "얼음 구멍에 빠졌습니다.";
    HIT_PATROL: "You met a patrol.", "你撞上了巡逻兵。", "你撞上了巡邏兵。", "순찰병과 부딪혔습니다.";
    FELL_OFF: "You fell over the drop.", "你坠入了深渊。", "你墜入了深淵。", "낭떠러지로 떨어졌습니다.";
    HIT_EXIT: "You reached the exit with food still left.", "你还没吃完食物就撞上了出口。", "你還沒吃完食物就撞上了出口。", "먹이가 남아 닫힌 출구에 부딪혔습니다.";
    PLAYER_HIT_EDGE: "{0} ran into the edge.", "{0}撞到了边界。", "{0}撞到了邊界。", "{0}: 가장자리에 부딪혔습니다.";
    PLAYER_HIT_WALL: "{0} ran into a wall.", "{0}撞到了墙。", "{0}撞到了牆。", "{0}: 벽에 부딪혔습니다.";
    PLAYER_HIT_SELF: "{0} ran into their own snake.", "{0}撞到了自己。", "{0}撞到了自己。", "{0}: 자기 몸에 부딪혔습니다.";
    PLAYER_HIT_SNAKE: "{0} ran into another snake.", "{0}撞到了另一条蛇。", "{0}撞到了另一條蛇。", "{0}: 다른 뱀에 부딪혔습니다.";
    PLAYER_HIT_HEAD: "{0} met another snake head on.", "{0}和另一条蛇迎头相撞。", "{0}和另一條蛇迎頭相撞。", "{0}: 다른 뱀과 정면으로 부딪혔습니다.";
    PLAYER_HIT_LOCK: "{0} ran into a lock without a key.", "{0}没有钥匙，撞到了锁。", "{0}沒有鑰匙，撞到了鎖。", "{0}: 열쇠 없이 자물쇠에 부딪혔습니다.";
    PLAYER_HIT_BOX: "{0} ran into a box that couldn’t move.", "{0}撞到了推不动的箱子。", "{0}撞到了推不動的箱子。", "{0}: 밀리지 않는 상자에 부딪혔습니다.";
    PLAYER_HIT_GATE: "{0} ran into a shut gate.", "{0}撞到了关着的闸门。", "{0}撞到了關著的閘門。", "{0}: 닫힌 문에 부딪혔습니다.";
    PLAYER_HIT_ONE_WAY: "{0} met an arrow from the wrong side.", "{0}从错误的方向撞上了箭头。", "{0}從錯誤的方向撞上了箭頭。", "{0}: 화살표에 잘못된 방향으로 들어갔습니다.";
    PLAYER_HIT_HOLE: "{0} fell through the ice.", "{0}掉进了冰窟窿。", "{0}掉進了冰窟窿。", "{0}: 얼음 구멍에 빠졌습니다.";
    PLAYER_HIT_PATROL: "{0} met a patrol.", "{0}撞上了巡逻兵。", "{0}撞上了巡邏兵。", "{0}: 순찰병과 부딪혔습니다.";
    PLAYER_HIT_EXIT: "{0} reached the exit with food still left.", "{0}还没吃完食物就撞上了出口。", "{0}還沒吃完食物就撞上了出口。", "{0}: 먹이가 남아 닫힌 출구에 부딪혔습니다.";
    FILLED: "Not a cell to spare!", "一格都不剩了！", "一格都不剩了！", "빈칸이 하나도 없어요!";
    GOAL_MET: "All eaten!", "全吃完了！", "全吃完了！", "다 먹었어요!";
    FIRST_TO_THE_POINTS: "First past the post!", "率先冲线！", "率先衝線！", "먼저 결승점에!";
    TIME_UP: "Time’s up!", "时间到！", "時間到！", "시간 끝!";
    LAST_LEFT: "You’re the last one left!", "只剩下你了！", "只剩下你了！", "끝까지 살아남았어요!";
    RIVAL_FIRST: "Beaten to it!", "被抢先了！", "被搶先了！", "한발 늦었어요!";
    LATE_KEY: "{0} came {1} ms late.", "“{0}”晚了 {1} 毫秒。", "「{0}」晚了 {1} 毫秒。", "{0} 입력이 {1}ms 늦었습니다.";
    SHUT_IN: "The move at the arrow shut you in.", "箭头处的那一步把你困住了。", "箭頭處的那一步把你困住了。", "화살표의 이동 때문에 갇혔습니다.";
    TIME: "Time", "用时", "用時", "시간";
    OLD_BEST: "Old best", "原纪录", "原紀錄", "이전 최고";
    MORE: "More", "更多", "更多", "더 보기";
    STREAK: "Day streak", "连续天数", "連續天數", "연속 일수";
    PLAY_AGAIN: "Play again", "再玩一次", "再玩一次", "다시 하기";
    REWIND: "Rewind", "倒回", "倒回", "되감기";
    WATCH: "Watch", "观看", "觀看", "보기";
    SHARE: "Share", "分享", "分享", "공유";
    SEND_BACK: "Send it back", "回敬挑战", "回敬挑戰", "도전장 보내기";
    SAME_SEED: "Same seed", "同一局面", "同一局面", "같은 판";
    NEW_SEED: "New seed", "新局面", "新局面", "새 판";
    SPLITS: "Splits", "分段用时", "分段用時", "구간 기록";
    RACE_BEST: "Race best", "挑战最佳", "挑戰最佳", "기록 대결";
    RACE_THIS: "Race this run", "挑战这一局", "挑戰這一局", "이 기록과 대결";

    CHECKING: "Checking the run", "正在核对记录", "正在核對紀錄", "기록 확인 중";
    IMPORTING: "Importing", "正在导入", "正在匯入", "가져오는 중";
    POSITION: "Position", "进度", "進度", "위치";
    STEP_OF: "Step {0} of {1}", "第 {0} 步，共 {1} 步", "第 {0} 步，共 {1} 步", "{1}칸 중 {0}칸";
    STEP_BACK: "Step back", "后退一步", "後退一步", "한 칸 뒤로";
    STEP_FORWARD: "Step forward", "前进一步", "前進一步", "한 칸 앞으로";
    SLOWER: "Slower", "减速", "減速", "느리게";
    FASTER: "Faster", "加速", "加速", "빠르게";
    REPLAY_OF: "This run scored {0} in {1}.", "这一局用时 {1}，得分 {0}。", "這一局用時 {1}，得分 {0}。", "{1} 동안 {0}점을 낸 기록입니다.";
    GHOST_OF: "The ghost scored {0} in {1}.", "幽灵用时 {1}，得分 {0}。", "幽靈用時 {1}，得分 {0}。", "고스트는 {1} 동안 {0}점을 냈습니다.";
    SCORED_IN: "{0} in {1}", "{0} 分，用时 {1}", "{0} 分，用時 {1}", "{0}점, {1}";

    OUTLOOK: "{0}: {1} in {2}.", "{0}：第 {2} 格是{1}。", "{0}：第 {2} 格是{1}。", "{0}: {2}칸 앞에 {1}.";
    OUTLOOK_CLEAR: "{0}: clear.", "{0}：畅通。", "{0}：暢通。", "{0}: 비어 있음.";
    OUTLOOK_BEYOND: "{0}: {1} in {2}, then {3} in {4}.", "{0}：第 {2} 格是{1}，之后第 {4} 格是{3}。", "{0}：第 {2} 格是{1}，之後第 {4} 格是{3}。", "{0}: {2}칸 앞에 {1}, 이어서 {4}칸 앞에 {3}.";
    NO_TURNING_BACK: "The snake can’t turn back.", "蛇不能掉头。", "蛇不能掉頭。", "뒤로는 갈 수 없습니다.";
    BODY: "Body", "蛇身", "蛇身", "몸";
    EDGE: "Edge", "边界", "邊界", "가장자리";
    TAP_THIRDS: "Tap left or right to turn, or the middle to go on", "点左侧或右侧转向，点中间直行", "點左側或右側轉向，點中間直行", "왼쪽이나 오른쪽을 탭해 돌고, 가운데를 탭해 직진";
    TAP_FOR_SOUND: "Tap for sound", "轻点开启声音", "輕觸開啟聲音", "탭하여 소리 켜기";
    PLAY_YOUR_OWN: "Play your own", "自己玩一局", "自己玩一局", "직접 해 보기";
    THE_PLAYER: "The player", "玩家", "玩家", "플레이어";
    GAME_WON: "They did it", "这一局赢了", "這一局贏了", "해냈습니다";
    ONE_LEFT: "One snake is left.", "只剩下一条蛇。", "只剩下一條蛇。", "뱀 한 마리만 남았습니다.";
    RIVAL_HAS_MORE: "Time’s up, and you were out-eaten.", "时间到，对手吃得更多。", "時間到，對手吃得更多。", "시간 끝! 상대가 더 많이 먹었어요.";
    BY_SOLVER: "These are the solver’s moves.", "这是求解器的走法。", "這是求解器的走法。", "풀이기의 수순입니다.";
    GHOST_IS_PILOT: "The ghost is the autopilot’s.", "这个幽灵来自自动驾驶。", "這個幽靈來自自動駕駛。", "자동 조종의 고스트입니다.";
    GHOST_IS_SOLVER: "The ghost is the solver’s.", "这个幽灵来自求解器。", "這個幽靈來自求解器。", "풀이기의 고스트입니다.";
    GHOST_WAS_REWOUND: "The ghost’s run was rewound.", "幽灵的这一局倒回过。", "幽靈的這一局倒回過。", "되감은 기록의 고스트입니다.";
    ROUND_OF: "A round of {1}: {0}.", "用时 {1} 的一局：{0}。", "用時 {1} 的一局：{0}。", "{1} 동안의 라운드: {0}.";
}

impl ToPhrase for Direction {
    fn phrase(&self) -> Phrase {
        [UP, RIGHT, DOWN, LEFT][*self as usize].phrase()
    }
}

/// A crash as it is told to a lone player, and as it is told of one of several.
pub fn crash(cause: Cause) -> (Text, Text) {
    match cause {
        Cause::Edge => (HIT_EDGE, PLAYER_HIT_EDGE),
        Cause::Wall => (HIT_WALL, PLAYER_HIT_WALL),
        Cause::Itself => (HIT_SELF, PLAYER_HIT_SELF),
        Cause::Snake => (HIT_SNAKE, PLAYER_HIT_SNAKE),
        Cause::HeadOn => (HIT_HEAD, PLAYER_HIT_HEAD),
        Cause::Lock => (HIT_LOCK, PLAYER_HIT_LOCK),
        Cause::Box => (HIT_BOX, PLAYER_HIT_BOX),
        Cause::Gate => (HIT_GATE, PLAYER_HIT_GATE),
        Cause::OneWay => (HIT_ONE_WAY, PLAYER_HIT_ONE_WAY),
        Cause::Hole => (HIT_HOLE, PLAYER_HIT_HOLE),
        Cause::Patrol => (HIT_PATROL, PLAYER_HIT_PATROL),
        Cause::Exit => (HIT_EXIT, PLAYER_HIT_EXIT),
        // Gravity is for one snake.
        Cause::Drop => (FELL_OFF, FELL_OFF),
    }
}

/// `1:24`, or `2:01:24`.
pub fn duration(ms: u64) -> String {
    match (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `1:24.0`.
pub fn duration_in_tenths(ms: u64) -> String {
    format!("{}.{}", duration(ms), ms / 100 % 10)
}

/// `1:24.07`.
pub fn exact_duration(ms: u64) -> String {
    format!("{}.{:02}", duration(ms), ms / 10 % 100)
}
