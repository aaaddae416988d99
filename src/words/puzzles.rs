//! Hints, a puzzle's depth, and the daily puzzle.

use super::phrase::{Phrase, Text, ToPhrase, texts};

texts! {
    NO_HINTS: "No hints", "未用提示", "未用提示", "힌트 없음";
    ONE_HINT: "1 hint", "1 次提示", "1 次提示", "힌트 1번";
    SO_MANY_HINTS: "{0} hints", "{0} 次提示", "{0} 次提示", "힌트 {0}번";
    HAD_HINTS: "Solved with {0}.", "用了 {0}。", "用了 {0}。", "{0}을 썼습니다.";
    UNAIDED: "Without hints", "未用提示", "未用提示", "힌트 없이";
    UNAIDED_MARK: "A tick marks a puzzle won without hints.", "对勾表示未用提示过关。", "打勾表示未用提示過關。", "체크 표시는 힌트 없이 깬 퍼즐입니다.";
    ROW_BY_ROW: "The board, row by row", "棋盘，逐行说明", "棋盤，逐行說明", "게임판, 한 줄씩";
    THE_HEAD: "Head", "蛇头", "蛇頭", "머리";

    IS_SHALLOW: "It is gentle.", "它很浅。", "它很淺。", "쉬운 레벨입니다.";
    IS_TRICKY: "It takes some thought.", "它需要动点脑筋。", "它需要動點腦筋。", "생각이 조금 필요합니다.";
    IS_DEEP: "It is deep.", "它很有深度。", "它很有深度。", "깊이가 있습니다.";
    IS_FIENDISH: "It is fiendish.", "它极其刁钻。", "它極其刁鑽。", "아주 까다롭습니다.";
    WANDERER_MOSTLY_WINS: "Someone who moves at random, and only avoids dead ends, wins more often than not.", "随便走、只避开死路的人，多半也能过关。", "隨便走、只避開死路的人，多半也能過關。", "막다른 길만 피하며 아무렇게나 움직여도 대개 이깁니다.";
    WANDERER_WINS: "Someone who moves at random, and only avoids dead ends, wins about 1 try in {0}.", "随便走、只避开死路的人，大约 {0} 次能过 1 次。", "隨便走、只避開死路的人，大約 {0} 次能過 1 次。", "막다른 길만 피하며 아무렇게나 움직이면 약 {0}번에 1번 이깁니다.";
    WANDERER_NEVER_WINS: "Someone who moves at random, and only avoids dead ends, all but never wins.", "随便走、只避开死路的人，几乎不可能过关。", "隨便走、只避開死路的人，幾乎不可能過關。", "막다른 길만 피하며 아무렇게나 움직여서는 거의 이길 수 없습니다.";
    NO_TRAPS: "It has no traps: moves that look fine, but lose for good.", "它没有陷阱（看似没问题、其实必输的走法）。", "它沒有陷阱（看似沒問題、其實必輸的走法）。", "함정(괜찮아 보이지만 지게 되는 수)은 없습니다.";
    SO_MANY_TRAPS: "Traps on the shortest way, which look fine but lose for good: {0}.", "最短解法沿途的陷阱（看似没问题、其实必输的走法）：{0} 个。", "最短解法沿途的陷阱（看似沒問題、其實必輸的走法）：{0} 個。", "최단 경로에 놓인 함정(괜찮아 보이지만 지게 되는 수): {0}개.";
    TOO_OPEN_TO_MEASURE: "It has too many positions for its depth to be measured.", "局面太多，无法衡量深度。", "局面太多，無法衡量深度。", "경우의 수가 너무 많아 깊이는 잴 수 없습니다.";

    PUZZLE_NUMBER: "Puzzle {0}", "第 {0} 题", "第 {0} 題", "퍼즐 {0}";
    TODAYS_PUZZLE: "Today’s puzzle", "今日谜题", "今日謎題", "오늘의 퍼즐";
    NEXT_PUZZLE: "Another puzzle", "再来一题", "再來一題", "다른 퍼즐";
    REACH_IT: "Reach the exit.", "到达出口。", "到達出口。", "출구로 가세요.";
    CALENDAR: "Calendar", "日历", "日曆", "달력";
    NO_PUZZLE_YET: "The daily puzzles begin on {0}.", "每日谜题从 {0} 开始。", "每日謎題從 {0} 開始。", "매일 퍼즐은 {0}부터 있습니다.";
    EACH_FOOD_ADDS: "Each food adds {0} cells, one a move.", "每个食物长 {0} 节，每步长一节。", "每個食物長 {0} 節，每步長一節。", "먹이 하나에 {0}칸, 한 수에 한 칸씩 자랍니다.";
    GENTLE: "Gentle", "轻松", "輕鬆", "쉬움";
    MIDDLING: "Middling", "中等", "中等", "보통";
    TOUGH: "Hard", "困难", "困難", "어려움";
    TOUGHEST: "The week’s hardest", "本周最难", "本週最難", "이번 주 최고 난도";
    TODAY_IT_IS: "Today’s puzzle: {0}.", "今日谜题：{0}。", "今日謎題：{0}。", "오늘의 퍼즐: {0}.";
    WAITING_PUZZLE: "{0}. Par is {1} moves.", "{0}。最少 {1} 步。", "{0}。最少 {1} 步。", "{0}. 최소 {1}수.";
    SOLVED_IN: "Solved in {0}, where par is {1}. {2}.", "用 {0}解开，最少 {1} 步。{2}。", "用 {0}解開，最少 {1} 步。{2}。", "{0} 만에 풀었습니다(최소 {1}수). {2}.";
    PUZZLE_MESSAGE: "🐍 Snake puzzle {0} · {1}\n{2} {3}, par {4}\n💡 {5}", "🐍 贪吃蛇谜题 {0} · {1}\n{2} {3}，最少 {4} 步\n💡 {5}", "🐍 貪食蛇謎題 {0} · {1}\n{2} {3}，最少 {4} 步\n💡 {5}", "🐍 스네이크 퍼즐 {0} · {1}\n{2} {3}, 최소 {4}수\n💡 {5}";
    EITHER_KEEPS_STREAK: "The puzzle or the run keeps your streak going.", "谜题或竞速，完成任意一个就能延续连续天数。", "謎題或競速，完成任一個就能延續連續天數。", "퍼즐이나 달리기 중 하나만 해도 연속 기록이 이어집니다.";
    PUZZLES: "Puzzles", "谜题", "謎題", "퍼즐";
    RUNS: "Runs", "竞速", "競速", "달리기";
}

pub fn hints(count: u16) -> Phrase {
    match count {
        0 => NO_HINTS.phrase(),
        1 => ONE_HINT.phrase(),
        _ => SO_MANY_HINTS.fill(&[&count]),
    }
}
