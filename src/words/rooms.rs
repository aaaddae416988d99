//! Rooms.

use super::phrase::{Phrase, Text, ToPhrase, texts};
use crate::room::{Mishap, Trouble};

texts! {
    ROOM: "Room", "房间", "房間", "방";
    IN_A_ROOM: "In a room, right now", "开个房间，现在就玩", "開個房間，現在就玩", "방에서, 지금 바로";
    IN_A_ROOM_HELP: "Up to three friends scan your code, and you all play one match.", "最多三位朋友扫你的二维码，大家同场比赛。", "最多三位朋友掃你的 QR 碼，大家同場比賽。", "친구 세 명까지 코드를 찍고 함께 한 경기를 합니다.";
    OPEN_A_ROOM: "Open a room", "开房间", "開房間", "방 열기";
    LEAVE_ROOM: "Leave the room", "离开房间", "離開房間", "방 나가기";
    SCAN_TO_JOIN: "Friends scan this to join", "朋友扫码即可加入", "朋友掃碼即可加入", "친구가 찍으면 들어옵니다";
    HOST: "Host", "房主", "房主", "방장";
    GUEST: "Guest", "客人", "客人", "손님";
    AWAY: "Away", "暂时离开", "暫時離開", "자리 비움";
    WAITING_FOR_HOST: "Waiting for the host", "等待房主", "等待房主", "방장을 기다리는 중";
    HOST_WILL_START: "You’re in. The host starts the match.", "你已加入，等房主开始比赛。", "你已加入，等房主開始比賽。", "들어왔습니다. 방장이 경기를 시작합니다.";
    FROM_NEXT_ROUND: "You’re in, and play from the next round.", "你已加入，下一局上场。", "你已加入，下一局上場。", "들어왔습니다. 다음 라운드부터 참가합니다.";
    STEER_TO_TAKE_BACK: "A bot has your snake. Steer to take it.", "电脑在替你玩，转向即可接手。", "電腦在替你玩，轉向即可接手。", "봇이 대신하는 중. 조작하면 돌아옵니다.";
    BOT_STEERS_FOR: "A bot is steering for {0}.", "电脑在替{0}玩。", "電腦在替{0}玩。", "봇이 {0} 대신 조작합니다.";
    HOST_IS_AWAY: "{0} is away, so {1} starts the rounds.", "{0}不在，由{1}开局。", "{0}不在，由{1}開局。", "{0} 님이 없어 {1} 님이 시작합니다.";
    HAS_COME: "{0} is here for the next round.", "{0}来了，下一局上场。", "{0}來了，下一局上場。", "{0} 님이 다음 라운드부터 합류합니다.";
    SLOW_LINE: "The line is slow.", "网络较慢。", "網路較慢。", "연결이 느립니다.";
    CONNECTING: "Connecting…", "正在连接…", "正在連線…", "연결 중…";
    RECONNECTING: "Reconnecting…", "正在重新连接…", "正在重新連線…", "다시 연결 중…";
    RELAY_DOWN: "The relay can’t be reached. Still trying…", "连不上中继服务器，仍在尝试…", "連不上中繼伺服器，仍在嘗試…", "중계 서버에 연결할 수 없습니다. 계속 시도 중…";
    NO_RELAY: "This site has no relay for this room. Friends can still race you by link.", "本站没有这个房间所需的中继服务器。朋友仍可通过链接挑战你。", "本站沒有這個房間所需的中繼伺服器。朋友仍可透過連結挑戰你。", "이 사이트에는 이 방에 쓸 중계 서버가 없습니다. 링크로는 대결할 수 있습니다.";
    ROOM_EMPTY: "Nobody is here. The room has ended, or its host has left the page. You’ll join if they come back.", "这里没有人。房间已结束，或房主离开了页面。房主回来后你会自动加入。", "這裡沒有人。房間已結束，或房主離開了頁面。房主回來後你會自動加入。", "아무도 없습니다. 방이 끝났거나 방장이 페이지를 떠났습니다. 돌아오면 자동으로 들어갑니다.";
    ROOM_FULL: "This room is full. You’ll get the next free seat.", "房间已满。一有空位你就会加入。", "房間已滿。一有空位你就會加入。", "방이 가득 찼습니다. 자리가 나면 들어갑니다.";
    ROOM_DIFFERS: "This room is on another version of Snake. All of you need the latest.", "这个房间用的是另一个版本，大家都需要更新到最新版。", "這個房間用的是另一個版本，大家都需要更新到最新版。", "이 방은 다른 버전입니다. 모두 최신 버전이 필요합니다.";
    GUEST_DIFFERS: "Someone on another version can’t join.", "有人的版本不同，无法加入。", "有人的版本不同，無法加入。", "버전이 다른 사람이 들어오지 못합니다.";
    ROUND_INTERRUPTED: "That round was called off, as the connection was lost.", "连接中断，那一局已取消。", "連線中斷，那一局已取消。", "연결이 끊겨 라운드가 취소되었습니다.";
    ROUND_DISPUTED: "That round was called off, as your devices disagreed about it.", "各设备的结果不一致，那一局已取消。", "各裝置的結果不一致，那一局已取消。", "기기마다 결과가 달라 라운드가 취소되었습니다.";
    ROUND_TOO_LONG: "That round was called off, as it went on too long.", "那一局时间太长，已取消。", "那一局時間太長，已取消。", "라운드가 너무 길어져 취소되었습니다.";
    ROOM_LINK_DAMAGED: "The room’s key is cut short or altered. Scan its code again.", "房间的密钥不完整或被改动，请重新扫码。", "房間的金鑰不完整或被改動，請重新掃碼。", "방의 키가 잘렸거나 바뀌었습니다. 코드를 다시 찍어 주세요.";
}

impl ToPhrase for Trouble {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoRelay => NO_RELAY,
            Self::Connecting => CONNECTING,
            Self::RelayDown => RELAY_DOWN,
            Self::Reconnecting => RECONNECTING,
            Self::Empty => ROOM_EMPTY,
            Self::Full => ROOM_FULL,
            Self::OtherBuild => ROOM_DIFFERS,
        }
        .phrase()
    }
}

impl ToPhrase for Mishap {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Interrupted => ROUND_INTERRUPTED,
            Self::Disagreed => ROUND_DISPUTED,
            Self::TooLong => ROUND_TOO_LONG,
        }
        .phrase()
    }
}
