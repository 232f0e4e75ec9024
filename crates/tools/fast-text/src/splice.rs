//! Hands text to a pipe without copying it. This is the workspace's one `unsafe` block.

use std::fs::File;
use std::io;

use rustix::fs::{OFlags, fcntl_getfl};
use rustix::pipe::{IoSliceRaw, SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, vmsplice};

/// The most that Linux gives an ordinary user by default. The usual 64 KiB has reader and writer
/// wake each other sixteen times as often.
const PIPE_SIZE: usize = 1 << 20;

/// The writing end of a pipe.
pub struct Pipe<'a>(&'a File);

impl<'a> Pipe<'a> {
    /// `None` if the file is anything else.
    pub fn new(file: &'a File) -> Option<Pipe<'a>> {
        let size = fcntl_getpipe_size(file).ok()?;
        if !fcntl_getfl(file).ok()?.contains(OFlags::WRONLY) {
            return None;
        }
        if size < PIPE_SIZE {
            // A pipe that may not grow is only slower.
            let _ = fcntl_setpipe_size(file, PIPE_SIZE);
        }
        Some(Pipe(file))
    }

    // ANCHOR: splice
    /// Puts the start of `pieces` into the pipe, and says how many bytes.
    ///
    /// The pipe points at these bytes until they are read, which may be after
    /// this process has ended. With `&'static [u8]`, the compiler checks that they
    /// will never change or be freed.
    #[allow(unsafe_code)]
    pub fn splice(&self, pieces: &[&'static [u8]]) -> io::Result<usize> {
        let slices: Vec<_> = pieces.iter().map(|p| IoSliceRaw::from_slice(p)).collect();
        // SAFETY: vmsplice writes to memory only when given the reading end of
        // a pipe, and `Pipe::new` has made sure that this is the writing end.
        Ok(unsafe { vmsplice(self.0, &slices, SpliceFlags::empty()) }?)
    }
    // ANCHOR_END: splice
}
