//! Splits delimited text into records and their cells.

use crate::{memory, Error, Result};
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// The dialect of a delimited file.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The separator. A run of spaces counts as one.
    pub sep: u8,
    /// Whether quotes can enclose separators and line breaks.
    pub quoted: bool,
    /// The lines above the first row.
    pub skip: usize,
    /// Whether every column is stored as text, including those of numbers.
    pub all_text: bool,
}

pub(super) struct Records {
    reader: Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    layout: Layout,
}

impl Records {
    pub(super) fn new(text: &str, layout: Layout) -> Self {
        // R's write.table() puts a backslash before a quote within a cell.
        let escapes = layout.quoted && memchr::memmem::find(text.as_bytes(), b"\\\"").is_some();
        let mut reader = ReaderBuilder::new();
        reader.delimiter(layout.sep).quoting(layout.quoted);
        Self {
            reader: reader.escape(escapes.then_some(b'\\')).build(),
            bytes: vec![0; 256],
            ends: vec![0; 16],
            layout,
        }
    }

    /// Consumes one record of `remaining`. Returns its cells and its count of line ends.
    #[inline]
    pub(super) fn read_record<'a, 'b: 'a>(
        &'a mut self,
        remaining: &mut &'b str,
    ) -> Result<(impl Iterator<Item = &'a str> + Clone, usize)> {
        let (text, count, gap, line_ends) = match self.find_unquoted_ends(remaining.as_bytes()) {
            Some(count) => {
                let line;
                (line, *remaining) = remaining.split_at(self.ends[count - 1] + 1);
                (line, count, 1, 1)
            }
            None => {
                let line = self.reader.line();
                let (length, count) = self.copy_record(remaining)?;
                let text = std::str::from_utf8(&self.bytes[..length]);
                let line_ends = (self.reader.line() - line) as usize;
                (
                    text.map_err(|_| Error::InvalidEncoding)?,
                    count,
                    0,
                    line_ends,
                )
            }
        };
        let is_space_separated = self.layout.sep == b' ';
        let cells = self.ends[..count].iter().scan(0, move |start, &end| {
            Some(text[std::mem::replace(start, end + gap)..end].trim_ascii())
        });
        let cells = cells.filter(move |cell| !(is_space_separated && cell.is_empty()));
        Ok((cells, line_ends))
    }

    /// The cell count of a complete first line without quotes, whose cells need no copy.
    #[inline]
    fn find_unquoted_ends(&mut self, bytes: &[u8]) -> Option<usize> {
        let sep = self.layout.sep;
        let quote = if self.layout.quoted { b'"' } else { sep };
        let mut count = 0;
        for (word_index, word) in bytes.chunks_exact(8).enumerate() {
            let word = u64::from_le_bytes(word.try_into().ok()?);
            let mut matches =
                find_byte(word, sep) | find_byte(word, b'\n') | find_byte(word, quote);
            while matches != 0 {
                let index = 8 * word_index + matches.trailing_zeros() as usize / 8;
                *self.ends.get_mut(count)? = index;
                count += 1;
                if bytes[index] != sep {
                    return (bytes[index] == b'\n').then_some(count);
                }
                matches &= matches - 1;
            }
        }
        None
    }

    /// Unquotes one record into `bytes`. Returns its length and its cell count.
    fn copy_record(&mut self, remaining: &mut &str) -> Result<(usize, usize)> {
        let (mut read, mut written, mut count) = (0, 0, 0);
        loop {
            let (result, consumed, bytes, ends) = self.reader.read_record(
                &remaining.as_bytes()[read..],
                &mut self.bytes[written..],
                &mut self.ends[count..],
            );
            (read, written, count) = (read + consumed, written + bytes, count + ends);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => memory::resize(&mut self.bytes, 2 * written)?,
                ReadRecordResult::OutputEndsFull => memory::resize(&mut self.ends, 2 * count)?,
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        *remaining = remaining.get(read..).ok_or(Error::InvalidEncoding)?;
        Ok((written, count))
    }
}

/// Sets the high bit of each byte of `word` that equals `byte`, and no other bit.
#[inline]
fn find_byte(word: u64, byte: u8) -> u64 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    let difference = word ^ u64::from_le_bytes([byte; 8]);
    !((difference & LOW_BITS).wrapping_add(LOW_BITS) | difference | LOW_BITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unquoted_lines_split_as_the_standard_library_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let alphabet = ['a', ',', '-', '+', '\u{3b2}', '\u{ac}', '\u{28a}'];
        let lines: Vec<String> = (0..1000)
            .map(|_| {
                let length = random.usize(1..150);
                (0..length).map(|_| alphabet[random.usize(..7)]).collect()
            })
            .collect();
        let text = lines.join("\n");
        let layout = Layout {
            sep: b',',
            quoted: true,
            skip: 0,
            all_text: false,
        };
        let (mut records, mut remaining) = (Records::new(&text, layout), &*text);
        for line in &lines {
            let (cells, _) = records.read_record(&mut remaining).unwrap();
            assert!(cells.eq(line.split(',')));
        }
        assert!(remaining.is_empty());
    }
}
