//! Finds the answer in the output of a program that counts moves.

use std::sync::LazyLock;

use regex_lite::Regex;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"-?\d+([,_]\d{3}\b|_\d{3})*(\.\d+)?([eE][-+]?\d+)?").expect("the pattern is valid")
});

/// The numbers that could be the answer. The likeliest is last.
pub fn answers(output: &str, input: &str, right: &str) -> Vec<String> {
    // What comes before is a prompt.
    let text = output.rsplit('?').find(|part| NUMBER.is_match(part)).unwrap_or_default();
    let plain = |number: &str| match number.split_once('.') {
        _ if in_full(number).is_some_and(|it| it == right) => right.to_owned(),
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => {
            whole.replace([',', '_'], "")
        }
        _ => number.replace([',', '_'], ""),
    };
    // "8,255" is the input and then the count, unless it is the count by itself.
    let split = |number: &str| match number.strip_prefix(&format!("{input},")) {
        Some(count) if plain(number) != right => vec![input.to_owned(), plain(count)],
        _ => vec![plain(number)],
    };
    let mut numbers: Vec<String> =
        NUMBER.find_iter(text).flat_map(|it| split(it.as_str())).collect();
    // The program may repeat the number of disks.
    if let Some(echo) =
        numbers.iter().position(|number| number == input).filter(|_| numbers.len() > 1)
    {
        numbers.remove(echo);
    }
    numbers
}

/// A whole number from one like `2.55e2`.
fn in_full(number: &str) -> Option<String> {
    let (digits, exponent) = number.split_once(['e', 'E'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let (fraction, places) = (fraction.trim_end_matches('0'), exponent.parse::<u16>().ok()?.into());
    (fraction.len() <= places).then(|| format!("{whole}{fraction:0<places$}"))
}

#[test]
fn the_answer_is_found_in_any_wording() {
    for (output, answer) in [
        ("1023\n", "1023"),
        ("Disks (1-64)? 10 disks take 1,023 moves.", "1023"),
        ("1023.000000 moves for 10 disks", "1023"),
        ("2^10 - 1 = 1023n", "1023"),
        ("moves=1023 for n=10", "1023"),
        ("10 disks: 10", "10"),
        ("Moves: -1", "-1"),
        ("10,1023", "1023"),
        ("10,1,023", "1023"),
        ("10,255", "255"),
        ("1_048_575", "1048575"),
        ("1.023000e+03", "1023"),
        ("1.02e+03", "1.02e+03"),
    ] {
        assert_eq!(
            answers(output, "10", "1023").last().map(String::as_str),
            Some(answer),
            "{output}"
        );
    }
}
