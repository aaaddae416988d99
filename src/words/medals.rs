//! Medals.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::rules::daily::Medal;

texts! {
    MEDALS: "Medals", "奖牌", "獎牌", "메달";
    BRONZE: "Bronze", "铜牌", "銅牌", "동메달";
    SILVER: "Silver", "银牌", "銀牌", "은메달";
    GOLD: "Gold", "金牌", "金牌", "금메달";
    MEDAL_WON: "{0} medal", "获得{0}", "獲得{0}", "{0} 획득";
    NO_MEDAL: "No medal this time", "这次没有奖牌", "這次沒有獎牌", "메달은 다음 기회에";
    MEDAL_AT: "{0} at {1}", "{1} 分得{0}", "{1} 分得{0}", "{1}점이면 {0}";
    AT_SCORE: "at {0}", "{0} 分", "{0} 分", "{0}점";
    MEDAL_WITH: "{0}: {1}", "{0}：{1}", "{0}：{1}", "{0}: {1}";
    IS_WON: "won", "已获得", "已獲得", "획득";
    NEXT_GOAL: "Next goal: {0}.", "下一个目标：{0}。", "下一個目標：{0}。", "다음 목표: {0}.";
    STREAK_NEEDS_BRONZE: "Bronze or better adds to your streak.", "拿到铜牌才算连续天数。", "拿到銅牌才算連續天數。", "동메달 이상이면 연속 기록이 이어집니다.";
}

impl ToPhrase for Medal {
    fn phrase(&self) -> Phrase {
        [BRONZE, SILVER, GOLD][*self as usize].phrase()
    }
}
