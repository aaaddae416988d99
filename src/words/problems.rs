//! What went wrong, and what has been done about it.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::{
    formats::{LinkError, RunError, document::DocumentError},
    rules::{Fault, Key, Piece, RulesError, daily::DailyPuzzle},
    store::{ImportError, Trouble},
};

texts! {
    ON_LINE: "Line {0}: {1}", "第 {0} 行：{1}", "第 {0} 行：{1}", "{0}번째 줄: {1}";
    TOO_LARGE: "A level can be 64 KiB at most.", "关卡不能超过 64 KiB。", "關卡不能超過 64 KiB。", "레벨은 64KiB를 넘을 수 없습니다.";
    NOT_TEXT: "This file is not text that can be read here. Save it as UTF-8.", "无法将此文件作为文本读取。请将它保存为 UTF-8。", "無法將此檔案當作文字讀取。請將它儲存為 UTF-8。", "이 파일은 텍스트로 읽을 수 없습니다. UTF-8로 저장하세요.";
    FILE_EMPTY: "This file is empty.", "此文件是空的。", "此檔案是空的。", "빈 파일입니다.";
    NOT_A_LEVEL: "That is neither a level nor a link to this game.", "这既不是关卡，也不是本游戏的链接。", "這既不是關卡，也不是本遊戲的連結。", "레벨도 이 게임의 링크도 아닙니다.";
    NOT_A_SETTING: "“{0}” is neither a setting nor a row of the map.", "“{0}”既不是设置，也不是地图的一行。", "「{0}」既不是設定，也不是地圖的一行。", "“{0}”: 설정도 지도의 줄도 아닙니다.";
    UNKNOWN_KEY: "There is no setting called “{0}”.", "没有名为“{0}”的设置。", "沒有名為「{0}」的設定。", "“{0}”: 그런 설정은 없습니다.";
    REPEATED_KEY: "“{0}” is set twice.", "“{0}”设置了两次。", "「{0}」設定了兩次。", "“{0}” 설정이 두 번 나옵니다.";
    BAD_VALUE: "“{0}” can’t be “{1}”. It takes: {2}", "“{0}”不能是“{1}”。可用的值：{2}", "「{0}」不能是「{1}」。可用的值：{2}", "“{0}”에 “{1}” 값은 쓸 수 없습니다. 가능한 값: {2}";
    LONG_NAME: "A name can have 60 characters at most.", "名称最多 60 个字符。", "名稱最多 60 個字元。", "이름은 60자를 넘을 수 없습니다.";
    UNKNOWN_MARK: "“{0}” means nothing in a map. {1}", "地图中不能使用“{0}”。{1}", "地圖中不能使用「{0}」。{1}", "지도에 “{0}” 기호는 쓸 수 없습니다. {1}";
    SPACE_IN_MAP: "A map can’t have spaces. Use “.” for open ground. {0}", "地图中不能有空格，空地请用“.”。{0}", "地圖中不能有空格，空地請用「.」。{0}", "지도에는 공백을 쓸 수 없습니다. 빈칸에는 “.”을 쓰세요. {0}";
    MAP_GLYPHS: "A map is drawn with: . ground, # wall, * food, ! poison, 1-9 portal, A-D head, > < ^ v body, K key, L lock, $ box, O plate, Q box on a plate, G gate, N E S W one-way, % thin ice, H U patrol, @ exit.", "可用的符号：. 空地，# 墙，* 食物，! 毒菇，1-9 传送门，A-D 蛇头，> < ^ v 蛇身，K 钥匙，L 锁，$ 箱子，O 踏板，Q 踏板上的箱子，G 闸门，N E S W 单行道，% 薄冰，H U 巡逻兵，@ 出口。", "可用的符號：. 空地，# 牆，* 食物，! 毒菇，1-9 傳送門，A-D 蛇頭，> < ^ v 蛇身，K 鑰匙，L 鎖，$ 箱子，O 踏板，Q 踏板上的箱子，G 閘門，N E S W 單行道，% 薄冰，H U 巡邏兵，@ 出口。", "쓸 수 있는 기호: . 빈칸, # 벽, * 먹이, ! 독버섯, 1-9 포털, A-D 머리, > < ^ v 몸, K 열쇠, L 자물쇠, $ 상자, O 발판, Q 발판 위의 상자, G 문, N E S W 일방통행, % 살얼음, H U 순찰병, @ 출구.";
    RAGGED_MAP: "Row {0} of the map is {1} wide, but row {2} is {3}.", "地图第 {0} 行宽 {1} 格，而第 {2} 行宽 {3} 格。", "地圖第 {0} 行寬 {1} 格，而第 {2} 行寬 {3} 格。", "지도의 {0}번째 줄은 {1}칸인데 {2}번째 줄은 {3}칸입니다.";
    MAP_SIZE: "A map has 4 to 100 cells a side.", "地图每边须为 4 到 100 格。", "地圖每邊須為 4 到 100 格。", "지도의 한 변은 4~100칸이어야 합니다.";
    UNPAIRED_PORTAL: "Portal {0} needs exactly two ends.", "传送门 {0} 必须正好有两端。", "傳送門 {0} 必須正好有兩端。", "{0}번 포털은 정확히 두 개여야 합니다.";
    REPEATED_HEAD: "Snake {0} has two heads.", "蛇 {0} 有两个头。", "蛇 {0} 有兩個頭。", "뱀 {0}의 머리가 둘입니다.";
    HEAD_WITHOUT_BODY: "Snake {0} needs a body cell that points at its head.", "蛇 {0} 需要一节指向蛇头的身体。", "蛇 {0} 需要一節指向蛇頭的身體。", "뱀 {0}에는 머리를 가리키는 몸이 필요합니다.";
    FORKED_BODY: "Two body cells point at the same cell.", "两节蛇身指向同一格。", "兩節蛇身指向同一格。", "몸 두 칸이 같은 칸을 가리킵니다.";
    STRAY_BODY: "A body cell leads to no head.", "有一节蛇身没有连到蛇头。", "有一節蛇身沒有連到蛇頭。", "머리로 이어지지 않는 몸이 있습니다.";
    OFF_BOARD: "The cell {0} is off the board.", "格子 {0} 在棋盘之外。", "格子 {0} 在棋盤之外。", "{0} 칸은 게임판 밖입니다.";
    START_BLOCKED: "The snake doesn’t fit at that start.", "蛇在该起点放不下。", "蛇在該起點放不下。", "그 시작 위치에는 뱀을 놓을 수 없습니다.";
    NO_ROOM_FOR_SNAKES: "The board has no room for snakes of that length.", "棋盘放不下这么长的蛇。", "棋盤放不下這麼長的蛇。", "그 길이의 뱀을 놓을 자리가 없습니다.";
    NO_ROOM_FOR_PORTALS: "The board has no room for that many portals.", "棋盘放不下这么多传送门。", "棋盤放不下這麼多傳送門。", "그만큼의 포털을 놓을 자리가 없습니다.";
    TOO_MANY_SNAKES: "Players and rivals can be four at most in all.", "玩家和对手合计最多四个。", "玩家和對手合計最多四個。", "플레이어와 라이벌은 합쳐서 넷까지입니다.";
    LONG_ABOUT: "A level’s line can have 160 characters at most.", "简介最多 160 个字符。", "簡介最多 160 個字元。", "소개는 160자를 넘을 수 없습니다.";
    BUMP_WITH_CLOCK: "A puzzle has no clock, so “{0}” must be “step”.", "解谜不计时，“{0}”必须是“step”。", "解謎不計時，「{0}」必須是「step」。", "퍼즐에는 시계가 없으므로 “{0}” 값은 “step”이어야 합니다.";
    STEPS_FOR_TWO: "Two players need a clock, so “{0}” can’t be “step”.", "多人游戏需要计时，“{0}”不能是“step”。", "多人遊戲需要計時，「{0}」不能是「step」。", "여럿이 하려면 시계가 필요하므로 “{0}” 값은 “step”일 수 없습니다.";
    MAZE_WITH_MAP: "A map has its own walls, so it can’t have a maze too.", "地图自带墙壁，不能再加迷宫。", "地圖自帶牆壁，不能再加迷宮。", "지도가 있으면 미로를 함께 쓸 수 없습니다.";
    TOO_SMALL_FOR_MAZE: "A maze needs a board of 10x10 or more.", "迷宫需要至少 10x10 的棋盘。", "迷宮需要至少 10x10 的棋盤。", "미로에는 10x10 이상의 게임판이 필요합니다.";
    EXIT_WITHOUT_GOAL: "An exit works only if the goal is “exit”.", "只有目标是“exit”时，出口才有用。", "只有目標是「exit」時，出口才有用。", "출구는 목표가 “exit”일 때만 쓸 수 있습니다.";
    GOAL_WITHOUT_EXIT: "The goal “exit” needs a map with an exit (@).", "目标“exit”需要地图上有出口（@）。", "目標「exit」需要地圖上有出口（@）。", "목표가 “exit”이면 지도에 출구(@)가 있어야 합니다.";
    GATE_WITHOUT_PLATE: "A gate needs a plate (O) to open it.", "闸门需要踏板（O）才能打开。", "閘門需要踏板（O）才能打開。", "문을 열려면 발판(O)이 있어야 합니다.";
    TOO_MANY_PATROLS: "A map can have {0} patrols at most.", "地图上最多 {0} 个巡逻兵。", "地圖上最多 {0} 個巡邏兵。", "지도의 순찰병은 {0}명까지입니다.";
    GRAVITY_WITH_CLOCK: "Gravity has no clock, so “{0}” must be “step”.", "重力关卡不计时，“{0}”必须是“step”。", "重力關卡不計時，「{0}」必須是「step」。", "중력에는 시계가 없으므로 “{0}” 값은 “step”이어야 합니다.";
    GRAVITY_FOR_ONE: "Gravity is for one snake.", "重力关卡只能有一条蛇。", "重力關卡只能有一條蛇。", "중력에서는 뱀이 한 마리여야 합니다.";
    NOT_WITH_GRAVITY: "“{0}” has no place in a side view, so it can’t go with gravity.", "“{0}”不适用于侧视图，不能与重力同用。", "「{0}」不適用於側視圖，不能與重力同用。", "“{0}”: 옆에서 보는 화면에 맞지 않아 중력과 함께 쓸 수 없습니다.";
    SNAKE_IN_THE_AIR: "The snake would fall at the start. Put something under it.", "蛇一开始就会下落。请在它下面放点东西。", "蛇一開始就會下落。請在它下面放點東西。", "뱀이 시작하자마자 떨어집니다. 아래를 받쳐 주세요.";
    BOX_IN_THE_AIR: "A box would fall at the start. Put something under it.", "箱子一开始就会下落。请在它下面放点东西。", "箱子一開始就會下落。請在它下面放點東西。", "상자가 시작하자마자 떨어집니다. 아래를 받쳐 주세요.";

    BAD_LINK: "That link can’t be opened. {0}", "无法打开该链接。{0}", "無法開啟該連結。{0}", "링크를 열 수 없습니다. {0}";
    UNKNOWN_LINK: "It leads to nothing in this game.", "它不指向游戏中的任何内容。", "它不指向遊戲中的任何內容。", "이 게임에 없는 주소입니다.";
    BAD_DATE: "Its date is not one such as 2027-01-31.", "日期应形如 2027-01-31。", "日期應形如 2027-01-31。", "날짜는 2027-01-31 형식이어야 합니다.";
    FUTURE_DATE: "That day has not come yet.", "那一天还没到。", "那一天還沒到。", "아직 오지 않은 날입니다.";
    RUN_DAMAGED: "The run in it was cut short or altered.", "其中的记录被截断或改动了。", "其中的紀錄被截斷或更動了。", "기록이 잘렸거나 바뀌었습니다.";
    LEVEL_DAMAGED: "The level in it was cut short or altered.", "其中的关卡被截断或改动了。", "其中的關卡被截斷或更動了。", "레벨이 잘렸거나 바뀌었습니다.";
    TOO_MUCH_WORK: "The run in it would take over a minute or so to check, which is the limit.", "核对其中的记录需要一分钟以上，超出了上限。", "核對其中的紀錄需要一分鐘以上，超出了上限。", "기록을 확인하는 데 1분 넘게 걸려 한도를 넘습니다.";
    FROM_NEWER: "It is from a newer version of the game.", "它来自更新版本的游戏。", "它來自較新版本的遊戲。", "더 새로운 버전의 게임에서 만든 것입니다.";
    RUN_TOO_LONG: "The run is past the limit of ten million steps or 16 MiB.", "记录超出了一千万步或 16 MiB 的上限。", "紀錄超出了一千萬步或 16 MiB 的上限。", "기록이 1천만 칸 또는 16MiB 한도를 넘습니다.";
    STEP_LIMIT: "A run can have ten million steps, and this one has had them.", "一局最多一千万步，这一局已达上限。", "一局最多一千萬步，這一局已達上限。", "한 판의 한도인 1천만 칸에 도달했습니다.";

    FILE_UNREADABLE: "That file can’t be read.", "无法读取该文件。", "無法讀取該檔案。", "파일을 읽을 수 없습니다.";
    NOT_A_PICTURE: "That file is not a picture that this browser can read.", "该文件不是浏览器能读取的图片。", "該檔案不是瀏覽器能讀取的圖片。", "이 브라우저가 읽을 수 있는 사진이 아닙니다.";
    PICTURE_TOO_LARGE: "A picture can have 120 megapixels and 64 MiB at most.", "图片不能超过 1.2 亿像素或 64 MiB。", "圖片不能超過 1.2 億像素或 64 MiB。", "사진은 1억 2천만 화소, 64MiB를 넘을 수 없습니다.";
    PICTURE_NOT_SAVED: "Storage is blocked or full, so this picture lasts only until the page is closed.", "存储被禁用或已满，图片只保留到页面关闭。", "儲存空間被停用或已滿，圖片只保留到頁面關閉。", "저장소가 차단되었거나 가득 차서, 이 사진은 페이지를 닫으면 사라집니다.";
    PICTURE_GOES_IN_SETTINGS: "To use a picture, drop it on one of the picture buttons in Settings.", "要使用图片，请把它拖到“设置”中的图片按钮上。", "要使用圖片，請把它拖到「設定」中的圖片按鈕上。", "사진을 쓰려면 설정의 사진 버튼에 끌어다 놓으세요.";
    NOT_IMPORTED: "Nothing was imported. {0}", "未导入任何内容。{0}", "未匯入任何內容。{0}", "아무것도 가져오지 않았습니다. {0}";
    NOT_AN_EXPORT: "That file is not an export from this game.", "该文件不是本游戏导出的。", "該檔案不是本遊戲匯出的。", "이 게임에서 내보낸 파일이 아닙니다.";
    EXPORT_DAMAGED: "That file is damaged.", "该文件已损坏。", "該檔案已損毀。", "파일이 손상되었습니다.";
    EXPORT_TOO_LARGE: "That file is over 32 MiB.", "该文件超过了 32 MiB。", "該檔案超過了 32 MiB。", "파일이 32MiB를 넘습니다.";

    NOT_SAVING: "Storage is blocked or full, so nothing new is saved. You can still export from Records.", "存储被禁用或已满，新内容不会保存。仍可在“纪录”中导出。", "儲存空間被停用或已滿，新內容不會儲存。仍可在「紀錄」中匯出。", "저장소가 차단되었거나 가득 차서 새 내용이 저장되지 않습니다. 기록에서 내보낼 수는 있습니다.";
    REPLAYS_DROPPED: "Storage ran short, so some old replays were removed. Every score is kept.", "存储空间不足，已删除一些旧回放。得分全部保留。", "儲存空間不足，已刪除一些舊重播。得分全部保留。", "저장 공간이 부족해 오래된 리플레이를 지웠습니다. 점수는 모두 남아 있습니다.";
    SET_ASIDE: "Some saved data can’t be read. It is set aside, and is part of every export.", "部分已存数据无法读取，已另行保留，并会包含在导出中。", "部分已存資料無法讀取，已另行保留，並會包含在匯出中。", "읽을 수 없는 데이터는 따로 보관했으며 내보내기에 포함됩니다.";
    NEWER_DATA: "Some saved data is from a newer version, and is left untouched. Update to save over it.", "部分数据来自更新的版本，已原样保留。更新后才能继续保存。", "部分資料來自較新的版本，已原樣保留。更新後才能繼續儲存。", "일부 데이터는 더 새로운 버전의 것이라 그대로 두었습니다. 이어서 저장하려면 업데이트하세요.";
}

