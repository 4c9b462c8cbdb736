//! Reads the game's types from a tree of JSON. serde_json's own readers compile a parser into every type, and accept
//! shapes that the game never writes; this one costs a fraction of that in the download.

use fault::Fault;
use parts::{Field, Fields, Items};
use serde::de::{self, DeserializeOwned, Visitor};
use serde_json::{Map, Value};

/// Each `method(arguments) => |node, visitor| body` is a method of `Deserializer`.
macro_rules! readers {
    ($($method:ident($($name:ident: $kind:ty),*) => |$node:pat_param, $visitor:ident| $body:expr;)*) => {
        $(fn $method<V: Visitor<'a>>(self, $($name: $kind,)* $visitor: V) -> Result<V::Value, Fault> {
            let $node = self;
            $body
        })*
    };
}

macro_rules! integer_readers {
    () => {
        readers! {
            deserialize_u8() => |node, visitor| visitor.visit_u8(node.integer()?);
            deserialize_u16() => |node, visitor| visitor.visit_u16(node.integer()?);
            deserialize_u32() => |node, visitor| visitor.visit_u32(node.integer()?);
            deserialize_u64() => |node, visitor| visitor.visit_u64(node.integer()?);
            deserialize_i8() => |node, visitor| visitor.visit_i8(node.integer()?);
            deserialize_i16() => |node, visitor| visitor.visit_i16(node.integer()?);
            deserialize_i32() => |node, visitor| visitor.visit_i32(node.integer()?);
            deserialize_i64() => |node, visitor| visitor.visit_i64(node.integer()?);
        }
    };
}

mod fault;
mod parts;
#[cfg(test)]
mod tests;

type Names = &'static [&'static str];

/// A failure names only its cause, because players may read it.
pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(Node(value)).map_err(Fault::into_cause)
}

/// A failure names its cause and its place, such as `unknown skill "x" at 3.skills.0`.
pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    T::deserialize(Node(&tree(text)?)).map_err(|fault| fault.to_string())
}

fn tree(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

#[derive(Clone, Copy)]
struct Node<'a>(&'a Value);

impl<'a> Node<'a> {
    fn is_not(self, expected: &str) -> Fault {
        let found = match self.0 {
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
            Value::String(text) => format!("{text:?}"),
            Value::Number(number) => {
                number.as_i64().map_or("a fraction or a huge number".to_owned(), |whole| whole.to_string())
            }
            Value::Bool(flag) => flag.to_string(),
            Value::Null => "null".to_owned(),
        };
        de::Error::custom(format_args!("expected {expected}, not {found}"))
    }

    fn integer<T: TryFrom<i128>>(self) -> Result<T, Fault> {
        let whole = self.0.as_number().and_then(|number| number.as_i128());
        let whole = whole.ok_or_else(|| self.is_not("a whole number"))?;
        whole.try_into().map_err(|_| self.is_not("a number in range"))
    }

    fn text(self) -> Result<&'a str, Fault> {
        self.0.as_str().ok_or_else(|| self.is_not("a text"))
    }

    fn items(self, length: Option<usize>) -> Result<Items<'a>, Fault> {
        match (self.0, length) {
            (Value::Array(items), Some(length)) if items.len() != length => {
                Err(self.is_not(&format!("a list of {length}")))
            }
            (Value::Array(items), _) => Ok(Items { rest: items.iter(), read: 0 }),
            _ => Err(self.is_not("a list")),
        }
    }

    fn fields(self) -> Result<Fields<'a>, Fault> {
        let fields = self.0.as_object().map(Map::iter).ok_or_else(|| self.is_not("an object"))?;
        Ok(Fields { rest: fields, current: Field { name: "", value: self } })
    }

    fn variant(self) -> Result<Field<'a>, Fault> {
        let only = self.0.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.iter().next());
        match (self.0, only) {
            (Value::String(name), _) => Ok(Field { name, value: Node(&Value::Null) }),
            (_, Some((name, value))) => Ok(Field { name, value: Node(value) }),
            _ => Err(self.is_not("a name, or an object with one key")),
        }
    }
}

impl<'a> de::Deserializer<'a> for Node<'a> {
    type Error = Fault;

    integer_readers!();
    readers! {
        deserialize_any() => |node, visitor| node.0.deserialize_any(visitor).map_err(de::Error::custom);
        deserialize_ignored_any() => |_, visitor| visitor.visit_unit();
        deserialize_bool() => |node, visitor| {
            visitor.visit_bool(node.0.as_bool().ok_or_else(|| node.is_not("true or false"))?)
        };
        deserialize_char() => |node, visitor| visitor.visit_str(node.text()?);
        deserialize_str() => |node, visitor| visitor.visit_str(node.text()?);
        deserialize_string() => |node, visitor| visitor.visit_str(node.text()?);
        deserialize_option() => |node, visitor| {
            if node.0.is_null() { visitor.visit_none() } else { visitor.visit_some(node) }
        };
        deserialize_newtype_struct(_type: &str) => |node, visitor| visitor.visit_newtype_struct(node);
        deserialize_seq() => |node, visitor| visitor.visit_seq(node.items(None)?);
        deserialize_tuple(length: usize) => |node, visitor| visitor.visit_seq(node.items(Some(length))?);
        deserialize_tuple_struct(_type: &str, length: usize) => |node, visitor| node.deserialize_tuple(length, visitor);
        deserialize_map() => |node, visitor| visitor.visit_map(node.fields()?);
        deserialize_struct(_type: &str, _fields: Names) => |node, visitor| visitor.visit_map(node.fields()?);
        deserialize_enum(_type: &str, _variants: Names) => |node, visitor| visitor.visit_enum(node.variant()?);
    }

    serde::forward_to_deserialize_any! { <V: Visitor<'a>> f32 f64 bytes byte_buf unit unit_struct identifier }
}
