//! Hands serde a node of the tree, and with it the items of a list, the fields of an object and the variant of an enum,
//! which are nodes in their turn.

use super::fault::Fault;
use serde::de::{self, DeserializeSeed, Visitor};
use serde_json::{Map, Value, map};
use std::slice;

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

type Names = &'static [&'static str];

#[derive(Clone, Copy)]
pub struct Node<'a>(pub &'a Value);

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

struct Items<'a> {
    rest: slice::Iter<'a, Value>,
    read: usize,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some(item) = self.rest.next() else { return Ok(None) };
        let value = seed.deserialize(Node(item)).map_err(|fault| fault.within(&self.read))?;
        self.read += 1;
        Ok(Some(value))
    }
}

/// A key and its value: a field of an object, or the variant of an enum.
#[derive(Clone, Copy)]
struct Field<'a> {
    name: &'a str,
    value: Node<'a>,
}

struct Fields<'a> {
    rest: map::Iter<'a>,
    current: Field<'a>,
}

impl<'a> Fields<'a> {
    fn advance(&mut self) -> Option<Key<'a>> {
        let (name, value) = self.rest.next()?;
        self.current = Field { name, value: Node(value) };
        Some(Key(name))
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.advance().map(|key| seed.deserialize(key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        de::VariantAccess::newtype_variant_seed(self.current, seed)
    }
}

impl<'a> de::EnumAccess<'a> for Field<'a> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        Ok((seed.deserialize(Key(self.name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Field<'a> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        if self.value.0.is_null() { Ok(()) } else { Err(self.value.is_not("no value").within(&self.name)) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self.value).map_err(|fault| fault.within(&self.name))
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_tuple(self.value, length, visitor).map_err(|fault| fault.within(&self.name))
    }

    fn struct_variant<V: Visitor<'a>>(self, _: Names, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_map(self.value, visitor).map_err(|fault| fault.within(&self.name))
    }
}

/// JSON writes every key as a text, even a number or an enum.
struct Key<'a>(&'a str);

impl Key<'_> {
    fn integer<T: std::str::FromStr>(self) -> Result<T, Fault> {
        self.0.parse().map_err(|_| de::Error::custom(format_args!("the key {:?} is not a number in range", self.0)))
    }
}

impl<'a> de::Deserializer<'a> for Key<'a> {
    type Error = Fault;

    integer_readers!();
    readers! {
        deserialize_any() => |key, visitor| visitor.visit_str(key.0);
        deserialize_newtype_struct(_type: &str) => |key, visitor| visitor.visit_newtype_struct(key);
        deserialize_enum(_type: &str, _variants: Names) => |key, visitor| {
            visitor.visit_enum(Field { name: key.0, value: Node(&Value::Null) })
        };
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}