impl ToPhrase for Fault {
    fn phrase(&self) -> Phrase {
        match self {
            Self::TooLarge => TOO_LARGE.phrase(),
            Self::Empty => FILE_EMPTY.phrase(),
            Self::NotText => NOT_TEXT.phrase(),
            Self::NotASetting(line) => NOT_A_SETTING.fill(&[line]),
            Self::UnknownKey(name) => UNKNOWN_KEY.fill(&[name]),
            Self::RepeatedKey(key) => REPEATED_KEY.fill(&[&key.name()]),
            Self::BadValue(key, value) => BAD_VALUE.fill(&[&key.name(), value, &key.allowed()]),
            Self::LongName => LONG_NAME.phrase(),
            Self::UnknownMark(' ') => SPACE_IN_MAP.fill(&[&MAP_GLYPHS]),
            Self::UnknownMark(symbol) => UNKNOWN_MARK.fill(&[&visible(*symbol), &MAP_GLYPHS]),
            Self::RaggedMap { row, found, other, expected } => {
                RAGGED_MAP.fill(&[row, found, other, expected])
            }
            Self::MapSize => MAP_SIZE.phrase(),
            Self::UnpairedPortal(pair) => UNPAIRED_PORTAL.fill(&[pair]),
            Self::RepeatedHead(letter) => REPEATED_HEAD.fill(&[letter]),
            Self::HeadWithoutBody(letter) => HEAD_WITHOUT_BODY.fill(&[letter]),
            Self::ForkedBody => FORKED_BODY.phrase(),
            Self::StrayBody => STRAY_BODY.phrase(),
            Self::OffBoard(cell) => OFF_BOARD.fill(&[cell]),
            Self::StartBlocked => START_BLOCKED.phrase(),
            Self::NoRoomForSnakes => NO_ROOM_FOR_SNAKES.phrase(),
            Self::NoRoomForPortals => NO_ROOM_FOR_PORTALS.phrase(),
            Self::TooManySnakes => TOO_MANY_SNAKES.phrase(),
            Self::LongAbout => LONG_ABOUT.phrase(),
            Self::BumpWithClock => BUMP_WITH_CLOCK.fill(&[&Key::Tick.name()]),
            Self::StepsForTwo => STEPS_FOR_TWO.fill(&[&Key::Tick.name()]),
            Self::MazeWithMap => MAZE_WITH_MAP.phrase(),
            Self::TooSmallForMaze => TOO_SMALL_FOR_MAZE.phrase(),
            Self::ExitWithoutGoal => EXIT_WITHOUT_GOAL.phrase(),
            Self::GoalWithoutExit => GOAL_WITHOUT_EXIT.phrase(),
            Self::GateWithoutPlate => GATE_WITHOUT_PLATE.phrase(),
            Self::TooManyPatrols => TOO_MANY_PATROLS.fill(&[&Piece::MOST_PATROLS]),
            Self::GravityWithClock => GRAVITY_WITH_CLOCK.fill(&[&Key::Tick.name()]),
            Self::KeyWithGravity(Key::Players | Key::Rivals) => GRAVITY_FOR_ONE.phrase(),
            Self::KeyWithGravity(key) => NOT_WITH_GRAVITY.fill(&[&key.name()]),
            Self::MarkWithGravity(symbol) => NOT_WITH_GRAVITY.fill(&[symbol]),
            Self::SnakeInTheAir => SNAKE_IN_THE_AIR.phrase(),
            Self::BoxInTheAir => BOX_IN_THE_AIR.phrase(),
        }
    }
}

