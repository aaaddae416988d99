//! Names, shared messages, and the friends' tables.

use super::{
    phrase::{Phrase, Text, ToPhrase, texts},
    playing::exact_duration,
};
use crate::formats::{Best, Tries};

texts! {
    YOUR_NAME: "Your name", "你的名字", "你的名字", "내 이름";
    YOUR_NAME_HELP: "It goes only into links that you share, and rooms that you join.", "它只会出现在你分享的链接和加入的房间里。", "它只會出現在你分享的連結和加入的房間裡。", "내가 공유하는 링크와 들어간 방에만 쓰입니다.";
    WHO_IS_IT_FROM: "Who is it from?", "是谁发的？", "是誰傳的？", "누가 보내나요?";
    NAME_WHY: "Your friends will see it on your ghost and in their table. You can change it in Settings.", "朋友会在你的幽灵上和排行榜里看到它。可在设置中更改。", "朋友會在你的幽靈上和排行榜裡看到它。可在設定中更改。", "친구의 화면에서 내 고스트와 순위표에 표시됩니다. 설정에서 바꿀 수 있습니다.";
    WITHOUT_A_NAME: "Without a name", "不留名字", "不留名字", "이름 없이";

    RUN_MESSAGE: "Snake, {0}: {1}. Watch it, or race it:", "贪吃蛇，{0}：{1}。来观看或挑战：", "貪食蛇，{0}：{1}。來觀看或挑戰：", "스네이크 {0}: {1}. 보거나 겨뤄 보세요:";
    RACE_MESSAGE: "Snake, {0}: {1}. Your turn:", "贪吃蛇，{0}：{1}。轮到你了：", "貪食蛇，{0}：{1}。輪到你了：", "스네이크 {0}: {1}. 이제 당신 차례:";
    ROUND_MESSAGE: "A round of Snake, {0}, that ended {1}. Watch it:", "一局贪吃蛇，{0}，比分 {1}。来观看：", "一局貪食蛇，{0}，比分 {1}。來觀看：", "스네이크 {0} 한 판, 결과는 {1}. 보세요:";
    SOLVED_MESSAGE: "A Snake puzzle, “{0}”, solved: {1}. Can you match it?", "贪吃蛇谜题“{0}”已解开：{1}。你也行吗？", "貪食蛇謎題「{0}」已解開：{1}。你也行嗎？", "스네이크 퍼즐 “{0}” 풀이: {1}. 따라올 수 있나요?";
    MADE_MESSAGE: "I made a Snake level, “{0}”. Try it:", "我做了一个贪吃蛇关卡“{0}”。来试试：", "我做了一個貪食蛇關卡「{0}」。來試試：", "스네이크 레벨 “{0}”을(를) 만들었어요. 해 보세요:";
    GAME_MESSAGE: "Snake, with my own rules: {0}. Try it:", "按我的规则玩贪吃蛇：{0}。来试试：", "按我的規則玩貪食蛇：{0}。來試試：", "내 규칙으로 하는 스네이크: {0}. 해 보세요:";
    MEDAL_MESSAGE: "Snake daily {0}\n{1} {2}\n{3}\n{4}\nStreak {5}. Race me:", "贪吃蛇每日挑战 {0}\n{1} {2}\n{3}\n{4}\n连续 {5} 天。来挑战我：", "貪食蛇每日挑戰 {0}\n{1} {2}\n{3}\n{4}\n連續 {5} 天。來挑戰我：", "스네이크 오늘의 도전 {0}\n{1} {2}\n{3}\n{4}\n{5}일 연속. 도전해 보세요:";
    ON_BOARD: "{0} on {1}", "{0}（{1}）", "{0}（{1}）", "{0}({1})";
    FIRST_TRY: "First try", "一次完成", "一次完成", "첫 시도";
    SO_MANY_TRIES: "{0} tries, the first got {1}", "试了 {0} 次，首次 {1}", "試了 {0} 次，首次 {1}", "{0}번 시도, 처음 {1}";
    FIRST_OF: "First of {0} tries", "{0} 次中的首次", "{0} 次中的首次", "{0}번 중 첫 시도";

    RESULT_OF: "{0}: {1}.", "{0}：{1}。", "{0}：{1}。", "{0}: {1}.";
    LEVEL_BY: "A level by {0}.", "{0}制作的关卡。", "{0}製作的關卡。", "{0} 님이 만든 레벨.";
    BOARD_OF: "This is {0}’s board, {1}.", "这是{0}的棋盘，{1}。", "這是{0}的棋盤，{1}。", "{0} 님의 게임판({1})입니다.";
    THEIR_BOARD: "This is the board that it was played on, {0}.", "这是那一局的棋盘，{0}。", "這是那一局的棋盤，{0}。", "그 기록과 같은 게임판({0})입니다.";
    BEHIND_NAME: "{0} behind {1}", "落后{1} {0}", "落後{1} {0}", "{1}보다 {0} 뒤짐";
    YOU_BEAT: "You beat {0}", "你赢了{0}", "你贏了{0}", "{0} 님을 이겼습니다";
    LEVEL_WITH: "Level with {0}", "与{0}打平", "與{0}打平", "{0} 님과 동점";
    BEAT_THEM_ALL: "You beat them all", "你赢了所有人", "你贏了所有人", "모두를 이겼습니다";
    PLACE_OF: "You are number {0} of {1}.", "你在 {1} 人中排第 {0}。", "你在 {1} 人中排第 {0}。", "{1}명 중 {0}위입니다.";
    THEIR_WAY: "See their way", "看对方的解法", "看對方的解法", "상대 풀이 보기";

    FRIENDS: "Friends", "朋友", "朋友", "친구";
    NO_FRIENDS_YET: "Share today’s result. When friends send theirs back, open their links or paste the chat here, and you all line up in a table.", "分享今天的成绩。朋友发回成绩后，打开链接或把聊天记录粘贴到这里，大家就会出现在排行榜上。", "分享今天的成績。朋友傳回成績後，開啟連結或把聊天紀錄貼到這裡，大家就會出現在排行榜上。", "오늘의 결과를 공유하세요. 친구가 보낸 링크를 열거나 대화를 여기에 붙여 넣으면 순위표가 만들어집니다.";
    PASTE_CHAT: "Paste your group chat here", "把群聊记录粘贴到这里", "把群組聊天紀錄貼到這裡", "단체 대화를 여기에 붙여 넣기";
    RUN: "Run", "竞速", "競速", "달리기";
    TODAY: "Today", "今天", "今天", "오늘";
    DAY_BEFORE: "The day before", "前一天", "前一天", "전날";
    DAY_AFTER: "The day after", "后一天", "後一天", "다음 날";
    WEEK_OF: "The week from {0}", "{0} 起的一周", "{0} 起的一週", "{0}부터 한 주";
    NOBODY_YET: "Nobody has a result for this day.", "这一天还没有人有成绩。", "這一天還沒有人有成績。", "이 날은 아직 결과가 없습니다.";
    DAYS_WON: "Won {0}", "赢 {0} 天", "贏 {0} 天", "{0}승";
    DAYS_PLAYED: "of {0} played", "共玩 {0} 天", "共玩 {0} 天", "{0}일 참여";
    LEADS: "Leads", "领先", "領先", "선두";
    NOT_PLAYED: "Not played", "未玩", "未玩", "기록 없음";
    THATS_YOU: "you", "你", "你", "나";
    RACE_THEM_ALL: "Race them all", "挑战所有人", "挑戰所有人", "모두와 대결";
    PLAY_AGAINST: "Play against {0}", "挑战{0}", "挑戰{0}", "{0} 님과 대결";
    AS_THEY_SAID: "Press a result to play against it. Scores and moves are replayed from the links; names, tries and hints are what each one said.", "点成绩即可挑战。得分和步数由链接重放得出；名字、次数和提示是各人自己说的。", "點成績即可挑戰。得分和步數由連結重播得出；名字、次數和提示是各人自己說的。", "결과를 누르면 대결합니다. 점수와 수는 링크를 재생해 확인했고, 이름·시도·힌트는 본인이 말한 것입니다.";
    REMOVE_FRIEND: "Remove {0}", "移除{0}", "移除{0}", "{0} 님 제거";
    FRIEND_REMOVED: "{0} is removed. Any link of theirs brings them back.", "已移除{0}。再打开其链接即可恢复。", "已移除{0}。再開啟其連結即可恢復。", "{0} 님을 제거했습니다. 링크를 다시 열면 돌아옵니다.";
    IN_FRIENDS: "{0}’s result is in your table.", "{0}的成绩已加入排行榜。", "{0}的成績已加入排行榜。", "{0} 님의 결과를 순위표에 넣었습니다.";
    FRIENDS_FULL: "The table has room for {0} friends. Remove one to add another.", "排行榜最多容纳 {0} 位朋友。请先移除一位。", "排行榜最多容納 {0} 位朋友。請先移除一位。", "친구는 {0}명까지입니다. 한 명을 제거한 뒤 추가하세요.";
    NEW_RESULTS: "Results added to the table: {0}.", "新成绩 {0} 条。", "新成績 {0} 筆。", "새 결과 {0}개.";
    NO_NEW_RESULTS: "It has no results that are new here.", "没有新的成绩。", "沒有新的成績。", "새로운 결과가 없습니다.";
    DAMAGED_LINKS: "Links that are cut short or altered: {0}.", "不完整或被改动的链接：{0} 个。", "不完整或被改動的連結：{0} 個。", "잘리거나 바뀐 링크: {0}개.";
    NAMELESS_LINKS: "Results with no name, which can’t go in the table: {0}.", "没有名字、无法加入排行榜的成绩：{0} 条。", "沒有名字、無法加入排行榜的成績：{0} 筆。", "이름이 없어 넣지 못한 결과: {0}개.";
    OLD_LINKS: "Results from outside the last four weeks: {0}.", "不在最近四周内的成绩：{0} 条。", "不在最近四週內的成績：{0} 筆。", "최근 4주 밖의 결과: {0}개.";
    NO_LINKS: "There is no link to Snake in that text.", "这段文字里没有贪吃蛇的链接。", "這段文字裡沒有貪食蛇的連結。", "이 글에는 스네이크 링크가 없습니다.";
    CHAT_TOO_LONG: "That is over 2 MB of text. Paste the last few days alone.", "文字超过 2 MB。请只粘贴最近几天的。", "文字超過 2 MB。請只貼上最近幾天的。", "2MB가 넘습니다. 최근 며칠만 붙여 넣으세요.";

    WHERE_ARE_THEY: "Where", "地点", "地點", "어디서";
    ON_THIS_DEVICE: "On this device", "同一台设备", "同一台裝置", "이 기기에서";
    ON_THEIR_OWN: "A device each", "各用各的设备", "各用各的裝置", "각자 기기에서";
    BY_LINK: "By link, at any time", "通过链接，随时玩", "透過連結，隨時玩", "링크로, 언제든지";
    BY_LINK_HELP: "Play any game and press Share. Your friend races your ghost on your board, and sends theirs back. The dailies keep a table of you all.", "玩任意一局后点“分享”。朋友会在同样的棋盘上挑战你的幽灵，再把成绩发回来。每日挑战还有排行榜。", "玩任一局後點「分享」。朋友會在同樣的棋盤上挑戰你的幽靈，再把成績傳回來。每日挑戰還有排行榜。", "아무 게임이나 하고 공유를 누르세요. 친구가 같은 판에서 내 고스트와 겨루고 결과를 보내 줍니다. 오늘의 도전에는 순위표도 있습니다.";
}

/// A time where there is one, as that is what then ranks.
pub fn figure(best: Best) -> String {
    best.time_ms.map_or(best.score.to_string(), exact_duration)
}

pub fn tries(Tries { count, first }: Tries) -> Phrase {
    if count == 1 { FIRST_TRY.phrase() } else { SO_MANY_TRIES.fill(&[&count, &figure(first)]) }
}
