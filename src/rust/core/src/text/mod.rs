//! Files of text: decompressing them, and splitting them into lines and cells.

mod case_collisions;
mod cells;
mod column;
mod records;

pub use case_collisions::find_case_collisions;
pub use cells::{split_line, split_table, Cells};
pub use column::{Column, Interner};
pub use records::Layout;

use crate::{memory, Control, Error, Result};
use std::borrow::Cow;
use std::io::Read;

/// Decompresses all members of a gzip file, checking each, to at most `limit` bytes.
pub fn decompress_gzip(compressed: &[u8], limit: usize, control: &Control) -> Result<Vec<u8>> {
    const CHUNK_BYTES: usize = 1 << 20;
    let mut decoder = flate2::bufread::MultiGzDecoder::new(compressed);
    let mut bytes = Vec::new();
    while bytes.len() <= limit {
        control.tick(CHUNK_BYTES)?;
        memory::reserve(&mut bytes, CHUNK_BYTES)?;
        let read = (&mut decoder)
            .take(CHUNK_BYTES as u64)
            .read_to_end(&mut bytes);
        if read.map_err(|_| Error::CorruptGzip)? == 0 {
            return Ok(bytes);
        }
    }
    Err(Error::TooManyBytes)
}

/// The text in `bytes`, without a byte-order mark and with `\n` ending its lines.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let text = std::str::from_utf8(bytes).map_err(|_| Error::InvalidEncoding)?;
    let text = text.trim_start_matches('\u{feff}');
    if memchr::memchr(0, bytes).is_some() {
        return Err(Error::InvalidEncoding);
    }
    if memchr::memchr(b'\r', bytes).is_none() {
        return Ok(text.into());
    }
    memory::check_available_memory(3 * bytes.len())?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").into())
}

/// Cells that begin with `#` but are not comments.
const SPREADSHEET_ERRORS: [&str; 7] = [
    "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!",
];

/// Whether a line is a comment, or has nothing but spaces and separators.
#[inline]
pub fn is_blank_or_comment(line: &str) -> bool {
    if line
        .as_bytes()
        .first()
        .is_some_and(u8::is_ascii_alphanumeric)
    {
        return false;
    }
    let remaining = line.trim_start_matches([' ', '"']);
    (remaining.starts_with('#')
        && !SPREADSHEET_ERRORS
            .iter()
            .any(|error| remaining.starts_with(error)))
        || line
            .chars()
            .find(|&character| {
                character == '\n' || !(character.is_whitespace() || ",;\"".contains(character))
            })
            .map_or(true, |character| character == '\n')
}

/// The lines of `text`, up to the `count`th that is neither blank nor a comment.
pub fn take_lines<'a>(
    text: &'a str,
    mut count: usize,
    limit: usize,
    control: &Control,
) -> Result<Vec<&'a str>> {
    let mut lines = Vec::new();
    for line in text.lines() {
        if count == 0 {
            break;
        }
        if lines.len() == limit {
            return Err(Error::TooManyLines);
        }
        control.tick(line.len() + 1)?;
        memory::reserve(&mut lines, 1)?;
        lines.push(line);
        count -= usize::from(!is_blank_or_comment(line));
    }
    Ok(lines)
}

/// A prefix of `bytes` with up to 1,000 blank or comment lines for each of `lines`.
pub fn take_line_bytes(bytes: &[u8], lines: usize) -> &[u8] {
    let end = memchr::memchr_iter(b'\n', bytes).nth(lines.saturating_mul(1000));
    &bytes[..end.unwrap_or(bytes.len())]
}