/// A fault as a form tells it: by the label of its field, where a file has the name of its key.
pub fn in_form(fault: &Fault) -> Phrase {
    let label = |key| super::keys::key(key).0;
    match fault {
        Fault::BadValue(key, value) => BAD_VALUE.fill(&[&label(*key), value, &key.allowed()]),
        Fault::BumpWithClock => BUMP_WITH_CLOCK.fill(&[&label(Key::Tick)]),
        Fault::StepsForTwo => STEPS_FOR_TWO.fill(&[&label(Key::Tick)]),
        Fault::GravityWithClock => GRAVITY_WITH_CLOCK.fill(&[&label(Key::Tick)]),
        Fault::KeyWithGravity(key) if !matches!(key, Key::Players | Key::Rivals) => {
            NOT_WITH_GRAVITY.fill(&[&label(*key)])
        }
        _ => fault.phrase(),
    }
}

/// A character that would not show between quotes goes by its number.
fn visible(symbol: char) -> String {
    let is_seen = symbol.is_ascii_graphic() || symbol.escape_debug().len() == 1;
    if is_seen { symbol.into() } else { format!("U+{:04X}", u32::from(symbol)) }
}

impl ToPhrase for RulesError {
    fn phrase(&self) -> Phrase {
        self.line().map_or_else(|| self.fault.phrase(), |line| ON_LINE.fill(&[&line, &self.fault]))
    }
}

