//! The games on offer, and the pages that offer them.

use super::phrase::{Text, texts};
use crate::rules::Preset;

texts! {
    CUSTOM: "Custom", "自定义", "自訂", "사용자 설정";
    MORE_TWISTS: "More twists", "更多花样", "更多花樣", "다른 변형";
    OLD_FAVOURITES: "Old favourites", "怀旧经典", "懷舊經典", "추억의 게임";
    MORE_CHOICES: "Size, food and goal", "大小、食物和目标", "大小、食物和目標", "크기, 먹이, 목표";
    DAILY: "Daily", "每日挑战", "每日挑戰", "오늘의 도전";
    PLAY_TODAY: "Today’s run", "今日竞速", "今日競速", "오늘의 달리기";
    PAST_DAYS: "Past days", "往日挑战", "往日挑戰", "지난 도전";
    EARLIER_MONTH: "Earlier month", "上个月", "上個月", "이전 달";
    LATER_MONTH: "Later month", "下个月", "下個月", "다음 달";
    DAILY_WAITING: "A new one is waiting", "今日挑战等你来", "今日挑戰等你來", "오늘 도전이 기다려요";
    DAILY_DONE: "Done, with {0}", "已完成：{0}", "已完成：{0}", "완료: {0}";
    DAYS_IN_A_ROW: "Streak {0}", "连续 {0} 天", "連續 {0} 天", "{0}일 연속";
    BEST_OF: "Best {0}", "最佳 {0}", "最佳 {0}", "최고 {0}";
    SURPRISE_ME: "Surprise me", "随机来一局", "隨機來一局", "아무거나";
    PRACTISE_ENDGAME: "Practise the endgame", "练习残局", "練習殘局", "막판 연습";
    OPEN_FILE: "Open a file", "打开文件", "開啟檔案", "파일 열기";
    SPEED: "Speed", "速度", "速度", "속도";
    SLOW: "Slow", "慢", "慢", "느림";
    NORMAL: "Normal", "正常", "正常", "보통";
    BRISK: "Brisk", "稍快", "稍快", "약간 빠름";
    FULL_BOARD: "Full board", "填满", "填滿", "가득";
    FAST: "Fast", "快", "快", "빠름";
    SMALL: "Small", "小", "小", "작게";
    MEDIUM: "Medium", "中", "中", "중간";
    LARGE: "Large", "大", "大", "크게";
    TALL: "Tall", "竖屏", "直式", "세로";
    SIZE: "Size", "大小", "大小", "크기";

    CLASSIC: "Classic", "经典", "經典", "클래식";
    CLASSIC_BLURB: "Eat, grow and fill the garden.", "吃果子，长身体，填满花园。", "吃果子，長身體，填滿花園。", "먹고 자라서 정원을 채우세요.";
    DOTS: "Dots", "点阵", "點陣", "도트";
    DOTS_BLURB: "A huge board and a tiny start.", "超大棋盘，从小蛇起步。", "超大棋盤，從小蛇起步。", "드넓은 판에서 작게 시작합니다.";
    SUPER: "Super", "超级", "超級", "슈퍼";
    SUPER_BLURB: "Slow and tall, with time to think.", "节奏慢，有时间思考。", "節奏慢，有時間思考。", "느긋하게 생각할 수 있습니다.";
    RUSH: "Rush", "冲刺", "衝刺", "러시";
    RUSH_BLURB: "Every egg makes you faster, and even your tail’s tip kills.", "每吃一个蛋就更快，连尾巴尖也不能碰。", "每吃一顆蛋就更快，連尾巴尖也不能碰。", "알을 먹을수록 빨라지고, 꼬리 끝도 위험합니다.";
    ROAM: "Roam", "漫游", "漫遊", "산책";
    ROAM_BLURB: "No edges. Cross yourself, and eat what you pass.", "没有边界，可穿过自己，擦身即可吃到。", "沒有邊界，可穿過自己，擦身即可吃到。", "끝이 없고, 몸을 지나가며, 스치면 먹습니다.";
    ARCADE: "Arcade", "街机", "街機", "아케이드";
    ARCADE_BLURB: "Quick, with no second chances.", "速度快，没有第二次机会。", "速度快，沒有第二次機會。", "빠르고, 두 번째 기회는 없습니다.";

    WORMHOLES: "Wormholes", "虫洞", "蟲洞", "웜홀";
    WORMHOLES_BLURB: "Two gardens, and only portals between them.", "两座花园，只有虫洞相通。", "兩座花園，只有蟲洞相通。", "두 정원을 잇는 것은 웜홀뿐입니다.";
    OLD_WORMHOLES: "Old Wormholes", "旧版虫洞", "舊版蟲洞", "예전 웜홀";
    OLD_WORMHOLES_BLURB: "In at one, out at its twin.", "从一端进，从另一端出。", "從一端進，從另一端出。", "한쪽으로 들어가 짝으로 나옵니다.";
    BRICKYARD: "Brickyard", "砖场", "磚場", "벽돌 공장";
    BRICKYARD_BLURB: "Walls go up as you eat.", "越吃墙越多。", "越吃牆越多。", "먹을수록 벽이 늘어납니다.";
    HEDGES: "Hedges", "树篱", "樹籬", "울타리";
    HEDGES_BLURB: "A new maze every game.", "每局都是新迷宫。", "每局都是新迷宮。", "매번 새로운 미로입니다.";
    TWO_HEADS: "Two heads", "双头蛇", "雙頭蛇", "두 머리";
    TWO_HEADS_BLURB: "Each bite turns you end for end.", "每吃一口，首尾互换。", "每吃一口，首尾互換。", "먹을 때마다 앞뒤가 바뀝니다.";
    HUNT: "Hunt", "狩猎", "狩獵", "사냥";
    HUNT_BLURB: "Food bolts from a charge. Draw level, then turn in.", "直冲会吓跑食物。先绕到旁边，再转身咬住。", "直衝會嚇跑食物。先繞到旁邊，再轉身咬住。", "곧장 가면 먹이가 달아납니다. 옆에서 꺾어 잡으세요.";
    OLD_HUNT: "Old Hunt", "旧版狩猎", "舊版狩獵", "예전 사냥";
    OLD_HUNT_BLURB: "The food runs. The poison waits.", "食物会逃，毒菇不会。", "食物會逃，毒菇不會。", "먹이는 달아나고 독은 기다립니다.";
    MIDNIGHT: "Midnight", "午夜", "午夜", "한밤";
    MIDNIGHT_BLURB: "Remember where the walls were.", "记住墙在哪里。", "記住牆在哪裡。", "벽의 위치를 기억하세요.";
    SPRINT: "Sprint", "竞速", "競速", "스프린트";
    SPRINT_BLURB: "25 foods against the clock.", "尽快吃完 25 个食物。", "盡快吃完 25 個食物。", "먹이 25개를 최대한 빨리.";
    FEAST: "Feast", "盛宴", "盛宴", "잔치";
    FEAST_BLURB: "One minute. Clear each heap to get the next.", "限时一分钟，吃完一堆再上一堆。", "限時一分鐘，吃完一堆再上一堆。", "1분 동안, 한 무더기를 비우면 다음이 나옵니다.";
    OLD_FEAST: "Old Feast", "旧版盛宴", "舊版盛宴", "예전 잔치";
    OLD_FEAST_BLURB: "All you can eat in a minute.", "一分钟吃个够。", "一分鐘吃個夠。", "1분 동안 마음껏 드세요.";
    LOCKSMITH: "Locksmith", "锁匠", "鎖匠", "열쇠공";
    LOCKSMITH_BLURB: "Fetch the key, then unlock the food.", "先拿钥匙，再开锁吃食物。", "先拿鑰匙，再開鎖吃食物。", "열쇠를 가져와 먹이를 여세요.";
    WAREHOUSE: "Warehouse", "仓库", "倉庫", "창고";
    WAREHOUSE_BLURB: "Push each box on to a plate to open it.", "把箱子推到踏板上，它就会打开。", "把箱子推到踏板上，它就會打開。", "상자를 발판 위로 밀면 열립니다.";
    TRAFFIC: "Traffic", "单行道", "單行道", "일방통행";
    TRAFFIC_BLURB: "Meals leave arrows. Cross them only their way.", "进食会留下箭头，只能顺着走。", "進食會留下箭頭，只能順著走。", "먹으면 화살표가 생깁니다. 그 방향으로만 지나세요.";
    HEDGEHOGS: "Hedgehogs", "刺猬", "刺蝟", "고슴도치";
    HEDGEHOGS_BLURB: "Every fifth food brings a prickly patrol.", "每五个食物招来一个带刺的巡逻兵。", "每五個食物招來一個帶刺的巡邏兵。", "먹이 다섯 개마다 가시 돋친 순찰병이 옵니다.";
    TWO_PLAYERS: "Two players", "双人", "雙人", "2인 플레이";
    TWO_PLAYERS_BLURB: "One keyboard, two pads or one screen.", "共用键盘、屏幕或两个手柄。", "共用鍵盤、螢幕或兩個手把。", "키보드나 화면 하나, 또는 패드 둘.";
    RIVALS: "Rivals", "对手", "對手", "라이벌";
    RIVALS_BLURB: "Outlast the computer’s snakes.", "比电脑蛇活得更久。", "比電腦蛇活得更久。", "컴퓨터 뱀보다 오래 버티세요.";
    BY_STEPS: "{0}, by steps", "{0}（逐步）", "{0}（逐步）", "{0} (한 칸씩)";
    START_AFRESH: "Start over", "重新设置", "重新設定", "초기화";
}

pub fn preset(preset: Preset) -> Text {
    match preset {
        Preset::Classic => CLASSIC,
        Preset::Dots => DOTS,
        Preset::Super => SUPER,
        Preset::Rush => RUSH,
        Preset::Roam => ROAM,
        Preset::Arcade => ARCADE,
    }
}
