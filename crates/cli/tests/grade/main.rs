//! `hanoi grade` on real programs. The tests are one program, so that one that waits does not hold up
//! the rest.

mod calls;
mod classes;
mod feedback;
mod homework;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(target_os = "linux")]
mod signals;
mod slips;
mod submissions;
mod support;
