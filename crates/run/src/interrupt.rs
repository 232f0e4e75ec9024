//! Ctrl-C, and the other signals that ask a command to end. A running program has a session of its
//! own, so they do not reach it by themselves.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, RwLock};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::consts::TERM_SIGNALS;

/// The terminal has been closed.
#[cfg(unix)]
const HANG_UP: i32 = signal_hook::consts::SIGHUP;
#[cfg(windows)]
const HANG_UP: i32 = signal_hook::consts::SIGBREAK;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Each run holds this for reading while its program is alive.
pub static RUNNING: RwLock<()> = RwLock::new(());

/// From now on, such a signal ends every running program, calls `clean_up` and exits with status 130.
pub fn stop_on_ctrl_c(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    for &signal in TERM_SIGNALS.iter().chain([&HANG_UP]) {
        signal_hook::flag::register(signal, IS_INTERRUPTED.clone())?;
    }
    thread::spawn(|| {
        while !is_interrupted() {
            thread::sleep(Duration::from_millis(20));
        }
        let _no_program_is_left = RUNNING.write();
        clean_up();
        process::exit(130);
    });
    Ok(())
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}
