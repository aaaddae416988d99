//! The level editor.

use super::{POISON, SNAKE, Text, WALL, fault};
use crate::{
    play::{Flaw, Tool},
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
    UNREACHABLE_FOOD: "The snake can’t reach the marked food.", "蛇到不了标出的食物。", "蛇到不了標出的食物。", "표시된 먹이에는 뱀이 갈 수 없습니다.";
    SEALED_CELLS: "The marked cells are sealed off, so the board can’t be filled.", "标出的格子被封住了，棋盘无法填满。", "標出的格子被封住了，棋盤無法填滿。", "표시된 칸이 막혀 있어 게임판을 채울 수 없습니다.";

    MY_LEVELS: "My levels", "我的关卡", "我的關卡", "내 레벨";
    SAVE_LEVEL: "Save this level", "保存此关卡", "儲存此關卡", "이 레벨 저장";
    NEW_LEVEL: "New level", "新关卡", "新關卡", "새 레벨";
    NO_LEVELS: "The levels that you save will be here. Give one a name under Rules.", "保存的关卡会显示在这里。可在“规则”中命名。", "儲存的關卡會顯示在這裡。可在「規則」中命名。", "저장한 레벨이 여기에 표시됩니다. 이름은 규칙에서 정하세요.";
    DELETE: "Delete", "删除", "刪除", "삭제";
    REALLY_DELETE: "Delete for good?", "确定删除？", "確定刪除？", "정말 삭제할까요?";
    AS_TEXT: "Level as text", "关卡文本", "關卡文字", "레벨 텍스트";
    USE_TEXT: "Use this text", "使用此文本", "使用此文字", "이 텍스트 사용";
}

/// A tool's name, and how to use it.
pub fn tool(tool: Tool) -> (&'static str, &'static str) {
    let (name, help) = match tool {
        Tool::Wall => (WALL, PAINT_HELP),
        Tool::Food => (FOOD, PAINT_HELP),
        Tool::Poison => (POISON, PAINT_HELP),
        Tool::Portal => (PORTAL, PORTAL_HELP),
        Tool::Snake => (SNAKE, SNAKE_HELP),
        Tool::Erase => (ERASER, ERASER_HELP),
    };
    (name.get(), help.get())
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Open => EMPTY,
        Mark::Wall => WALL,
        Mark::Food => FOOD,
        Mark::Poison => POISON,
        Mark::Portal(_) => PORTAL,
        Mark::Head(_) | Mark::Body(_) => SNAKE,
    }
    .get()
}

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Refused(error) => fault(&error.fault),
        Flaw::UnreachableFood(_) => UNREACHABLE_FOOD.get().into(),
        Flaw::SealedCells(_) => SEALED_CELLS.get().into(),
    }
}
