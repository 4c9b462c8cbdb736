//! Why a tree could not be read, and where.

use serde::de;
use std::fmt;

/// Boxed, so that every `Result` that may hold one stays small.
#[derive(Debug)]
pub struct Fault(Box<Finding>);

#[derive(Debug)]
struct Finding {
    cause: String,
    path: String,
}

impl Fault {
    /// A value of the wrong type means nothing without the name of its field.
    pub fn into_cause(self) -> String {
        let Finding { cause, path } = *self.0;
        match path.rsplit('.').find(|step| step.starts_with(|first: char| first.is_ascii_alphabetic())) {
            Some(field) if cause.starts_with("expected") => format!("{cause}, in `{field}`"),
            _ => cause,
        }
    }

    pub fn within(mut self, step: &dyn fmt::Display) -> Fault {
        let path = &mut self.0.path;
        *path = if path.is_empty() { step.to_string() } else { format!("{step}.{path}") };
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Finding { cause, path } = &*self.0;
        write!(formatter, "{cause}{}{path}", if path.is_empty() { "" } else { " at " })
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(cause: T) -> Fault {
        Fault(Box::new(Finding { cause: cause.to_string(), path: String::new() }))
    }

    // serde's own wording of these two can print floats, which costs 6 KB.
    fn invalid_type(_: de::Unexpected, expected: &dyn de::Expected) -> Fault {
        Fault::custom(format_args!("expected {expected}"))
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> Fault {
        Fault::invalid_type(found, expected)
    }
}
