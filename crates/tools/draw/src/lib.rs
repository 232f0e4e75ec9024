//! Pictures of the puzzle, each as the text of one SVG file.
//!
//! A picture has a title and its own light background. What it marks is dark or thick, and not
//! only of another colour, so it can be printed in grey.
//!
//! ```
//! use hanoi_core::{Board, Disks, Peg};
//!
//! let disks = Disks::new(3)?;
//! let svg = hanoi_draw::moves(&Board::new(disks, Peg::A), hanoi_bit_trick::moves(disks))?;
//! assert!(svg.contains("4. Disk 3 from A to C"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod error;
// For this project's own book, and free to change with it.
#[doc(hidden)]
pub mod figures;
mod graph;
mod svg;
mod tree;

pub use boards::{board, moves};
pub use error::DrawError;
pub use graph::graph;
pub use tree::tree;
