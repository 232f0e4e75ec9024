// This does not compile. The compiler says:
//
//     error[E0106]: missing lifetime specifier

fn after(line: &str, start: &str) -> &str {
    line.strip_prefix(start).unwrap_or(line)
}

fn main() {}
