//! The little of MQTT 3.1.1 that a room needs: one topic, and messages that are sent at most once.

use mqtt_protocol_core::mqtt::{
    common::Cursor,
    connection::{PacketBuildResult, PacketBuilder, RawPacket},
    packet::{
        PacketType, SubEntry, SubOpts,
        v3_1_1::{Connack, Connect, Publish, Subscribe},
    },
    result_code::{ConnectReturnCode, MqttError},
};

/// `docs/mosquitto.conf` has the same limit.
const LARGEST_PACKET: u32 = 8192;
/// A device publishes far more often, so it never needs to ping.
const KEEP_ALIVE_S: u16 = 60;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Packet {
    Welcome,
    Message(Vec<u8>),
}

pub(super) fn connect(client: &str, login: Option<&(String, String)>) -> Result<Vec<u8>, MqttError> {
    let mut connect = Connect::builder().client_id(client)?.clean_session(true).keep_alive(KEEP_ALIVE_S);
    if let Some((user, password)) = login {
        connect = connect.user_name(user.as_str())?.password(password.as_bytes().to_vec())?;
    }
    Ok(connect.build()?.to_continuous_buffer())
}

pub(super) fn subscribe(topic: &str) -> Result<Vec<u8>, MqttError> {
    let entry = SubEntry::new(topic, SubOpts::new())?;
    Ok(Subscribe::builder().packet_id(1).entries(vec![entry]).build()?.to_continuous_buffer())
}

pub(super) fn publish(topic: &str, message: Vec<u8>) -> Result<Vec<u8>, MqttError> {
    Ok(Publish::builder().topic_name(topic)?.payload(message).build()?.to_continuous_buffer())
}

/// A frame of a WebSocket may hold several packets, or a part of one.
pub(super) struct Reader(PacketBuilder);

impl Reader {
    pub fn new() -> Self {
        Self(PacketBuilder::with_maximum_packet_size(LARGEST_PACKET))
    }

    /// After an error the connection is of no more use.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Packet>, MqttError> {
        let (mut cursor, mut packets) = (Cursor::new(bytes), Vec::new());
        loop {
            match self.0.feed(&mut cursor) {
                PacketBuildResult::Complete(raw) => packets.extend(parse(&raw)?),
                PacketBuildResult::Incomplete => return Ok(packets),
                PacketBuildResult::Error(error) => return Err(error),
            }
        }
    }
}

fn parse(raw: &RawPacket) -> Result<Option<Packet>, MqttError> {
    if raw.is_publish() {
        let (publish, _) = Publish::parse(raw.flags(), raw.data_as_slice().into())?;
        return Ok(Some(Packet::Message(publish.payload().as_slice().into())));
    }
    if raw.packet_type() != PacketType::Connack as u8 {
        return Ok(None);
    }
    match raw.parse_exact(Connack::parse)?.return_code() {
        ConnectReturnCode::Accepted => Ok(Some(Packet::Welcome)),
        _ => Err(MqttError::NotAuthorized),
    }
}
