//! The menu, settings, records and sharing.

use super::{
    games,
    matches::seat_name,
    phrase::{Phrase, Text, ToPhrase, texts},
    playing::{NEW_GAME, PAUSE},
};
use crate::{
    rules::MAX_SNAKES,
    store::{Binding, Imported, Language, Theme},
};

texts! {
    CLOSE: "Close", "关闭", "關閉", "닫기";
    DISMISS: "Dismiss", "知道了", "知道了", "확인";
    BACK: "Back", "返回", "返回", "뒤로";
    LOADING: "Loading…", "加载中…", "載入中…", "불러오는 중…";
    NOT_LOADED: "This part of the game could not be loaded. Check your connection, and try again or reload the page.", "游戏的这一部分无法加载。请检查网络，然后重试或重新加载页面。", "遊戲的這個部分無法載入。請檢查網路，然後再試一次或重新載入頁面。", "게임의 이 부분을 불러오지 못했습니다. 연결을 확인한 뒤 다시 시도하거나 페이지를 새로 고치세요.";
    RETRY: "Try again", "重试", "再試一次", "다시 시도";
    RELOAD: "Reload", "重新加载", "重新載入", "새로 고침";
    MENUS_NOT_LOADED: "The menus could not be loaded. Check your connection and try again.", "菜单无法加载。请检查网络后重试。", "選單無法載入。請檢查網路後再試一次。", "메뉴를 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.";

    MENU: "Menu", "菜单", "選單", "메뉴";
    PLAY_DOOR: "Play", "玩法", "玩法", "플레이";
    TOGETHER: "Together", "一起玩", "一起玩", "함께";
    TOGETHER_FACE: "With friends, or bots", "和朋友或电脑对战", "和朋友或電腦對戰", "친구나 봇과 함께";
    MAKE: "Make", "创作", "創作", "만들기";
    MAKE_FACE: "Draw a level of your own", "画一个自己的关卡", "畫一個自己的關卡", "나만의 레벨 그리기";
    LAST_LEVEL: "Last: {0}", "最近：{0}", "最近：{0}", "최근: {0}";
    HELP: "Help", "帮助", "說明", "도움말";
    ABOUT: "About", "关于", "關於", "정보";

    SETTINGS: "Settings", "设置", "設定", "설정";
    LANGUAGE: "Language", "语言", "語言", "언어";
    BROWSERS_LANGUAGE: "The browser’s", "跟随浏览器", "跟隨瀏覽器", "브라우저 언어";
    THEME: "Theme", "主题", "主題", "테마";
    MODES_OWN: "Each mode’s own", "跟随模式", "跟隨模式", "모드별 테마";
    GARDEN: "Garden", "花园", "花園", "정원";
    GARDEN_LIGHT: "Garden, light", "花园（浅色）", "花園（淺色）", "정원(밝게)";
    GARDEN_DARK: "Garden, dark", "花园（深色）", "花園（深色）", "정원(어둡게)";
    LCD: "LCD", "液晶屏", "液晶螢幕", "LCD";
    HIGH_CONTRAST: "High contrast", "高对比度", "高對比", "고대비";
    REDUCE_MOTION: "Reduce motion", "减少动态效果", "減少動態效果", "동작 줄이기";
    REDUCE_MOTION_HELP: "The snake moves cell by cell.", "蛇逐格移动。", "蛇逐格移動。", "뱀이 한 칸씩 움직입니다.";
    VOLUME: "Volume", "音量", "音量", "음량";
    MUSIC: "Music", "音乐", "音樂", "음악";
    MUSIC_HELP: "Each world has a quiet tune.", "每个世界都有一段轻柔的曲子。", "每個世界都有一段輕柔的曲子。", "세계마다 잔잔한 곡이 있습니다.";
    VIBRATION: "Vibration", "振动", "震動", "진동";
    PAD: "On-screen pad", "屏幕方向键", "螢幕方向鍵", "화면 방향 패드";
    TWO_BUTTONS: "Two-button steering", "双键转向", "雙鍵轉向", "두 버튼 조종";
    TWO_BUTTONS_HELP: "Left and right turn to the snake’s own left and right.", "左右键朝蛇自己的左右转。", "左右鍵朝蛇自己的左右轉。", "뱀을 기준으로 왼쪽, 오른쪽으로 돕니다.";
    PICTURES: "Your pictures", "你的图片", "你的圖片", "내 사진";
    PICTURES_HELP: "They stay on this device.", "图片只保存在本设备上。", "圖片只儲存在本裝置上。", "사진은 이 기기에만 저장됩니다.";
    HEAD_PICTURE: "Picture for the head", "蛇头图片", "蛇頭圖片", "머리 사진";
    FOOD_PICTURE: "Picture for the food", "食物图片", "食物圖片", "먹이 사진";
    REMOVE: "Remove", "移除", "移除", "제거";
    KEYS: "Keys", "按键", "按鍵", "키";
    KEYS_HELP: "Press one, then its new key. When you play alone, both sets steer.", "点一项，再按新的键。单人时两组按键都可用。", "點一項，再按新的鍵。單人時兩組按鍵都可用。", "항목을 누른 뒤 새 키를 누르세요. 혼자 할 때는 두 세트 모두 됩니다.";
    PRESS_A_KEY: "press a key", "请按键", "請按鍵", "키를 누르세요";
    RESET_KEYS: "Reset the keys", "恢复默认按键", "恢復預設按鍵", "키 초기화";
    BINDING: "{0}: {1}", "{0}：{1}", "{0}：{1}", "{0}: {1}";

    RECORDS: "Records", "纪录", "紀錄", "기록";
    GAMES_PLAYED: "Games", "局数", "局數", "게임 수";
    FOOD_EATEN: "Food eaten", "吃掉的食物", "吃掉的食物", "먹은 먹이";
    LONGEST_SNAKE: "Longest snake", "最长的蛇", "最長的蛇", "최장 길이";
    TIME_PLAYED: "Time played", "游戏时长", "遊戲時間", "플레이 시간";
    BESTS: "Your bests", "你的最佳", "你的最佳", "내 최고 기록";
    EVERY_GAME: "Other games", "其他游戏", "其他遊戲", "다른 게임";
    RECENT_SCORES: "Recent scores", "最近得分", "最近得分", "최근 점수";
    RECENT_TIMES: "Recent wins: lower is better", "最近的获胜：越低越好", "最近的獲勝：越低越好", "최근 승리: 낮을수록 좋음";
    NO_CLOCK: "No clock", "不计时", "不計時", "시간 제한 없음";
    MS_A_STEP: "{0} ms a step", "每步 {0} 毫秒", "每步 {0} 毫秒", "한 칸에 {0}ms";
    NOT_FINISHED: "not finished", "未完成", "未完成", "미완주";
    TOP_TEN: "Top ten", "前十名", "前十名", "상위 10개";
    YOUR_DATA: "Your data", "你的数据", "你的資料", "내 데이터";
    YOUR_DATA_HELP: "It is kept in this browser alone, and browsers can clear it. An export keeps it safe, and moves it to another device.", "数据只保存在此浏览器中，可能被浏览器清除。导出可备份，也可转移到其他设备。", "資料只儲存在此瀏覽器中，可能被瀏覽器清除。匯出可備份，也可轉移到其他裝置。", "이 브라우저에만 저장되며 브라우저가 지울 수도 있습니다. 내보내면 보관하거나 다른 기기로 옮길 수 있습니다.";
    EXPORT: "Export", "导出", "匯出", "내보내기";
    IMPORT: "Import", "导入", "匯入", "가져오기";
    IMPORTED: "The file is merged with what you had.", "文件已与现有数据合并。", "檔案已與現有資料合併。", "파일을 기존 데이터와 합쳤습니다.";
    IMPORTED_UNSAVED: "Storage is blocked or full, so what was imported lasts only until this page is closed.", "存储被禁用或已满，导入的内容只保留到页面关闭。", "儲存空間被停用或已滿，匯入的內容只保留到頁面關閉。", "저장소가 차단되었거나 가득 차서, 가져온 내용은 이 페이지를 닫으면 사라집니다.";
    NEW_STARS: "New stars: {0}.", "新增星星 {0}。", "新增星星 {0}。", "새 별 {0}개.";
    NEW_IN_IT: "New runs: {0}. New days: {1}. New levels: {2}.", "新增对局 {0}，挑战日 {1}，关卡 {2}。", "新增對局 {0}，挑戰日 {1}，關卡 {2}。", "새 기록 {0}개, 새 날짜 {1}개, 새 레벨 {2}개.";
    SETTINGS_REPLACED: "Its settings replaced yours.", "设置已被文件中的替换。", "設定已被檔案中的取代。", "설정은 파일의 것으로 바뀌었습니다.";
    PICTURES_REPLACED: "Its pictures replaced yours.", "图片已被文件中的替换。", "圖片已被檔案中的取代。", "사진은 파일의 것으로 바뀌었습니다.";
    ERASE: "Erase…", "清除…", "清除…", "지우기…";
    ERASE_QUESTION: "Erase all records, medals, stars, outfits, runs, puzzle positions, friends, levels, pictures and settings? This can’t be undone.", "清除所有记录、奖牌、星星、装扮、对局、解谜进度、朋友、关卡、图片和设置？此操作无法撤销。", "清除所有紀錄、獎牌、星星、裝扮、對局、解謎進度、朋友、關卡、圖片和設定？此操作無法復原。", "모든 기록, 메달, 별, 꾸미기, 게임, 퍼즐 진행, 친구, 레벨, 사진, 설정을 지울까요? 되돌릴 수 없습니다.";
    KEEP_IT: "Keep it", "保留", "保留", "그대로 두기";
    ERASE_FOR_GOOD: "Erase everything", "全部清除", "全部清除", "모두 지우기";
    ERASED: "Everything is erased.", "已全部清除。", "已全部清除。", "모두 지웠습니다.";

    LINK: "Link", "链接", "連結", "링크";
    COPY: "Copy", "复制", "複製", "복사";
    COPIED: "Copied. Paste it into a message.", "已复制，可以粘贴到消息里了。", "已複製，可以貼到訊息裡了。", "복사했습니다. 메시지에 붙여 넣으세요.";
    COPY_BY_HAND: "Select the link and copy it.", "请选中链接并复制。", "請選取連結並複製。", "링크를 선택해 복사하세요.";
    SAVE_AS_FILE: "Save as a file", "保存为文件", "儲存為檔案", "파일로 저장";
    TOO_LONG_FOR_A_LINK: "This run is too long for a link. Save it as a file, which a friend can drop on the game.", "这一局太长，无法做成链接。请保存为文件，朋友把它拖进游戏即可打开。", "這一局太長，無法做成連結。請儲存為檔案，朋友把它拖進遊戲即可開啟。", "링크로 만들기에는 너무 깁니다. 파일로 저장해 보내면 게임에 끌어다 놓아 열 수 있습니다.";
    LEVEL_TOO_LONG_FOR_A_LINK: "This level is too long for a link. Save it as a file, which a friend can drop on the game.", "此关卡太大，无法做成链接。请保存为文件，朋友把它拖进游戏即可打开。", "此關卡太大，無法做成連結。請儲存為檔案，朋友把它拖進遊戲即可開啟。", "링크로 만들기에는 레벨이 너무 큽니다. 파일로 저장해 보내면 게임에 끌어다 놓아 열 수 있습니다.";
    NOT_SHARED: "Nothing was shared.", "未分享。", "未分享。", "공유하지 않았습니다.";
    COPY_THE_LINK: "Copy the link", "复制链接", "複製連結", "링크 복사";
    KEY_IS_RESERVED: "Tab, Space, Enter and Esc work the buttons and dialogs, so they can’t be given away.", "Tab、空格、回车和 Esc 用于操作按钮和对话框，不能改作他用。", "Tab、空白鍵、Enter 和 Esc 用於操作按鈕和對話框，不能改作他用。", "Tab, 스페이스, Enter, Esc는 버튼과 창을 조작하므로 다른 용도로 쓸 수 없습니다.";
    SHOW_MORE: "Show more", "显示更多", "顯示更多", "더 보기";
    OLDER_GAMES: "List older games too", "同时列出更早的游戏", "同時列出更早的遊戲", "이전 게임도 표시";
}

