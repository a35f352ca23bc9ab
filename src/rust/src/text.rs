//! Entry points that decompress and split a file's bytes.

use crate::convert::{build_double_vector, build_integer_vector, read_count_option};
use crate::execution::run_with_control;
use crate::lists::named_list;
use extendr_api::prelude::*;
use ssid_core::text::{self, Column, Layout};
use ssid_core::{Control, Error};

fn run_on_bytes(
    bytes: &Robj,
    execution_options: &Robj,
    job: impl FnOnce(&[u8], &Control) -> ssid_core::Result<Robj>,
) -> Robj {
    run_with_control(execution_options, |control| {
        let bytes = bytes.as_raw_slice().ok_or(Error::BadOption("bytes"))?;
        Ok(job(bytes, control)?)
    })
}

fn new_layout(sep: &str, quoted: bool, skip: usize, all_text: bool) -> Layout {
    let sep = sep.bytes().next().unwrap_or(b',');
    Layout {
        sep,
        quoted,
        skip,
        all_text,
    }
}

fn convert_lines(lines: &[u32]) -> Robj {
    build_integer_vector(lines.len(), lines.iter().map(|&line| line as i32))
}

fn convert_column(column: &Column) -> Robj {
    match column {
        Column::Numbers(numbers) => build_double_vector(numbers.len(), numbers.iter().copied()),
        Column::Dictionary { values, cells, .. } => {
            let mut factor =
                build_integer_vector(cells.len(), cells.iter().map(|&index| index as i32 + 1));
            let levels = Strings::from_values(values.iter());
            // Neither can fail: both values are character vectors.
            let _ = factor.set_attrib("levels", levels);
            let _ = factor.set_class(["factor"]);
            factor
        }
    }
}

#[extendr]
fn rs_decompress_gzip(bytes: Robj, limit: f64, execution_options: Robj) -> Robj {
    run_on_bytes(&bytes, &execution_options, |bytes, control| {
        Ok(Raw::from_bytes(&text::decompress_gzip(bytes, limit as usize, control)?).into())
    })
}

// The lines down to the `count`th that is neither blank nor a comment.
#[extendr]
fn rs_split_lines(bytes: Robj, count: Robj, limit: Robj, execution_options: Robj) -> Robj {
    run_on_bytes(&bytes, &execution_options, |bytes, control| {
        let count = read_count_option(&count, "count")?;
        let text = text::decode_text(text::take_line_bytes(bytes, count))?;
        let lines = text::take_lines(&text, count, read_count_option(&limit, "limit")?, control)?;
        let is_skipped = lines.iter().map(|line| text::is_blank_or_comment(line));
        Ok(named_list!(
            is_skipped = Logicals::from_values(is_skipped),
            text = Strings::from_values(lines)
        ))
    })
}

#[extendr]
fn rs_split_line(line: Robj, sep: &str, execution_options: Robj) -> Robj {
    run_on_bytes(&line, &execution_options, |line, _| {
        let cells = text::split_line(&text::decode_text(line)?, new_layout(sep, true, 0, false))?;
        Ok(Strings::from_values(cells).into())
    })
}

#[extendr]
fn rs_split_table(
    bytes: Robj,
    sep: &str,
    quoted: bool,
    skip: Robj,
    all_text: bool,
    limit: Robj,
    execution_options: Robj,
) -> Robj {
    run_on_bytes(&bytes, &execution_options, |bytes, control| {
        let layout = new_layout(sep, quoted, read_count_option(&skip, "skip")?, all_text);
        let table = text::split_table(
            &text::decode_text(bytes)?,
            layout,
            read_count_option(&limit, "limit")?,
            control,
        )?;
        Ok(named_list!(
            columns = List::from_values(
                table
                    .columns
                    .into_iter()
                    .map(|column| convert_column(&column))
            ),
            rows = convert_lines(&table.lines),
            short = convert_lines(&table.short_lines)
        ))
    })
}

extendr_module! {
    mod text;
    fn rs_decompress_gzip;
    fn rs_split_lines;
    fn rs_split_line;
    fn rs_split_table;
}
