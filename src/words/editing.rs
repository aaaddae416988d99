//! The level editor.

use super::{
    keys::{POISON, WALL},
    phrase::{Phrase, Text, ToPhrase, texts},
    pieces::{BOX, EXIT, GATE, GATE_HELP, ICE_HELP, KEY, LOCK, ONE_WAY, PATROL, PLATE, THIN_ICE},
    playing::SNAKE,
};
use crate::{
    editor::{Flaw, Tool},
    rules::Mark,
};

texts! {
    LEVEL: "Level", "关卡", "關卡", "레벨";
    LEVEL_EDITOR: "Level editor", "关卡编辑器", "關卡編輯器", "레벨 편집기";
    CANVAS_LABEL: "The level. Arrow keys move, Space paints while it is held, and Delete erases.", "关卡。方向键移动，按住空格键绘制，Delete 键擦除。", "關卡。方向鍵移動，按住空白鍵繪製，Delete 鍵擦除。", "레벨. 방향키로 이동하고, 스페이스를 누른 채 그리며, Delete로 지웁니다.";
    BACK_TO_GAME: "Back to the game", "返回游戏", "返回遊戲", "게임으로 돌아가기";
    BACK_TO_EDITOR: "Back to the editor", "返回编辑器", "返回編輯器", "편집기로 돌아가기";
    UNDO: "Undo", "撤销", "復原", "실행 취소";
    REDO: "Redo", "重做", "重做", "다시 실행";
    TRY_IT: "Try it", "试玩", "試玩", "해 보기";
    RULES: "Rules", "规则", "規則", "규칙";
    NARROWER: "Narrower", "减小宽度", "減少寬度", "너비 줄이기";
    WIDER: "Wider", "增加宽度", "增加寬度", "너비 늘리기";
    CELLS_WIDE: "{0} wide", "宽 {0}", "寬 {0}", "너비 {0}";
    CELLS_HIGH: "{0} high", "高 {0}", "高 {0}", "높이 {0}";
    SHORTER: "Shorter", "减小高度", "減少高度", "높이 줄이기";
    TALLER: "Taller", "增加高度", "增加高度", "높이 늘리기";

    TOOLS: "Tools", "工具", "工具", "도구";
    FOOD: "Food", "食物", "食物", "먹이";
    PORTAL: "Portal", "传送门", "傳送門", "포털";
    ERASER: "Erase", "擦除", "擦除", "지우개";
    EMPTY: "Empty", "空", "空", "빈칸";
    PAINT_HELP: "Drag to paint. Press on it again to rub it out.", "拖动即可绘制，再点一次可擦除。", "拖曳即可繪製，再點一次可擦除。", "끌어서 그리고, 다시 누르면 지워집니다.";
    PORTAL_HELP: "Place two to make a pair.", "放置两个即成一对。", "放置兩個即成一對。", "두 개를 놓으면 한 쌍이 됩니다.";
    SNAKE_HELP: "Drag from the tail to the head.", "从蛇尾拖到蛇头。", "從蛇尾拖到蛇頭。", "꼬리에서 머리까지 끄세요.";
    ERASER_HELP: "Drag to rub out.", "拖动即可擦除。", "拖曳即可擦除。", "끌어서 지웁니다.";
    MORE_PIECES: "Pieces", "机关", "機關", "장치";
    KEY_TOOL_HELP: "Any key opens any one lock.", "任何钥匙都能开任意一把锁。", "任何鑰匙都能開任意一把鎖。", "어느 열쇠든 자물쇠 하나를 엽니다.";
    BOX_TOOL_HELP: "A box can be pushed, and can start on a plate.", "箱子可以推，也可以放在踏板上。", "箱子可以推，也可以放在踏板上。", "상자는 밀 수 있고, 발판 위에 놓을 수도 있습니다.";
    ONE_WAY_TOOL_HELP: "Drag the way it points, or press again to turn it.", "朝箭头方向拖动，再点一次可转向。", "朝箭頭方向拖曳，再點一次可轉向。", "가리킬 방향으로 끌거나, 다시 눌러 돌리세요.";
    PATROL_TOOL_HELP: "It walks across. Press again for up and down.", "左右巡逻，再点一次改为上下。", "左右巡邏，再點一次改為上下。", "좌우로 다닙니다. 다시 누르면 위아래로 바뀝니다.";
    EXIT_TOOL_HELP: "The goal becomes: eat the food, then get here.", "目标会变成：吃完食物后到达这里。", "目標會變成：吃完食物後到達這裡。", "먹이를 다 먹고 여기에 오는 것이 목표가 됩니다.";
    NO_KEY: "The snake can’t get a key for the marked locks.", "蛇拿不到钥匙，打不开标出的锁。", "蛇拿不到鑰匙，打不開標出的鎖。", "표시된 자물쇠를 열 열쇠를 얻을 수 없습니다.";
    UNREACHABLE_PLATES: "The marked plates are out of reach, so no gate opens.", "到不了标出的踏板，闸门打不开。", "到不了標出的踏板，閘門打不開。", "표시된 발판에 갈 수 없어 문이 열리지 않습니다.";
    UNREACHABLE_EXIT: "The snake can’t reach the exit.", "蛇到不了出口。", "蛇到不了出口。", "뱀이 출구에 갈 수 없습니다.";
    UNREACHABLE_FOOD: "The snake can’t reach the marked food.", "蛇到不了标出的食物。", "蛇到不了標出的食物。", "표시된 먹이에는 뱀이 갈 수 없습니다.";
    SEALED_CELLS: "The marked cells are sealed off, so the board can’t be filled.", "标出的格子被封住了，棋盘无法填满。", "標出的格子被封住了，棋盤無法填滿。", "표시된 칸이 막혀 있어 게임판을 채울 수 없습니다.";

    MY_LEVELS: "My levels", "我的关卡", "我的關卡", "내 레벨";
    SAVE_LEVEL: "Save this level", "保存此关卡", "儲存此關卡", "이 레벨 저장";
    NEW_LEVEL: "New level", "新关卡", "新關卡", "새 레벨";
    START_FROM: "Start from one of these", "从这些开始", "從這些開始", "여기서 시작하기";
    FOUR_ROOMS: "Four rooms", "四个房间", "四個房間", "네 개의 방";
    LOCKED_DOOR: "Locked door", "上锁的门", "上鎖的門", "잠긴 문";
    HEAVY_LIFTING: "Heavy lifting", "搬重物", "搬重物", "힘쓰는 일";
    HIGH_SHELF: "High shelf", "高台", "高台", "높은 선반";
    DELETE: "Delete", "删除", "刪除", "삭제";
    REALLY_DELETE: "Delete it?", "确定删除？", "確定刪除？", "삭제할까요?";
    AS_TEXT: "Level as text", "关卡文本", "關卡文字", "레벨 텍스트";
    USE_TEXT: "Use this text", "使用此文本", "使用此文字", "이 텍스트 사용";
    MAKE_A_COPY: "Make a copy", "创建副本", "建立副本", "사본 만들기";
    COPY_NAME: "{0} (copy)", "{0}（副本）", "{0}（副本）", "{0} (사본)";
    KEEP: "Keep", "收藏", "收藏", "보관";
    KEPT: "It is kept in My levels.", "已收进“我的关卡”。", "已收進「我的關卡」。", "내 레벨에 보관했습니다.";
    NOT_KEPT: "Storage is blocked or full, so it is in My levels only until this page is closed.", "存储被禁用或已满，此关卡只保留到页面关闭。", "儲存空間被停用或已滿，此關卡只保留到頁面關閉。", "저장소가 차단되었거나 가득 차서, 이 페이지를 닫으면 사라집니다.";
    REMIX: "Remix", "改编", "改編", "리믹스";
    REMIX_NAME: "{0} (remix)", "{0}（改编）", "{0}（改編）", "{0} (리믹스)";
    BEAT: "Beat {0}", "超越 {0}", "超越 {0}", "목표 {0}";
    TO_BEAT: "To beat: {0}.", "要超越的成绩：{0}。", "要超越的成績：{0}。", "넘어설 기록: {0}.";
    EAT_ALL_YOU_CAN: "Eat all you can.", "尽量多吃。", "盡量多吃。", "최대한 많이 드세요.";
    LEVEL_MESSAGE: "I made a Snake level, “{0}”. My result: {1}. Beat it:", "我做了一个贪吃蛇关卡“{0}”。我的成绩：{1}。来超越我：", "我做了一個貪食蛇關卡「{0}」。我的成績：{1}。來超越我：", "스네이크 레벨 “{0}”을(를) 만들었어요. 내 기록: {1}. 넘어 보세요:";
    TRY_FOR_A_RESULT: "Try the level first, and the link will carry your result to beat.", "先试玩一次，链接就会带上你的成绩让朋友挑战。", "先試玩一次，連結就會帶上你的成績讓朋友挑戰。", "먼저 해 보면, 친구가 넘어설 내 기록이 링크에 담깁니다.";
    RECENTLY_DELETED: "Deleted in the last 30 days", "最近 30 天删除的", "最近 30 天刪除的", "최근 30일 동안 삭제한 레벨";
    RESTORE: "Restore", "恢复", "還原", "복원";
    LEVEL_DELETED: "“{0}” is deleted.", "已删除“{0}”。", "已刪除「{0}」。", "“{0}” 레벨을 삭제했습니다.";
    IS_OPEN: "Open now", "正在编辑", "正在編輯", "편집 중";
    SAVED: "Saved", "已保存", "已儲存", "저장됨";
    NOT_SAVED: "Not saved", "未保存", "未儲存", "저장 안 됨";
    LEVEL_TOO_NEW: "Needs a newer version of the game", "需要更新版本的游戏", "需要較新版本的遊戲", "더 새로운 버전의 게임이 필요합니다";
    SAVES_AS_YOU_DRAW: "Saves as you draw", "边画边保存", "邊畫邊儲存", "그리면 저장됩니다";
    LEVEL_NOT_SAVED: "Storage is blocked or full, so this is not saved. Save it as a file, under Level as text.", "存储被禁用或已满，未能保存。请在“关卡文本”中保存为文件。", "儲存空間被停用或已滿，未能儲存。請在「關卡文字」中儲存為檔案。", "저장소가 차단되었거나 가득 차서 저장하지 못했습니다. 레벨 텍스트에서 파일로 저장하세요.";
    MAZE_IS_DRAWN: "A level’s walls are fixed, so one of the random mazes is drawn for you.", "关卡的墙是固定的，因此已画出其中一个随机迷宫。", "關卡的牆是固定的，因此已畫出其中一個隨機迷宮。", "레벨의 벽은 고정되므로 무작위 미로 하나를 그려 두었습니다.";
    FIT_IS_DRAWN: "A level has one size, so it no longer fits the window.", "关卡的大小是固定的，不再随窗口变化。", "關卡的大小是固定的，不再隨視窗變化。", "레벨의 크기는 고정되므로 더 이상 창에 맞추지 않습니다.";
    NOT_CHANGED: "“{0}” is left as it was. {1}", "“{0}”未更改。{1}", "「{0}」未更改。{1}", "“{0}” 항목은 바뀌지 않았습니다. {1}";
    FOUND_IMPOSSIBLE: "Check found that this level can’t be solved.", "检查发现此关卡无解。", "檢查發現此關卡無解。", "검사 결과 이 레벨은 풀 수 없습니다.";
    TARGETS_DROPPED: "The par and stars were for the level as it was. Check finds new ones.", "步数和星级属于修改前的关卡，已清除。可用“检查”重新设定。", "步數和星級屬於修改前的關卡，已清除。可用「檢查」重新設定。", "최소 이동과 별은 바뀌기 전 레벨의 것이라 지웠습니다. 검사로 다시 정하세요.";
    CUT_OFF: "A part of the level is cut off. Grow it again, or undo, to have that back.", "关卡的一部分被裁掉了。再放大或撤销即可找回。", "關卡的一部分被裁掉了。再放大或復原即可找回。", "레벨의 일부가 잘렸습니다. 다시 키우거나 되돌리면 돌아옵니다.";
    SHIFT: "Shift", "平移", "平移", "옮기기";
    SHIFT_HELP: "Drag the whole drawing. What leaves one side comes in at the other.", "拖动整幅图，移出一侧的部分会从另一侧回来。", "拖曳整幅圖，移出一側的部分會從另一側回來。", "그림 전체를 끕니다. 한쪽으로 나간 것은 반대쪽으로 들어옵니다.";
    NOT_PLAYABLE: "Can’t be played yet", "还不能玩", "還不能玩", "아직 플레이 불가";
}

