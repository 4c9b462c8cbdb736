mod equality;

use super::from_text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Shape {
    Unit,
    Newtype(u8),
    Tuple(i32, char),
    Struct { seed: u64 },
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    shapes: Vec<Shape>,
    pair: [Option<bool>; 2],
    by_number: BTreeMap<i16, f32>,
    by_name: BTreeMap<Shape, String>,
}

#[test]
fn whatever_serde_json_writes_is_read_back() {
    let sample = Sample {
        shapes: vec![Shape::Unit, Shape::Newtype(255), Shape::Tuple(i32::MIN, 'ż'), Shape::Struct { seed: u64::MAX }],
        pair: [None, Some(true)],
        by_number: [(-3, 0.5)].into(),
        by_name: [(Shape::Unit, "a\n".to_owned())].into(),
    };
    assert_eq!(from_text(&serde_json::to_string(&sample).unwrap()), Ok(sample));
}

#[test]
fn a_fault_names_its_cause_and_its_place() {
    let faults = [
        (r#"{"shapes":["Unit",{"Newtype":256}]}"#, "expected a number in range, not 256 at shapes.1.Newtype"),
        (r#"{"shapes":[{"Tuple":["1","a"]}]}"#, r#"expected a whole number, not "1" at shapes.0.Tuple.0"#),
        (r#"{"shapes":[{"Struct":{}}]}"#, "missing field `seed` at shapes.0.Struct"),
        (r#"{"shapes":[{"Unit":1}]}"#, "expected no value, not 1 at shapes.0.Unit"),
        (r#"{"shapes":[{"Unit":null,"Newtype":1}]}"#, "expected a name, or an object with one key, not an object"),
        (r#"{"shapes":["Round"]}"#, "unknown variant `Round`"),
        (r#"{"pair":[true,true,true]}"#, "expected a list of 2, not a list of 3 at pair"),
        (r#"{"by_number":{"x":1}}"#, r#"the key "x" is not a number in range at by_number"#),
        (r#"{"pear":1}"#, "unknown field `pear`"),
        ("[]", "expected an object, not a list of 0"),
        ("{\n,", "key must be a string at line 2"),
    ];
    for (text, message) in faults {
        let fault = from_text::<Sample>(text).unwrap_err();
        assert!(fault.starts_with(message), "{text}: {fault}");
    }
}
