//! The name and the line of each sort of daily challenge.

use super::phrase::{Text, texts};

texts! {
    DAILY_TITLE: "Daily {0}: {1}", "每日 {0}：{1}", "每日 {0}：{1}", "도전 {0}: {1}";

    HARVEST: "Harvest", "丰收", "豐收", "수확";
    HARVEST_LINE: "One minute, three fruits, and stars for the quick.", "一分钟，三个水果，手快还有星星。", "一分鐘，三個水果，手快還有星星。", "1분 동안 과일 셋, 빠르면 별까지.";
    COURTYARD_DASH: "Courtyard dash", "庭院冲刺", "庭院衝刺", "안뜰 질주";
    COURTYARD_DASH_LINE: "Eat 25 as fast as you can, in and out of the walls.", "在墙里墙外尽快吃完 25 个。", "在牆裡牆外盡快吃完 25 個。", "담 안팎을 오가며 25개를 최대한 빨리.";
    CAVE_IN: "Cave-in", "塌方", "坍方", "낙반";
    CAVE_IN_LINE: "Walls go up as you eat, and portals lead past them.", "越吃墙越多，传送门可以绕过去。", "越吃牆越多，傳送門可以繞過去。", "먹을수록 벽이 늘고, 포털로 지나갑니다.";
    WEIGHTLESS: "Weightless", "失重", "失重", "무중력";
    WEIGHTLESS_LINE: "Ninety seconds, and each bite turns you end for end.", "九十秒，每吃一口首尾互换。", "九十秒，每吃一口首尾互換。", "90초 동안, 먹을 때마다 앞뒤가 바뀝니다.";
    WHIRLPOOL: "Whirlpool", "漩涡", "漩渦", "소용돌이";
    WHIRLPOOL_LINE: "Eat 30 at speed, round the piers and off the edges.", "绕过码头、穿过边界，尽快吃完 30 个。", "繞過碼頭、穿過邊界，盡快吃完 30 個。", "부두를 돌고 가장자리를 넘으며 30개를 빨리.";
    STAMPEDE: "Stampede", "大逃亡", "大逃亡", "대탈주";
    STAMPEDE_LINE: "One minute, and all the food is running away.", "一分钟，所有食物都在逃。", "一分鐘，所有食物都在逃。", "1분 동안, 먹이가 모두 달아납니다.";
    FAIRY_RING: "Fairy ring", "蘑菇圈", "蘑菇圈", "버섯 고리";
    FAIRY_RING_LINE: "In this small glade you grow twice as fast, and toadstools shrink you.", "小小林间空地，长得快一倍，毒菇会让你变短。", "小小林間空地，長得快一倍，毒菇會讓你變短。", "작은 빈터에서 두 배로 자라고, 독버섯은 몸을 줄입니다.";
    LAMPLIGHT: "Lamplight", "矿灯", "礦燈", "등불";
    LAMPLIGHT_LINE: "Find 20 in the dark, and remember the pillars.", "在黑暗中找到 20 个，记住柱子的位置。", "在黑暗中找到 20 個，記住柱子的位置。", "어둠 속에서 20개를 찾으세요. 기둥을 기억하고요.";
    ICE_MAZE: "Ice maze", "冰迷宫", "冰迷宮", "얼음 미로";
    ICE_MAZE_LINE: "Ninety seconds in a maze, with a portal through it.", "在迷宫里九十秒，有一对传送门。", "在迷宮裡九十秒，有一對傳送門。", "포털이 있는 미로에서 90초.";
    ERUPTION: "Eruption", "喷发", "噴發", "분화";
    ERUPTION_LINE: "Each bite brings more speed and more walls. The edges are open.", "越吃越快，墙也越多。边界是通的。", "越吃越快，牆也越多。邊界是通的。", "먹을수록 빨라지고 벽이 늡니다. 가장자리는 열려 있습니다.";
    GRAND_TOUR: "Grand tour", "巡游", "巡遊", "성 순례";
    GRAND_TOUR_LINE: "Eat 20 as fast as you can, through doors and open edges.", "穿过门和边界，尽快吃完 20 个。", "穿過門和邊界，盡快吃完 20 個。", "문과 열린 가장자리를 지나 20개를 최대한 빨리.";
    WINDFALLS: "Windfalls", "落果", "落果", "낙과";
    WINDFALLS_LINE: "One minute. Brush past food to eat it, and mind the toadstools.", "一分钟。擦身即可吃到，小心毒菇。", "一分鐘。擦身即可吃到，小心毒菇。", "1분. 스치기만 해도 먹습니다. 독버섯은 조심하세요.";
    DOWNHILL: "Downhill", "速降", "速降", "활강";
    DOWNHILL_LINE: "Eat 25 as fast as you can. The portals cut corners.", "尽快吃完 25 个，传送门是近路。", "盡快吃完 25 個，傳送門是近路。", "25개를 최대한 빨리. 포털이 지름길입니다.";
    LOCK_AND_KEY: "Lock and key", "锁与钥匙", "鎖與鑰匙", "자물쇠와 열쇠";
    LOCK_AND_KEY_LINE: "Each fruit is locked up. Fetch its key first.", "每个水果都上了锁，先去拿钥匙。", "每個水果都上了鎖，先去拿鑰匙。", "과일마다 잠겨 있습니다. 열쇠부터 가져오세요.";
    SKATING: "Skating", "溜冰", "溜冰", "스케이트";
    SKATING_LINE: "Stars come and go, and the ponds bear you only once.", "星星转瞬即逝，池塘的冰只能走一次。", "星星轉瞬即逝，池塘的冰只能走一次。", "별은 금세 사라지고, 연못 얼음은 한 번만 버팁니다.";
    SPACE_LANES: "Space lanes", "星际航道", "星際航道", "우주 항로";
    SPACE_LANES_LINE: "Meals leave arrows to obey. Portals are the short cut.", "进食会留下必须遵守的箭头，传送门是近路。", "進食會留下必須遵守的箭頭，傳送門是近路。", "먹으면 따라야 할 화살표가 생깁니다. 포털이 지름길입니다.";
    STALKING: "Stalking", "潜行", "潛行", "살금살금";
    STALKING_LINE: "Food bolts from a charge. Draw level, then turn in.", "直冲会吓跑食物。先绕到旁边，再转身。", "直衝會嚇跑食物。先繞到旁邊，再轉身。", "곧장 가면 먹이가 달아납니다. 옆에 붙은 뒤 도세요.";
    TRADE_WINDS: "Trade winds", "信风", "信風", "무역풍";
    TRADE_WINDS_LINE: "Sail off one edge and on at the other, and go with the arrows.", "从一边出去，从另一边回来，顺着箭头走。", "從一邊出去，從另一邊回來，順著箭頭走。", "한쪽으로 나가 반대쪽으로 들어오고, 화살표를 따르세요.";
    NIGHT_SHIFT: "Night shift", "夜班", "夜班", "야간 근무";
    NIGHT_SHIFT_LINE: "Push each box on to a plate to open it.", "把箱子推到踏板上，它就会打开。", "把箱子推到踏板上，它就會打開。", "상자를 발판 위로 밀면 열립니다.";
    FORAGING: "Foraging", "采集", "採集", "채집";
    FORAGING_LINE: "Brush past food to eat it, and leave the toadstools be.", "擦身即可吃到食物，别碰毒菇。", "擦身即可吃到食物，別碰毒菇。", "스치기만 해도 먹습니다. 독버섯은 두세요.";
    HEDGEHOG_LANE: "Hedgehog lane", "刺猬小径", "刺蝟小徑", "고슴도치 길";
    HEDGEHOG_LANE_LINE: "Every fifth food brings out a prickly patrol.", "每五个食物招来一个带刺的巡逻兵。", "每五個食物招來一個帶刺的巡邏兵。", "먹이 다섯 개마다 가시 순찰병이 나옵니다.";
    TOPSY_TURVY: "Topsy-turvy", "颠倒", "顛倒", "뒤죽박죽";
    TOPSY_TURVY_LINE: "Each bite turns you end for end, among the portals.", "在传送门之间，每吃一口首尾互换。", "在傳送門之間，每吃一口首尾互換。", "포털 사이에서, 먹을 때마다 앞뒤가 바뀝니다.";
    LAVA_FLOW: "Lava flow", "熔岩流", "熔岩流", "용암류";
    LAVA_FLOW_LINE: "Walls rise as you eat. Catch the stars while there is room.", "越吃墙越多，趁有地方快抓星星。", "越吃牆越多，趁有地方快抓星星。", "먹을수록 벽이 솟습니다. 자리가 있을 때 별을 잡으세요.";
    ROUND_UP: "Round-up", "围捕", "圍捕", "몰이";
    ROUND_UP_LINE: "The food runs. Herd it, and keep to the arrows.", "食物会逃。顺着箭头把它围住。", "食物會逃。順著箭頭把它圍住。", "먹이가 달아납니다. 화살표를 따라 모세요.";
    SECRET_PASSAGES: "Secret passages", "密道", "密道", "비밀 통로";
    SECRET_PASSAGES_LINE: "Fetch a key for each fruit, by the portals or the open edges.", "走传送门或边界，为每个水果取钥匙。", "走傳送門或邊界，為每個水果取鑰匙。", "포털이나 열린 가장자리로 과일마다 열쇠를 가져오세요.";
    SMUGGLING: "Smuggling", "偷运", "偷運", "밀수";
    SMUGGLING_LINE: "Slip between the patrols for food and stars.", "从巡逻兵之间溜过，去拿食物和星星。", "從巡邏兵之間溜過，去拿食物和星星。", "순찰병 사이로 빠져나가 먹이와 별을 얻으세요.";
    GROWING_SEASON: "Growing season", "生长季", "生長季", "성장기";
    GROWING_SEASON_LINE: "Each bite adds three cells, but the edges are open.", "每吃一口长三节，好在边界是通的。", "每吃一口長三節，好在邊界是通的。", "한 입에 세 칸씩 자라지만, 가장자리는 열려 있습니다.";
    CURLING: "Curling", "冰壶", "冰壺", "컬링";
    CURLING_LINE: "Push each box on to a plate. The ice bears you once, and the edges are open.", "把箱子推到踏板上。冰只能走一次，边界是通的。", "把箱子推到踏板上。冰只能走一次，邊界是通的。", "상자를 발판으로 미세요. 얼음은 한 번만 버티고 가장자리는 열려 있습니다.";
    WILD_CHASE: "Wild chase", "荒野追逐", "荒野追逐", "황야의 추격";
    WILD_CHASE_LINE: "Food bolts from a charge, over open edges and past toadstools.", "直冲会吓跑食物。边界是通的，小心毒菇。", "直衝會嚇跑食物。邊界是通的，小心毒菇。", "곧장 가면 먹이가 달아납니다. 가장자리는 열려 있고 독버섯이 있습니다.";
}
