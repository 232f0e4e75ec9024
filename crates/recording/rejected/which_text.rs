// This does not compile. The compiler says:
//
//     error[E0106]: missing lifetime specifier

fn skip(line: &str, label: &str) -> &str {
    &line[label.len()..]
}

fn main() {}