impl ToPhrase for LinkError {
    fn phrase(&self) -> Phrase {
        let cause: &dyn ToPhrase = match self {
            Self::Rules(error) => error,
            Self::Unknown => &UNKNOWN_LINK,
            Self::Level => &LEVEL_DAMAGED,
            Self::Room => &super::rooms::ROOM_LINK_DAMAGED,
            Self::BadDate => &BAD_DATE,
            Self::NoSuchLevel => &super::journey::NO_SUCH_LEVEL,
            Self::FutureDate => &FUTURE_DATE,
            Self::EarlyDate => &super::puzzles::NO_PUZZLE_YET.fill(&[&DailyPuzzle::FIRST.day()]),
            Self::Run(RunError::TooMuchWork) => &TOO_MUCH_WORK,
            Self::Run(RunError::Damaged) => &RUN_DAMAGED,
            Self::Run(RunError::Newer) | Self::Move(RunError::Newer) => &FROM_NEWER,
            Self::Move(RunError::Damaged) => &super::moving::MOVE_DAMAGED,
            Self::Move(_) => &super::moving::MOVE_TOO_LONG,
            Self::Run(RunError::TooLong) => &RUN_TOO_LONG,
        };
        BAD_LINK.fill(&[cause])
    }
}

impl ToPhrase for ImportError {
    fn phrase(&self) -> Phrase {
        let cause = match self {
            Self::TooLarge => EXPORT_TOO_LARGE,
            Self::Unreadable(DocumentError::Foreign) => NOT_AN_EXPORT,
            Self::Unreadable(DocumentError::Newer) => FROM_NEWER,
            Self::Unreadable(DocumentError::Damaged) => EXPORT_DAMAGED,
        };
        NOT_IMPORTED.fill(&[&cause])
    }
}

