//! Allocation that fails with an error, where Rust's default would abort the process.

use crate::{Error, Result};

/// Reserves capacity for `additional` more items.
pub fn reserve<T>(items: &mut Vec<T>, additional: usize) -> Result<()> {
    let required_len = items.len().saturating_add(additional);
    items
        .try_reserve(additional)
        .map_err(|_| Error::OutOfMemory(required_len.saturating_mul(size_of::<T>())))
}

/// Sets `items` to `len` copies of `value`, reusing its storage.
pub fn refill<T: Clone>(items: &mut Vec<T>, len: usize, value: T) -> Result<()> {
    items.clear();
    reserve(items, len)?;
    items.resize(len, value);
    Ok(())
}

/// `len` copies of `value`.
pub fn allocate_filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    let mut items = Vec::new();
    refill(&mut items, len, value)?;
    Ok(items)
}

/// Checks that `bytes` can be allocated, before infallible allocations whose
/// total is smaller. The pages are never touched, so this is cheap.
pub fn check_available_memory(bytes: usize) -> Result<()> {
    let mut probe = Vec::<u8>::new();
    reserve(&mut probe, bytes)?;
    std::hint::black_box(&probe);
    Ok(())
}

/// Sets the length of a buffer whose contents are about to be overwritten.
pub fn resize<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> Result<()> {
    reserve(items, len.saturating_sub(items.len()))?;
    items.resize(len, T::default());
    Ok(())
}

/// As `resize`, but never shortens the buffer.
#[inline]
pub fn grow_to<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> Result<()> {
    if items.len() < len {
        resize(items, len)?;
    }
    Ok(())
}
