//! Runs a job with R's execution options, stopping it when the user presses Ctrl-C.

use crate::convert::as_integers;
use crate::failure::{convert_result_to_robj, BindingResult};
use extendr_api::prelude::*;
use extendr_api::SEXP;
use ssid_core::{Control, Error};
use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr::null_mut;

// A SEXP is only ever a pointer, so the layout of its target does not matter.
#[allow(improper_ctypes)]
extern "C" {
    fn R_CheckUserInterrupt();
    fn R_tryCatch(
        body: extern "C" fn(*mut c_void) -> SEXP,
        body_data: *mut c_void,
        classes: SEXP,
        handler: extern "C" fn(SEXP, *mut c_void) -> SEXP,
        handler_data: *mut c_void,
        finally: Option<extern "C" fn(*mut c_void)>,
        finally_data: *mut c_void,
    ) -> SEXP;
}

/// A pending interrupt, or an error such as `setTimeLimit()` raises. It is
/// caught here, as R's longjmp would skip joining the running threads.
fn catch_pending_condition() -> Option<Robj> {
    extern "C" fn check_interrupt(null_value: *mut c_void) -> SEXP {
        // SAFETY: called by R on its own thread, with nothing here to drop.
        unsafe { R_CheckUserInterrupt() };
        null_value.cast()
    }
    extern "C" fn return_condition(condition: SEXP, _: *mut c_void) -> SEXP {
        condition
    }
    let (null_value, classes) = (Robj::default(), Robj::from(["interrupt", "error"]));
    // SAFETY: `Control` polls only on R's thread, and the arguments outlive the call.
    let caught = unsafe {
        let null_value = null_value.get().cast();
        Robj::from_sexp(R_tryCatch(
            check_interrupt,
            null_value,
            classes.get(),
            return_condition,
            null_mut(),
            None,
            null_mut(),
        ))
    };
    (!caught.is_null()).then_some(caught)
}

/// `execution_options` is the number of threads, and 1 or 0 for vector instructions.
pub fn run_with_control<T: Into<Robj>>(
    execution_options: &Robj,
    job: impl FnOnce(&Control) -> BindingResult<T>,
) -> Robj {
    let condition = RefCell::new(None);
    let should_stop = || {
        let mut condition = condition.borrow_mut();
        *condition = condition.take().or_else(catch_pending_condition);
        condition.is_some()
    };
    let result = convert_result_to_robj(|| match as_integers(execution_options)? {
        &[threads, simd] => job(&Control::new(
            threads.max(1) as usize,
            simd == 1,
            &should_stop,
        )),
        _ => Err(Error::BadOption("execution_options").into()),
    });
    match condition.into_inner() {
        Some(condition) => crate::failure::new_interrupt_failure(condition),
        None => result,
    }
}

#[extendr]
fn rs_count_available_cores() -> i32 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as i32)
}

extendr_module! {
    mod execution;
    fn rs_count_available_cores;
}
