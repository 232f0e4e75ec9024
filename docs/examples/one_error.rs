fn read_disk(line: &str) -> Result<u32, String> {
    let word = line.split(' ').nth(2).ok_or("no disk")?;
    word.parse().map_err(|cause| format!("{word}: {cause}"))
}

fn main() {
    for line in ["Move disk 3", "Move disk", "Move disk 3x"] {
        println!("{:?}", read_disk(line));
    }
}