impl ToPhrase for Trouble {
    fn phrase(&self) -> Phrase {
        let text = match self {
            Self::NotSaving => NOT_SAVING,
            Self::ReplaysDropped => REPLAYS_DROPPED,
            Self::SetAside => SET_ASIDE,
            Self::NewerData => NEWER_DATA,
        };
        text.phrase()
    }
}

#[cfg(test)]
mod tests {
    use super::{MAP_GLYPHS, ToPhrase};
    use crate::{
        rules::{Mark, Rules},
        store::Language,
    };

    fn refusal(file: &str) -> String {
        file.replace('/', "\n").parse::<Rules>().unwrap_err().phrase().translate(Language::English)
    }

    #[test]
    fn an_uneven_map_is_told_by_the_odd_row_and_one_of_the_usual_width() {
        for (file, told) in [
            ("####/#>A..#/#...*#/######", "Line 1: Row 1 of the map is 4 wide, but row 2 is 6."),
            ("Room/####/#>A#/#...*#/#....#/######", "Line 2: Row 1 of the map is 4 wide, but row 3 is 6."),
            ("######/#>A.#/#..*#/#....#/######", "Line 2: Row 2 of the map is 5 wide, but row 1 is 6."),
            ("#####/#>A..#/#..*.../#....#/######", "Line 1: Row 1 of the map is 5 wide, but row 2 is 6."),
            ("######/#>A..#/#..*#/#####", "Line 3: Row 3 of the map is 5 wide, but row 1 is 6."),
        ] {
            assert_eq!(refusal(file), told, "{file}");
        }
    }

