//! The journey, stars, puzzles and the solver.

use super::phrase::{Text, texts};

texts! {
    JOURNEY: "Journey", "旅程", "旅程", "여행";
    JOURNEY_FACE: "Ninety levels in nine worlds", "九个世界，九十个关卡", "九個世界，九十個關卡", "아홉 세계, 아흔 개의 레벨";
    SET_OUT: "Set out", "出发", "出發", "출발";
    NEXT_LEVEL: "Next level", "下一关", "下一關", "다음 레벨";
    WORLD_MAP: "Map", "地图", "地圖", "지도";
    MEADOW: "Meadow", "草地", "草地", "풀밭";
    CASTLE: "Castle", "城堡", "城堡", "성";
    HARBOUR: "Harbour", "港口", "港口", "항구";
    GLACIER: "Glacier", "冰川", "冰河", "빙하";
    FOREST: "Forest", "森林", "森林", "숲";
    COSMOS: "Cosmos", "星空", "星空", "우주";
    CANYON: "Canyon", "峡谷", "峽谷", "협곡";
    MINE: "Mines", "矿井", "礦井", "광산";
    VOLCANO: "Volcano", "火山", "火山", "화산";
    TIMED_RUN: "Run", "竞速", "競速", "달리기";
    SHAPES_OF_LEVELS: "Round levels are runs against the clock. Square ones are puzzles.", "圆形是计时的竞速关，方形是解谜关。", "圓形是計時的競速關，方形是解謎關。", "둥근 레벨은 시간을 겨루는 달리기, 네모난 레벨은 퍼즐입니다.";
    NOT_YET_OPEN: "Not open yet", "尚未开放", "尚未開放", "아직 잠김";
    WIN_ONE_BEFORE: "Win one of the two levels before it first.", "先通过它前面两关中的一关。", "先通過它前面兩關中的一關。", "먼저 바로 앞의 두 레벨 중 하나를 깨세요.";
    WINS_TO_OPEN: "Opens with {0} wins in the {1}. Still to win: {2}.", "在{1}通过 {0} 关后开放，还差 {2} 关。", "在{1}通過 {0} 關後開放，還差 {2} 關。", "{1}에서 {0}번 이기면 열립니다. 남은 승리: {2}.";
    WORLD_IS_OPEN: "A new world is open: {0}.", "新世界已开放：{0}。", "新世界已開放：{0}。", "새 세계가 열렸습니다: {0}.";
    NO_SUCH_LEVEL: "The journey has no level of that name.", "旅程中没有这个关卡。", "旅程中沒有這個關卡。", "여행에 그런 레벨은 없습니다.";
    THE_END: "Journey’s end", "旅程的终点", "旅程的終點", "여행의 끝";
    HOME_AT_LAST: "From the meadow to the stars, down through the fire, and home in time for an apple.", "从草地走到星空，再穿过火山，回家正好吃个苹果。", "從草地走到星空，再穿過火山，回家正好吃顆蘋果。", "풀밭에서 별까지, 불길을 지나, 사과 먹을 시간에 맞춰 집으로.";
    STARS_ARE_LEFT: "There are stars still out there. Or make a level for a friend.", "还有星星等你去拿，也可以给朋友做一个关卡。", "還有星星等你去拿，也可以幫朋友做一個關卡。", "아직 남은 별이 있습니다. 친구에게 줄 레벨을 만들어도 좋아요.";
    EVERY_STAR: "Every star is yours. The next level is for you to make.", "所有星星都是你的了，下一关由你来做。", "所有星星都是你的了，下一關由你來做。", "모든 별을 모았습니다. 다음 레벨은 직접 만들어 보세요.";
    PUZZLE: "Puzzle", "解谜", "解謎", "퍼즐";
    LEVELS_WON: "Levels won", "已通关卡", "已通關卡", "깬 레벨";

    STARS_OF: "{0} of {1} stars", "{1} 颗星中的 {0} 颗", "{1} 顆星中的 {0} 顆", "별 {1}개 중 {0}개";
    STARS_FOR: "{0} stars for {1}.", "{1}可得 {0} 颗星。", "{1}可得 {0} 顆星。", "{1}에 별 {0}개.";
    SO_MANY_POINTS: "{0} points", "{0} 分", "{0} 分", "{0}점";
    NO_FEWER_MOVES: "That’s par.", "这是最少步数。", "這是最少步數。", "최소 이동입니다.";
    PRACTICE_WINS_NO_STARS: "Practice wins no stars.", "练习不得星星。", "練習不得星星。", "연습으로는 별을 얻지 못합니다.";

    HINT: "Hint", "提示", "提示", "힌트";
    TAKE_BACK: "Undo", "撤销", "復原", "되돌리기";
    TAKE_BACK_SO_MANY: "Undo {0}", "撤销 {0} 步", "復原 {0} 步", "{0}수 되돌리기";
    START_OVER: "Restart", "重来", "重來", "처음부터";
    HINT_UNDO: "undo", "撤销", "復原", "되돌리기";
    BLOCKED: "That way is blocked.", "那边过不去。", "那邊過不去。", "그쪽은 막혀 있습니다.";
    NO_MOVE_LEFT: "No move is left. Undo, or restart.", "无路可走了，请撤销或重来。", "無路可走了，請復原或重來。", "움직일 곳이 없습니다. 되돌리거나 처음부터 하세요.";
    THINKING: "Thinking…", "思考中…", "思考中…", "생각 중…";
    NEXT_MOVE: "Next: {0}. {1} to go.", "下一步：{0}。还需 {1}。", "下一步：{0}。還需 {1}。", "다음: {0}. {1} 남음.";
    UNDO_SO_MANY: "It can’t be won from here. Undo {0}.", "从这里无法过关，请撤销 {0}。", "從這裡無法過關，請復原 {0}。", "여기서는 이길 수 없습니다. {0} 되돌리세요.";
    CHECK: "Check", "检查", "檢查", "검사";
    CAN_BE_SOLVED: "This level can be solved in {0}.", "此关卡最少 {0}可以通过。", "此關卡最少 {0}可以通過。", "이 레벨은 {0} 만에 풀 수 있습니다.";
    CANNOT_BE_SOLVED: "This level can’t be solved.", "此关卡无解。", "此關卡無解。", "이 레벨은 풀 수 없습니다.";
    TOO_MANY_WAYS: "There are too many ways to try them all.", "走法太多，无法全部尝试。", "走法太多，無法全部嘗試。", "경우의 수가 너무 많아 다 살필 수 없습니다.";
    EASIER_TO_CHECK: "A level for one player with an exit, fewer foods and less open ground is easier to check.", "单人、有出口、食物少、空地少的关卡更容易检查。", "單人、有出口、食物少、空地少的關卡更容易檢查。", "출구가 있고 먹이와 빈 땅이 적은 1인용 레벨이 검사하기 쉽습니다.";
    SOLVER_NOT_LOADED: "The solver could not be started. Check your connection, and try again.", "无法启动求解器。请检查网络后重试。", "無法啟動求解器。請檢查網路後再試。", "풀이기를 시작하지 못했습니다. 연결을 확인하고 다시 시도하세요.";
    SHOW_THE_MOVES: "Show the moves", "演示走法", "示範走法", "풀이 보기";
    SET_STARS: "Set par and stars", "设定步数和星级", "設定步數和星級", "최소 이동과 별 정하기";
    SET_STAR_TIMES: "Set times for stars", "设定星级时间", "設定星級時間", "별 기준 시간 정하기";
    MAKE_A_PUZZLE: "Make it a puzzle", "改为解谜", "改為解謎", "퍼즐로 만들기";
    PUZZLE_HELP: "A puzzle has no clock and no crashes, and gives undo and hints.", "解谜不计时、不会撞死，还能撤销和提示。", "解謎不計時、不會撞死，還能復原和提示。", "퍼즐에는 시계와 충돌이 없고 되돌리기와 힌트가 있습니다.";
    RESTARTED: "Back at the start. Undo brings your moves back.", "已回到起点。撤销可找回之前的走法。", "已回到起點。復原可找回之前的走法。", "처음으로 돌아왔습니다. 되돌리면 이전 수가 돌아옵니다.";
    NEXT_STAR: "The next star is at {0}.", "达到 {0}可再得一颗星。", "達到 {0}可再得一顆星。", "다음 별 목표: {0}.";
    UNDER_PAR: "That’s under par.", "比设定的最少步数还少。", "比設定的最少步數還少。", "기준보다 적은 이동입니다.";
}
