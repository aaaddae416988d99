//! Help, and About.

use super::phrase::{Text, texts};

texts! {
    CONTROLS: "Controls", "操作", "操作", "조작";
    STEER: "Steer", "转向", "轉向", "조종";
    SWIPE: "Swipe", "滑动", "滑動", "밀기";
    SWIPE_HELP: "Steer from anywhere on the screen. One drag can make several turns.", "在屏幕任意位置转向，一次拖动可连续转弯。", "在螢幕任意位置轉向，一次拖曳可連續轉彎。", "화면 어디서나 조종합니다. 한 번 끌어 여러 번 돌 수 있습니다.";
    TAP: "Tap", "轻点", "輕觸", "탭";
    TAP_HELP: "Start, or resume after a pause.", "开始，或在暂停后继续。", "開始，或在暫停後繼續。", "시작하거나 일시 정지 후 계속합니다.";
    TAP_A_SIDE_HELP: "Turn to the snake’s left or right, by the side of the screen that you tap.", "点屏幕左侧或右侧，让蛇向左或向右转。", "點螢幕左側或右側，讓蛇向左或向右轉。", "화면의 왼쪽이나 오른쪽을 탭하면 뱀이 그쪽으로 돕니다.";
    SPACE_HELP: "Start, pause, resume and play again", "开始、暂停、继续、再玩一次", "開始、暫停、繼續、再玩一次", "시작, 일시 정지, 재개, 다시 하기";
    BUMPERS_HELP: "Move between buttons", "在按钮间移动", "在按鈕間移動", "버튼 사이 이동";
    OTHER_WAYS_TO_STEER: "Settings has other keys, an on-screen pad and two-button steering.", "“设置”中可改键，或使用屏幕方向键、双键转向。", "「設定」中可改鍵，或使用螢幕方向鍵、雙鍵轉向。", "설정에서 키를 바꾸거나 화면 패드, 두 버튼 조종을 쓸 수 있습니다.";
    PLAY_BY_STEPS: "Play one step at a time", "一步一步地玩", "一步一步地玩", "한 칸씩 플레이";
    PLAY_BY_STEPS_HELP: "With no clock, a screen reader tells you what lies each way after every step.", "不计时，每走一步，读屏软件都会说出各方向的情况。", "不計時，每走一步，螢幕閱讀器都會說出各方向的情況。", "시간 제한 없이, 한 칸마다 화면 낭독기가 각 방향을 알려 줍니다.";

    PIECES: "On the board", "棋盘上的东西", "棋盤上的東西", "게임판 위의 것들";
    RULE_TWISTS: "Twists", "花样规则", "花樣規則", "색다른 규칙";
    FOOD_HELP: "One point, and the snake grows.", "得一分，蛇会变长。", "得一分，蛇會變長。", "1점을 얻고 뱀이 자랍니다.";
    WALL_HELP: "Running into one ends the game, like the edge or your own body.", "撞到墙、边界或自己，游戏就会结束。", "撞到牆、邊界或自己，遊戲就會結束。", "벽이나 가장자리, 자기 몸에 부딪히면 끝납니다.";

    ABOUT_GAME: "Eat, grow, and don’t crash. Any run is a link that a friend can watch or race.", "吃果子，长身体，别撞上。每一局都是一个链接，朋友可以观看或挑战。", "吃果子，長身體，別撞上。每一局都是一個連結，朋友可以觀看或挑戰。", "먹고, 자라고, 부딪히지 마세요. 모든 기록은 친구가 보거나 대결할 수 있는 링크가 됩니다.";
    ABOUT_PRIVACY: "It works offline, and has no account, advert or tracker. Your scores and levels stay in this browser.", "可离线游玩，没有账号、广告或追踪。得分和关卡只保存在此浏览器中。", "可離線遊玩，沒有帳號、廣告或追蹤。得分和關卡只儲存在此瀏覽器中。", "오프라인에서도 되며 계정, 광고, 추적이 없습니다. 점수와 레벨은 이 브라우저에만 저장됩니다.";
    ABOUT_MAKING: "Made with Rust and Leptos. The Chinese and Korean texts are model-written.", "使用 Rust 和 Leptos 制作。中文和韩文由模型撰写。", "使用 Rust 和 Leptos 製作。中文和韓文由模型撰寫。", "Rust와 Leptos로 만들었습니다. 중국어와 한국어는 모델이 작성했습니다.";
    PUZZLES_AND_STARS: "Puzzles and stars", "解谜与星星", "解謎與星星", "퍼즐과 별";
    ABOUT_PUZZLES: "A puzzle waits for each move, and refuses one that would crash. Undo takes back moves, a restart or a win, and costs nothing. Each puzzle stays as you left it.", "解谜关会等你走每一步，会撞上的那步走不出去。撤销可以收回走法、重来或过关，没有任何代价。每个谜题都会停在你离开的地方。", "解謎關會等你走每一步，會撞上的那步走不出去。復原可以收回走法、重來或過關，沒有任何代價。每個謎題都會停在你離開的地方。", "퍼즐은 한 수씩 기다리고, 부딪힐 수는 받지 않습니다. 되돌리기로 수와 재시작, 승리까지 취소할 수 있고 불이익은 없습니다. 퍼즐은 떠난 자리 그대로 남습니다.";
    ABOUT_HINTS: "Hint shows the next move of a shortest way, or says how many moves to undo.", "提示会给出最短解法的下一步，或告诉你该撤销几步。", "提示會給出最短解法的下一步，或告訴你該復原幾步。", "힌트는 가장 짧은 풀이의 다음 수나 되돌릴 횟수를 알려 줍니다.";
    ABOUT_STARS: "Any win of a level earns a star, and the two targets beside the score earn two more. Par is the fewest moves that win. Stars earn things to wear.", "过关即得一颗星，达到得分旁的两个目标可再得两颗。“最少步数”是过关所需的最少步数。星星可以换来装扮。", "過關即得一顆星，達到得分旁的兩個目標可再得兩顆。「最少步數」是過關所需的最少步數。星星可以換來裝扮。", "레벨을 깨면 별 하나, 점수 옆의 두 목표를 이루면 두 개를 더 얻습니다. 최소 이동은 깨는 데 필요한 가장 적은 수입니다. 별을 모으면 꾸미기가 열립니다.";
}
