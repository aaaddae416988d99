//! Your snake.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::store::{Colour, Fruit, Outfit};

texts! {
    YOUR_SNAKE: "Your snake", "我的蛇", "我的蛇", "내 뱀";
    YOUR_SNAKE_FACE: "Colours, fruit and hats", "颜色、水果和帽子", "顏色、水果和帽子", "색, 과일, 모자";
    COLOUR: "Colour", "颜色", "顏色", "색";
    FRUIT: "Fruit", "水果", "水果", "과일";
    TO_WEAR: "To wear", "装扮", "裝扮", "꾸미기";
    BOARDS: "Boards", "棋盘", "棋盤", "게임판";
    NEW_TO_WEAR: "New to wear: {0}.", "新装扮：{0}。", "新裝扮：{0}。", "새 꾸미기: {0}.";
    NEW_BOARD: "A new board to play on: {0}.", "新棋盘：{0}。", "新棋盤：{0}。", "새 게임판: {0}.";
    COMES_WITH: "{0} takes {1}.", "{0}：需要{1}。", "{0}：需要{1}。", "{0}: {1} 필요.";
    ONE_MEDAL: "your first medal", "第一枚奖牌", "第一枚獎牌", "첫 메달";
    SOME_MEDALS: "{0} medals", "{0} 枚奖牌", "{0} 枚獎牌", "메달 {0}개";
    A_STREAK_OF: "a daily {0} days in a row", "连续 {0} 天完成每日挑战", "連續 {0} 天完成每日挑戰", "{0}일 연속 도전";
    LONGEST_STREAK: "Best daily streak", "最长连续", "最長連續", "최장 연속";
    THEME_HAS_ITS_OWN: "Your theme has colours of its own. These show in the Garden themes.", "当前主题有自己的配色。这些会在花园主题中显示。", "目前主題有自己的配色。這些會在花園主題中顯示。", "지금 테마는 고유한 색을 씁니다. 이 선택은 정원 테마에서 보입니다.";

    BARE: "Nothing", "不戴", "不戴", "없음";
    FLOWER: "Flower", "小花", "小花", "꽃";
    BOW: "Bow", "蝴蝶结", "蝴蝶結", "리본";
    GLASSES: "Glasses", "眼镜", "眼鏡", "안경";
    SCARF: "Scarf", "围巾", "圍巾", "목도리";
    HORNS: "Horns", "犄角", "犄角", "뿔";
    FEELERS: "Feelers", "触角", "觸角", "더듬이";
    WINGS: "Wings", "翅膀", "翅膀", "날개";
    CROWN: "Crown", "王冠", "王冠", "왕관";
    CAP: "Cap", "鸭舌帽", "鴨舌帽", "모자";
    MOUSTACHE: "Moustache", "小胡子", "小鬍子", "콧수염";
    PARTY_HAT: "Party hat", "派对帽", "派對帽", "고깔모자";
    HEADPHONES: "Headphones", "耳机", "耳機", "헤드폰";
    HALO: "Halo", "光环", "光環", "천사 고리";
    TOP_HAT: "Top hat", "礼帽", "禮帽", "신사 모자";

    VIOLET: "Violet", "紫色", "紫色", "보라";
    GREEN: "Green", "绿色", "綠色", "초록";
    BLUE: "Blue", "蓝色", "藍色", "파랑";
    TEAL: "Teal", "青色", "青色", "청록";
    PINK: "Pink", "粉色", "粉色", "분홍";
    ORANGE: "Orange", "橙色", "橙色", "주황";

    APPLE: "Apple", "苹果", "蘋果", "사과";
    CHERRIES: "Cherries", "樱桃", "櫻桃", "체리";
    STRAWBERRY: "Strawberry", "草莓", "草莓", "딸기";
    TANGERINE: "Tangerine", "橘子", "橘子", "귤";
    PEAR: "Pear", "梨", "梨", "배";
    MELON: "Melon", "西瓜", "西瓜", "수박";
}

impl ToPhrase for Outfit {
    fn phrase(&self) -> Phrase {
        let names = [
            BARE, FLOWER, BOW, GLASSES, SCARF, HORNS, FEELERS, WINGS, CROWN, CAP, MOUSTACHE, PARTY_HAT,
            HEADPHONES, HALO, TOP_HAT,
        ];
        names[*self as usize].phrase()
    }
}

impl ToPhrase for Colour {
    fn phrase(&self) -> Phrase {
        [VIOLET, GREEN, BLUE, TEAL, PINK, ORANGE][*self as usize].phrase()
    }
}

impl ToPhrase for Fruit {
    fn phrase(&self) -> Phrase {
        [APPLE, CHERRIES, STRAWBERRY, TANGERINE, PEAR, MELON][*self as usize].phrase()
    }
}
