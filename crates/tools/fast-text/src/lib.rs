//! Writes large solutions as text, at the speed of the sink.
//!
//! Between any two moves of large disks, the small disks move as one whole tower, and there are
//! only six routes for it to take. So its text is formatted once for each route and then written
//! again and again, and a pipe on Linux is handed that text without even a copy.
//!
//! ```
//! use hanoi_core::{Disks, Route};
//!
//! let mut bytes = Vec::new();
//! let text = hanoi_fast_text::Text::new(Disks::MAX, Route::A_TO_C, (1 << 63) - 1, 1);
//! text.write_to(&mut bytes)?;
//! assert_eq!(bytes, b"Move disk 64 from A to C\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod pieces;
#[cfg(target_os = "linux")]
mod splice;

use std::fs::File;
use std::io::{self, IoSlice, Write};

use hanoi_core::{Disks, Route};

use pieces::Pieces;

/// How many pieces go to the system in one call: about 3 MB of text.
const BATCH: usize = 32;

/// A stretch of a solution, with a line for each move just as `Display` writes it.
#[derive(Clone, Debug)]
pub struct Text(Pieces);

impl Text {
    /// The `take` moves that follow the first `skip`, or as many of them as there are.
    pub fn new(disks: Disks, route: Route, skip: u64, take: u64) -> Text {
        Text(Pieces::new(disks, route, skip, take))
    }

    /// Writes it to any writer.
    pub fn write_to(self, out: &mut impl Write) -> io::Result<()> {
        self.write_all_vectored(|pieces| write_some(out, pieces))
    }

    /// Writes it to an open file, which may be a pipe or a device, in the fastest way that the
    /// system allows.
    pub fn send_to(self, mut file: &File) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let Some(pipe) = splice::Pipe::new(file) {
            // If the call was only refused, a write works. If the fault is real, a write meets it.
            return self.write_all_vectored(|pieces| {
                pipe.splice(pieces).or_else(|_| write_some(&mut file, pieces))
            });
        }
        self.write_to(&mut file)
    }

    /// Offers the pieces to `sink`, which says how many bytes it took, until it has them all.
    fn write_all_vectored(
        mut self,
        mut sink: impl FnMut(&[&'static [u8]]) -> io::Result<usize>,
    ) -> io::Result<()> {
        let mut batch = Vec::with_capacity(BATCH);
        loop {
            batch.extend(self.0.by_ref().take(BATCH - batch.len()));
            if batch.is_empty() {
                return Ok(());
            }
            let mut taken = match sink(&batch) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            batch.retain_mut(|piece| {
                let gone = taken.min(piece.len());
                taken -= gone;
                *piece = &piece[gone..];
                !piece.is_empty()
            });
        }
    }
}

fn write_some(out: &mut impl Write, pieces: &[&[u8]]) -> io::Result<usize> {
    let slices: Vec<IoSlice> = pieces.iter().map(|piece| IoSlice::new(piece)).collect();
    out.write_vectored(&slices)
}
