//! How C and C++ are compiled, so that any compiler takes what the former judge's GCC took. The
//! command line and the browser both ask [`next`] what to try.

use crate::language::Language;

/// To be found as `bits/stdc++.h` after the compiler's own headers, which is what `-idirafter` does.
pub const EVERYTHING: &str = include_str!("everything.h");

const ALWAYS: &str = "-w -DONLINE_JUDGE -DBOJ";

/// These were warnings until GCC 14 and Clang 16.
const OLD_C: &str = "-x c -Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-return-type -Wno-return-mismatch -Wno-declaration-missing-parameter-type";

/// GCC lets these pass, and its library keeps what C++17 removed, such as `random_shuffle`.
const OLD_CPP: &str = "-x c++ -Wno-c++11-narrowing -Wno-register -Wno-parentheses \
    -Wno-reserved-user-defined-literal -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION";

/// C is often C++ under the wrong name. In C++14 a global may be called `visit` or `size`.
const C_STANDARDS: &[&str] = &["-std=gnu99", "-std=gnu11", "-std=gnu++17"];
const CPP_STANDARDS: &[&str] = &["-std=gnu++17", "-std=gnu++14", "-std=gnu++2a"];

/// Words of clang's errors for code that GCC takes, each with what the code does.
const ONLY_CLANG: [(&str, &str); 7] = [
    ("variable-sized object may not be", "it gives values to an array whose size is a variable"),
    ("with exceptions disabled", "it uses exceptions"),
    ("fields must have a constant size", "it has a field whose size is a variable"),
    ("binary expression ('const ", "it may have an `operator<` that is not `const`"),
    ("error: 'bits/", "it includes a header of GCC's own"),
    ("error: 'ext/", "it includes a header of GCC's own"),
    ("error: 'tr1/", "it includes a header of GCC's own"),
];

/// One way to compile a source.
#[derive(Debug)]
pub struct Dialect {
    pub is_cpp: bool,
    /// They go before the source's name.
    pub flags: Vec<&'static str>,
}

#[derive(Debug)]
pub enum Step<'a> {
    Try(Dialect),
    /// A compile error, with the complaint that says why.
    Refused(&'a str),
    /// Clang refuses it, and GCC may not. `why` is a clause, such as "it uses exceptions".
    Undecided {
        why: &'static str,
        complaint: &'a str,
    },
}

/// What to do with `code`, after the compiler made one of `complaints` for each dialect so far.
pub fn next<'a>(language: Language, code: &str, complaints: &'a [String]) -> Step<'a> {
    let looks_like_cpp = ["using namespace", "std::"].iter().any(|sign| code.contains(sign));
    let is_cpp = language == Language::Cpp || looks_like_cpp;
    let standards = if is_cpp { CPP_STANDARDS } else { C_STANDARDS };
    // GCC takes `main() {` in C++. No flag makes clang do so, so a macro supplies the type.
    let lacks_type = complaints.first().is_some_and(|first| {
        first.contains("type specifier is required") && first.contains("main")
    });
    let complaints = &complaints[usize::from(lacks_type)..];

    if let Some(standard) = standards.get(complaints.len()) {
        let is_cpp = standard.contains("++");
        let flags = [if is_cpp { OLD_CPP } else { OLD_C }, standard, ALWAYS];
        let flags = flags.into_iter().flat_map(str::split_whitespace);
        let flags = flags.chain(lacks_type.then_some("-Dmain=int main")).collect();
        return Step::Try(Dialect { is_cpp, flags });
    }
    let undecided = complaints.iter().zip(standards).find_map(|(complaint, standard)| {
        let why = only_clang_objects(complaint, code, standard.contains("++"))?;
        Some(Step::Undecided { why, complaint })
    });
    undecided.unwrap_or(Step::Refused(&complaints[0]))
}

/// Why, if every error in `complaint` is one that GCC may not make.
fn only_clang_objects(complaint: &str, code: &str, is_cpp: bool) -> Option<&'static str> {
    let why = |error: &str| -> Option<&'static str> {
        // With `bits/stdc++.h`, GCC knows every name of the library too.
        if error.contains("' is ambiguous") && !code.contains("bits/stdc++.h") {
            return Some("it reuses a name of the library, which GCC's headers may not bring in");
        } else if !is_cpp && error.contains("function definition is not allowed here") {
            return Some("it defines a function inside another");
        }
        ONLY_CLANG.iter().find(|(words, _)| error.contains(words)).map(|&(_, why)| why)
    };
    let is_clang = complaint.contains("error generated") || complaint.contains("errors generated");
    let errors = complaint.lines().filter(|line| line.contains("error: "));
    let errors = errors.filter(|line| !line.contains("too many errors"));
    errors.map(why).collect::<Option<Vec<&str>>>()?.first().copied().filter(|_| is_clang)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VLA: &str = "a.cpp:3:9: error: variable-sized object may not be initialized\n";

    fn after(complaint: &str, times: usize) -> String {
        format!("{:?}", next(Language::Cpp, "", &vec![complaint.to_owned(); times]))
    }

    #[test]
    fn a_source_is_blamed_only_if_gcc_would_refuse_it_too() {
        let typo = "a.cpp:9:1: error: use of undeclared identifier 'x'\n";
        assert!(after(&format!("{VLA}1 error generated."), 3).starts_with("Undecided"));
        assert!(after(&format!("{VLA}{typo}2 errors generated."), 3).starts_with("Refused"));
        // The same words from GCC itself.
        assert!(after(VLA, 3).starts_with("Refused"));
    }

    #[test]
    fn a_main_without_a_type_gets_every_standard_again() {
        let complaint = "error: a type specifier is required for all declarations\nmain() {";
        for (times, standard) in [(1, "gnu++17"), (2, "gnu++14"), (3, "gnu++2a")] {
            let step = after(complaint, times);
            assert!(step.contains(standard) && step.contains("-Dmain=int main"), "{step}");
        }
        assert!(after(complaint, 4).starts_with("Refused"));
    }
}
