// What Rust offers in place of a plain shift by 64.

fn main() {
    println!("wrapping: {}", 1u64.wrapping_shl(64) - 1);
    println!("checked:  {:?}", 1u64.checked_shl(64));
    println!("wider:    {}", (1u128 << 64) - 1);
}