    #[test]
    fn spaces_for_ground_are_told_to_be_dots_with_what_each_glyph_means() {
        for file in [
            "#####/#>A #/#  *#/#####",
            "#####/#>A\t#/#..*#/#####",
            "#####/#>A\u{3000}#/#..*#/#####",
            "#####/#>A  /#*   /#####",
            "#####/  >A#/#..*#/#####  ",
        ] {
            let told = refusal(file);
            assert!(told.starts_with("Line 2: A map can’t have spaces. Use “.” for open ground."), "{told}");
            assert!(told.contains("# wall, * food") && told.ends_with("@ exit."), "{told}");
        }
    }

    #[test]
    fn every_glyph_is_explained_in_every_language() {
        for language in
            [Language::English, Language::SimplifiedChinese, Language::TraditionalChinese, Language::Korean]
        {
            let legend = MAP_GLYPHS.phrase().translate(language);
            assert!(Mark::GLYPHS.split(' ').all(|glyph| legend.contains(&format!("{glyph} "))), "{legend}");
        }
    }

    #[test]
    fn a_strange_glyph_is_told_with_what_each_glyph_means_and_an_unseen_one_by_its_number() {
        assert!(
            refusal("#####/#>A+#/#..*#/#####")
                .contains("“+” means nothing in a map. A map is drawn with: . ground, # wall")
        );
        assert!(refusal("#####/#>A\u{200b}.#/#..*#/#####").starts_with("Line 2: “U+200B” means nothing"));
    }
}
