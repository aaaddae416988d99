//! The pieces: their names, their lines of help, and what is said of them aloud.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::{grid::Direction, rules::Piece};

texts! {
    KEY: "Key", "钥匙", "鑰匙", "열쇠";
    LOCK: "Lock", "锁", "鎖", "자물쇠";
    BOX: "Box", "箱子", "箱子", "상자";
    PLATE: "Plate", "踏板", "踏板", "발판";
    BOX_ON_PLATE: "Box on a plate", "踏板上的箱子", "踏板上的箱子", "발판 위의 상자";
    GATE: "Gate", "闸门", "閘門", "문";
    ONE_WAY: "One-way", "单行道", "單行道", "일방통행";
    ONE_WAY_TO: "One-way ({0})", "单行道（{0}）", "單行道（{0}）", "일방통행({0})";
    THIN_ICE: "Thin ice", "薄冰", "薄冰", "살얼음";
    HOLE: "Hole", "冰窟窿", "冰窟窿", "구멍";
    PATROL: "Patrol", "巡逻兵", "巡邏兵", "순찰병";
    PATROL_GOING: "Patrol ({0})", "巡逻兵（{0}）", "巡邏兵（{0}）", "순찰병({0})";
    EXIT: "Exit", "出口", "出口", "출구";

    KEY_AND_LOCK: "Key and lock", "钥匙和锁", "鑰匙和鎖", "열쇠와 자물쇠";
    PLATE_AND_GATE: "Plate and gate", "踏板和闸门", "踏板和閘門", "발판과 문";
    KEY_HELP: "A key opens one lock.", "一把钥匙开一把锁。", "一把鑰匙開一把鎖。", "열쇠 하나로 자물쇠 하나를 엽니다.";
    BOX_HELP: "Push a box, if there is room behind it.", "箱子后面有空位才能推。", "箱子後面有空位才能推。", "상자는 뒤가 비어 있어야 밀립니다.";
    GATE_HELP: "Gates open while a box or a snake is on every plate.", "所有踏板都被箱子或蛇压住时，闸门才开。", "所有踏板都被箱子或蛇壓住時，閘門才開。", "모든 발판을 상자나 뱀이 누르면 문이 열립니다.";
    ONE_WAY_HELP: "Cross an arrow only its way.", "只能顺着箭头通过。", "只能順著箭頭通過。", "화살표 방향으로만 지날 수 있습니다.";
    ICE_HELP: "Thin ice breaks once your tail has left it.", "蛇尾离开后，薄冰就会碎。", "蛇尾離開後，薄冰就會碎。", "살얼음은 꼬리가 지나가면 깨집니다.";
    PATROL_HELP: "A patrol kills a head, and turns back at a body.", "蛇头碰到巡逻兵就输，蛇身会让它掉头。", "蛇頭碰到巡邏兵就輸，蛇身會讓牠掉頭。", "순찰병은 머리에 닿으면 끝이고, 몸에 닿으면 돌아섭니다.";
    EXIT_HELP: "It opens once the food is eaten. Go in to win.", "吃完食物后打开，进去就赢。", "吃完食物後打開，進去就贏。", "먹이를 다 먹으면 열립니다. 들어가면 승리합니다.";

    MOVES: "Moves", "步数", "步數", "이동 수";
    ONE_MOVE: "1 move", "1 步", "1 步", "1수";
    SO_MANY_MOVES: "{0} moves", "{0} 步", "{0} 步", "{0}수";
    EXIT_IS_OPEN: "Exit open", "出口已开", "出口已開", "출구 열림";
    REACHED_EXIT: "Out through the door!", "顺利出门！", "順利出門！", "문을 나섰어요!";

    THING_IS: "{0}: {1}.", "{0}：{1}。", "{0}：{1}。", "{0}: {1}.";
    LOCKED_FOOD: "Locked food", "上锁的食物", "上鎖的食物", "잠긴 먹이";
    BOXED_FOOD: "Boxed food", "箱中的食物", "箱中的食物", "상자 속 먹이";
    STUCK_BOX: "Stuck box", "推不动的箱子", "推不動的箱子", "막힌 상자";
    SHUT_GATE: "Shut gate", "关着的闸门", "關著的閘門", "닫힌 문";
    OPEN_GATE: "Open gate", "开着的闸门", "開著的閘門", "열린 문";
    SHUT_EXIT: "Shut exit", "关着的出口", "關著的出口", "닫힌 출구";
    WRONG_WAY: "Wrong way", "逆行的单行道", "逆行的單行道", "막힌 일방통행";
    NO_TURNING_HERE: "No turning on a one-way.", "单行道上不能转弯。", "單行道上不能轉彎。", "일방통행에서는 돌 수 없습니다.";
    KEYS_CARRIED: "Keys carried: {0}.", "携带钥匙：{0}。", "攜帶鑰匙：{0}。", "가진 열쇠: {0}.";
    GATES_ARE_OPEN: "Gates open.", "闸门已开。", "閘門已開。", "문이 열렸습니다.";
    GATES_HAVE_SHUT: "Gates shut.", "闸门已关。", "閘門已關。", "문이 닫혔습니다.";
    UNLOCKED: "Unlocked.", "锁已打开。", "鎖已打開。", "자물쇠를 열었습니다.";
    BOX_PUSHED: "Box pushed.", "推动了箱子。", "推動了箱子。", "상자를 밀었습니다.";
    BOX_OPENED: "Box opened.", "箱子打开了。", "箱子打開了。", "상자가 열렸습니다.";
    BOX_MOVED: "The stuck box has moved.", "卡住的箱子换了位置。", "卡住的箱子換了位置。", "막힌 상자가 옮겨졌습니다.";
    FELL: "Fell {0}.", "下落 {0} 格。", "下落 {0} 格。", "{0}칸 떨어졌습니다.";
    BOX_FELL: "A box fell.", "箱子掉下去了。", "箱子掉下去了。", "상자가 떨어졌습니다.";
    BOX_LOST: "A box is gone.", "箱子坠入了深渊。", "箱子墜入了深淵。", "상자가 사라졌습니다.";
    A_FALL_OF: "a fall of {0}", "下落 {0} 格", "下落 {0} 格", "{0}칸 낙하";
    THE_DROP: "the drop", "深渊", "深淵", "낭떠러지";
    ENDS_IN_THE_DROP: "That way ends in the drop.", "那样会坠入深渊。", "那樣會墜入深淵。", "그쪽은 낭떠러지입니다.";
    ICE_BROKE: "Ice broke.", "冰碎了。", "冰碎了。", "얼음이 깨졌습니다.";
}

impl ToPhrase for Piece {
    fn phrase(&self) -> Phrase {
        let name = match self {
            Self::OneWay(way) => return ONE_WAY_TO.fill(&[way]),
            Self::PatrolAcross => return PATROL_GOING.fill(&[&Direction::Right]),
            Self::PatrolUpDown => return PATROL_GOING.fill(&[&Direction::Down]),
            Self::Key => KEY,
            Self::Lock => LOCK,
            Self::Box => BOX,
            Self::Plate => PLATE,
            Self::BoxOnPlate => BOX_ON_PLATE,
            Self::Gate => GATE,
            Self::Ice => THIN_ICE,
            Self::Exit => EXIT,
        };
        name.phrase()
    }
}

pub fn moves(steps: u32) -> Phrase {
    if steps == 1 { ONE_MOVE.phrase() } else { SO_MANY_MOVES.fill(&[&steps]) }
}
