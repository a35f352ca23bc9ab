//! Reads and builds named R lists.

use extendr_api::prelude::*;
use ssid_core::{Error, Result};

/// `NULL` if the list has no such element, as in R.
pub fn get_field(list: &Robj, name: &str) -> Result<Robj> {
    let list = list.as_list().ok_or(Error::Damaged)?;
    let position = list
        .names()
        .and_then(|mut names| names.position(|key| key == name));
    Ok(position
        .and_then(|index| list.elt(index).ok())
        .unwrap_or_default())
}

/// Like R's `list(name = value, ...)`.
macro_rules! named_list {
    ($($name:ident = $value:expr),+ $(,)?) => {
        Robj::from(List::from_pairs([$((stringify!($name), Robj::from($value))),+]))
    };
}
pub(crate) use named_list;
