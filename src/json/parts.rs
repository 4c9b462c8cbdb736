//! Hands serde the items of a list, the fields of an object and the variant of an enum.

use super::{Fault, Names, Node};
use serde::de::{self, DeserializeSeed, Visitor};
use serde_json::{Value, map};
use std::slice;

pub struct Items<'a> {
    pub rest: slice::Iter<'a, Value>,
    pub read: usize,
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
pub struct Field<'a> {
    pub name: &'a str,
    pub value: Node<'a>,
}

pub struct Fields<'a> {
    pub rest: map::Iter<'a>,
    pub current: Field<'a>,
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
