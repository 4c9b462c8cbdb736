//! A state as JSON text, and the hash of such a text.

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the game's types have no keys that JSON lacks")
}

/// FNV-1a, as 16 hex digits.
pub fn digest(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
