// This does not compile. The compiler says:
//
//     can only be used on `Result`s, not `Option`s
//     `?` couldn't convert the error to `String`

fn read_disk(line: &str) -> Result<u32, String> {
    let word = line.split(' ').nth(2)?;
    let disk = word.parse::<u32>()?;
    Ok(disk)
}

fn main() {}
