//! Moving to another device, and installing.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::store::Holdings;

texts! {
    MOVE: "Move to another device", "转移到其他设备", "轉移到其他裝置", "다른 기기로 옮기기";
    MOVE_HELP: "Scan this with the other device, or open the link there. It adds to what is there, and replaces nothing.", "用另一台设备扫码，或在那里打开链接。内容只会合并，不会覆盖。", "用另一台裝置掃描，或在那裡開啟連結。內容只會合併，不會覆蓋。", "다른 기기로 스캔하거나 그 기기에서 링크를 여세요. 기존 데이터에 합쳐질 뿐 덮어쓰지 않습니다.";
    MOVE_IS_PRIVATE: "It is for your own devices: whoever opens it gets your progress.", "仅用于你自己的设备：谁打开，谁就得到你的进度。", "僅用於你自己的裝置：誰開啟，誰就得到你的進度。", "내 기기에서만 쓰세요. 여는 사람이 내 진행을 받습니다.";
    QR_CODE: "QR code of the link", "链接的二维码", "連結的 QR 碼", "링크의 QR 코드";
    IT_HOLDS: "It holds {0}.", "包含：{0}。", "包含：{0}。", "담긴 것: {0}.";
    MOVED_IN: "Your progress is here, merged with what this device had: {0}.", "你的进度已合并到此设备：{0}。", "你的進度已合併到此裝置：{0}。", "진행을 이 기기에 합쳤습니다: {0}.";
    HAD_IT_ALL: "This device already has all that the link holds: {0}.", "此设备已有链接中的全部内容：{0}。", "此裝置已有連結中的全部內容：{0}。", "링크의 내용이 이미 모두 있습니다: {0}.";
    LEAVES_SOME: "Some of your levels or pictures don’t fit in a link. This file has everything, replays too.", "部分关卡或图片放不进链接。这个文件包含全部内容，还有回放。", "部分關卡或圖片放不進連結。這個檔案包含全部內容，還有重播。", "일부 레벨이나 사진은 링크에 들어가지 않습니다. 이 파일에는 다시 보기까지 모두 들어 있습니다.";
    TOO_MUCH_TO_SCAN: "There is too much for a QR code, so send the link.", "内容太多，无法做成二维码，请发送链接。", "內容太多，無法做成 QR 碼，請傳送連結。", "QR 코드에 담기에는 너무 많으니 링크를 보내세요.";
    TOO_MUCH_TO_LINK: "There is too much for a link. Save it as a file, and import that in Records.", "内容太多，无法做成链接。请保存为文件，再到“纪录”中导入。", "內容太多，無法做成連結。請儲存為檔案，再到「紀錄」中匯入。", "링크에 담기에는 너무 많습니다. 파일로 저장해 기록에서 가져오세요.";
    PASTE_MOVE: "Or paste a link from another device", "或粘贴其他设备的链接", "或貼上其他裝置的連結", "또는 다른 기기의 링크 붙여 넣기";
    MOVE_DAMAGED: "The progress in it is cut short or altered, so nothing has changed here. Make a new link on the other device.", "其中的进度不完整或被改动，此处未作任何更改。请在另一台设备上重新生成。", "其中的進度不完整或被改動，此處未作任何更改。請在另一台裝置上重新產生。", "진행 내용이 잘렸거나 바뀌어 아무것도 바꾸지 않았습니다. 다른 기기에서 새로 만드세요.";
    MOVE_TOO_LONG: "It is longer than any that the game makes, so nothing has changed here.", "它比游戏生成的任何链接都长，此处未作任何更改。", "它比遊戲產生的任何連結都長，此處未作任何更改。", "게임이 만드는 링크보다 길어 아무것도 바꾸지 않았습니다.";
    ONE_STAR: "1 star", "1 颗星", "1 顆星", "별 1개";
    SOME_STARS: "{0} stars", "{0} 颗星", "{0} 顆星", "별 {0}개";
    ONE_DAILY: "1 daily", "1 次每日成绩", "1 次每日成績", "매일 기록 1개";
    SOME_DAILIES: "{0} dailies", "{0} 次每日成绩", "{0} 次每日成績", "매일 기록 {0}개";
    ONE_BEST: "1 best", "1 项最佳", "1 項最佳", "최고 기록 1개";
    SOME_BESTS: "{0} bests", "{0} 项最佳", "{0} 項最佳", "최고 기록 {0}개";
    ONE_FRIEND: "1 friend", "1 位朋友", "1 位朋友", "친구 1명";
    SOME_FRIENDS: "{0} friends", "{0} 位朋友", "{0} 位朋友", "친구 {0}명";
    ONE_LEVEL: "1 level of your own", "1 个自制关卡", "1 個自製關卡", "내 레벨 1개";
    SOME_LEVELS: "{0} levels of your own", "{0} 个自制关卡", "{0} 個自製關卡", "내 레벨 {0}개";
    YOUR_SETTINGS: "your settings", "你的设置", "你的設定", "내 설정";
    NOTHING_YET: "nothing yet", "暂无内容", "暫無內容", "아직 없음";
    NEW_FRIENDS_RESULTS: "New results of friends: {0}.", "新增朋友成绩 {0}。", "新增朋友成績 {0}。", "친구의 새 결과 {0}개.";

    INSTALL: "Install", "安装", "安裝", "설치";
    INSTALL_OFFER: "Install Snake, and it opens like any app, with your progress in it.", "安装贪吃蛇，就能像应用一样打开，进度都在。", "安裝貪食蛇，就能像 App 一樣開啟，進度都在。", "스네이크를 설치하면 진행 그대로 앱처럼 열립니다.";
    SAFARI_FORGETS: "Safari deletes your progress after a week away. On the Home Screen it lasts.", "一周不访问，Safari 就会删除你的进度。添加到主屏幕则不会。", "一週不造訪，Safari 就會刪除你的進度。加入主畫面則不會。", "일주일 동안 오지 않으면 Safari가 진행을 지웁니다. 홈 화면에 추가하면 보존됩니다.";
    INSTALL_STEP_SHARE: "Leave this open, and press the browser’s Share button.", "保持此页打开，点浏览器的“分享”按钮。", "保持此頁開啟，點瀏覽器的「分享」按鈕。", "이 창을 연 채 브라우저의 공유 버튼을 누르세요.";
    INSTALL_STEP_ADD: "Choose “Add to Home Screen”.", "选择“添加到主屏幕”。", "選擇「加入主畫面」。", "“홈 화면에 추가”를 고르세요.";
    INSTALL_STEP_OPEN: "Open Snake from there. Your progress comes along.", "从主屏幕打开贪吃蛇，进度会一并带上。", "從主畫面開啟貪食蛇，進度會一併帶上。", "홈 화면에서 스네이크를 여세요. 진행도 함께 옮겨집니다.";
    INSTALL_IF_EMPTY: "If it opens empty, copy this link, and paste it there under Settings, Move to another device.", "如果打开后是空的，请复制链接，粘贴到那里的“设置 › 转移到其他设备”。", "如果開啟後是空的，請複製連結，貼到那裡的「設定 › 轉移到其他裝置」。", "비어 있으면 링크를 복사해, 그곳의 설정 › 다른 기기로 옮기기에 붙여 넣으세요.";
}

impl ToPhrase for Holdings {
    fn phrase(&self) -> Phrase {
        let counts = [
            (self.stars, ONE_STAR, SOME_STARS),
            (self.dailies, ONE_DAILY, SOME_DAILIES),
            (self.bests, ONE_BEST, SOME_BESTS),
            (self.friends, ONE_FRIEND, SOME_FRIENDS),
            (self.levels, ONE_LEVEL, SOME_LEVELS),
            (self.has_settings.into(), YOUR_SETTINGS, YOUR_SETTINGS),
        ];
        let held = counts.into_iter().filter(|&(count, ..)| count > 0);
        let list = Phrase::joined(
            held.map(|(count, one, some)| if count == 1 { one } else { some }.fill(&[&count])),
            ", ",
        );
        if list.is_empty() { NOTHING_YET.phrase() } else { list }
    }
}