/// A tool's name, and how to use it.
pub fn tool(tool: Tool) -> (Text, Text) {
    match tool {
        Tool::Wall => (WALL, PAINT_HELP),
        Tool::Food => (FOOD, PAINT_HELP),
        Tool::Poison => (POISON, PAINT_HELP),
        Tool::Portal => (PORTAL, PORTAL_HELP),
        Tool::Snake => (SNAKE, SNAKE_HELP),
        Tool::Erase => (ERASER, ERASER_HELP),
        Tool::Shift => (SHIFT, SHIFT_HELP),
        Tool::Key => (KEY, KEY_TOOL_HELP),
        Tool::Lock => (LOCK, KEY_TOOL_HELP),
        Tool::Box => (BOX, BOX_TOOL_HELP),
        Tool::Plate => (PLATE, GATE_HELP),
        Tool::Gate => (GATE, GATE_HELP),
        Tool::OneWay => (ONE_WAY, ONE_WAY_TOOL_HELP),
        Tool::Ice => (THIN_ICE, ICE_HELP),
        Tool::Patrol => (PATROL, PATROL_TOOL_HELP),
        Tool::Exit => (EXIT, EXIT_TOOL_HELP),
    }
}

impl ToPhrase for Mark {
    fn phrase(&self) -> Phrase {
        let name = match self {
            Self::Open => EMPTY,
            Self::Wall => WALL,
            Self::Food => FOOD,
            Self::Poison => POISON,
            Self::Portal(_) => PORTAL,
            Self::Head(_) | Self::Body(_) => SNAKE,
            Self::Piece(piece) => return piece.phrase(),
        };
        name.phrase()
    }
}

impl ToPhrase for Flaw {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Refused(error) => super::problems::in_form(&error.fault),
            Self::NoKey(_) => NO_KEY.phrase(),
            Self::UnreachablePlates(_) => UNREACHABLE_PLATES.phrase(),
            Self::UnreachableExit(_) => UNREACHABLE_EXIT.phrase(),
            Self::UnreachableFood(_) => UNREACHABLE_FOOD.phrase(),
            Self::SealedCells(_) => SEALED_CELLS.phrase(),
        }
    }
}
