//! Delimited text as columns, with the line on which each row began.

use super::records::{Layout, Records};
use super::{is_blank_or_comment, Column};
use crate::{memory, Control, Error, Result};

/// A table whose short rows are padded with empty cells.
#[derive(Default)]
pub struct Cells {
    /// The columns, all of one length.
    pub columns: Vec<Column>,
    /// Each row's first line, counted from 1.
    pub lines: Vec<u32>,
    /// The lines of the rows that were padded.
    pub short_lines: Vec<u32>,
}

/// The cells of a single line.
pub fn split_line(mut line: &str, layout: Layout) -> Result<Vec<String>> {
    let mut records = Records::new(line, layout);
    let (cells, _) = records.read_record(&mut line)?;
    Ok(cells.map(String::from).collect())
}

/// Splits `text` into at most `limit` rows, skipping comments and blank lines.
pub fn split_table(
    text: &str,
    mut layout: Layout,
    limit: usize,
    control: &Control,
) -> Result<Cells> {
    loop {
        match try_split(text, layout, limit, control)? {
            Some(table) => return Ok(table),
            None => layout.all_text = true,
        }
    }
}

/// `None` if a `Numbers` column has a text cell, which `layout.all_text` prevents.
fn try_split(text: &str, layout: Layout, limit: usize, control: &Control) -> Result<Option<Cells>> {
    let mut records = Records::new(text, layout);
    let (mut table, mut remaining, mut line) = (Cells::default(), text, 1);
    let (mut field_count, mut widest_line) = (0, 0);
    while !remaining.is_empty() {
        control.tick(16 * table.columns.len() + 16)?;
        if line <= layout.skip || is_blank_or_comment(remaining) {
            remaining = remaining
                .split_once('\n')
                .map_or("", |(_, next_lines)| next_lines);
            line += 1;
            continue;
        }
        let (start, rows) = (remaining, table.lines.len());
        let (cells, line_ends) = records.read_record(&mut remaining)?;
        let source = &start[..start.len() - remaining.len()];
        // An unmatched quote joins lines too, but leaves no properly quoted cell.
        let is_unmatched = |cell: &str| {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            cell.contains('\n') && !source.contains(&quoted)
        };
        if line_ends > usize::from(source.ends_with('\n')) && cells.clone().any(is_unmatched) {
            return Err(Error::UnclosedQuote(line));
        }
        let mut width = 0;
        for cell in cells {
            if width == table.columns.len() {
                if (width + 1) * rows > 1_000_000 + 20 * field_count {
                    return Err(Error::TooManyFields(line));
                }
                let mut column = Column::new(layout.all_text);
                (0..rows).try_for_each(|_| column.push("").map(drop))?;
                memory::reserve(&mut table.columns, 1)?;
                table.columns.push(column);
                if widest_line != line {
                    table.short_lines.clone_from(&table.lines);
                }
                widest_line = line;
            }
            if !table.columns[width].push(cell)? {
                return Ok(None);
            }
            width += 1;
        }
        field_count += width;
        if width < table.columns.len() {
            if table.columns.len() * rows > 1_000_000 + 20 * field_count {
                return Err(Error::TooManyFields(widest_line));
            }
            table.short_lines.push(line as u32);
            for column in &mut table.columns[width..] {
                if !column.push("")? {
                    return Ok(None);
                }
            }
        }
        if rows == limit {
            return Err(Error::TooManyLines);
        }
        memory::reserve(&mut table.lines, 1)?;
        table.lines.push(line as u32);
        line += line_ends;
    }
    Ok(Some(table))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format_cell(column: &Column, row: usize) -> String {
        match column {
            Column::Dictionary { values, cells, .. } => {
                values.iter().nth(cells[row] as usize).unwrap().into()
            }
            Column::Numbers(numbers) => numbers[row].to_string(),
        }
    }

    #[test]
    fn quoted_rows_read_back_with_their_lines() {
        let mut random = fastrand::Rng::with_seed(1);
        let values = ["A", "a,b", "say \"x\"", "two\nlines", "TGF\u{3b2}"];
        let (mut text, mut rows, mut lines) = (String::new(), Vec::new(), Vec::new());
        for row in 0..1000 {
            if random.bool() {
                text.push_str(["\n", "# note\n", ",,\n"][random.usize(..3)]);
            }
            let (value, number) = (values[random.usize(..5)], f64::from(row) + 0.5);
            lines.push(text.matches('\n').count() as u32 + 1);
            text.push_str(&format!("x,\"{}\",{number}\n", value.replace('"', "\"\"")));
            rows.push(["x".into(), value.into(), number.to_string()]);
        }
        let layout = Layout {
            sep: b',',
            quoted: true,
            skip: 0,
            all_text: false,
        };
        let table = split_table(&text, layout, 1000, &Control::new(1, false, &|| false)).unwrap();
        assert_eq!(table.lines, lines);
        assert!(matches!(table.columns[2], Column::Numbers(_)));
        for (row, expected) in rows.iter().enumerate() {
            assert_eq!(
                &[0, 1, 2].map(|index| format_cell(&table.columns[index], row)),
                expected
            );
        }
    }
}
