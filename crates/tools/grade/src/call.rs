//! The code of `--call`.

use crate::files::{File, find, regex};
use crate::languages::rules;

/// The call with its printing taken out, if it prints what a function returns. If a statement only
/// calls a function, then that function is meant to print.
pub fn without_printing(call: &str, main: &File) -> Option<String> {
    let [prints, nothing] = rules(main).prints;
    let only_calls = |statement: &str| {
        find(r"^\s*(new\s+)?[\w.:]+\(", statement).is_some() && find(prints, statement).is_none()
    };
    let uses_a_value = find(prints, call).is_some() && !call.split([';', '\n']).any(only_calls);
    uses_a_value.then(|| regex(prints).replace_all(call, nothing).into_owned())
}