/// Each language goes by its own name, so that a lost player can find theirs.
impl ToPhrase for Language {
    fn phrase(&self) -> Phrase {
        match self {
            Self::English => "English".phrase(),
            Self::SimplifiedChinese => "简体中文".phrase(),
            Self::TraditionalChinese => "繁體中文".phrase(),
            Self::Korean => "한국어".phrase(),
            Self::Auto => BROWSERS_LANGUAGE.phrase(),
        }
    }
}

impl ToPhrase for Theme {
    fn phrase(&self) -> Phrase {
        let name = match self {
            Self::Auto => MODES_OWN,
            Self::Garden => GARDEN,
            Self::Day => GARDEN_LIGHT,
            Self::Night => GARDEN_DARK,
            Self::Dots => games::DOTS,
            Self::Super => games::SUPER,
            Self::Rush => games::RUSH,
            Self::Roam => games::ROAM,
            Self::Arcade => games::ARCADE,
            Self::Lcd => LCD,
            Self::Contrast => HIGH_CONTRAST,
        };
        name.phrase()
    }
}

impl ToPhrase for Binding {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Steer(seat, way) => {
                Phrase::joined([seat_name(seat, MAX_SNAKES).phrase(), way.phrase()], " · ")
            }
            Self::Pause => PAUSE.phrase(),
            Self::Restart => NEW_GAME.phrase(),
            Self::Undo => super::journey::TAKE_BACK.phrase(),
            Self::Redo => super::editing::REDO.phrase(),
            Self::Hint => super::journey::HINT.phrase(),
        }
    }
}

impl ToPhrase for Imported {
    fn phrase(&self) -> Phrase {
        let sentences = [
            Some(if self.is_saved { IMPORTED } else { IMPORTED_UNSAVED }.phrase()),
            Some(NEW_IN_IT.fill(&[&self.runs, &self.days, &self.levels])),
            (self.stars > 0).then(|| NEW_STARS.fill(&[&self.stars])),
            (self.friends > 0).then(|| super::moving::NEW_FRIENDS_RESULTS.fill(&[&self.friends])),
            self.settings.then(|| SETTINGS_REPLACED.phrase()),
            self.pictures.then(|| PICTURES_REPLACED.phrase()),
        ];
        Phrase::sentences(sentences.into_iter().flatten())
    }
}
