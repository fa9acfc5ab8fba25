//! The headers that came with others in the former judge's GCC 11, and no longer do in GCC 16.
//!
//! Programs rely on them unawares, as by using `uint32_t` with only `<iostream>`. The tables come from
//! comparing `g++ -M` of the two. A header that GCC 11 lacked too is not supplied.

const STRINGS: &str = "bitset complex fstream iomanip iostream istream iterator memory ostream \
    random regex sstream stdexcept string string_view";

/// Any header on the left brought in all on the right.
const IN_CPP_17: [(&str, &str); 6] = [
    (STRINGS, "cstdint ctime"),
    ("algorithm regex valarray", "array functional tuple unordered_map utility vector"),
    (
        "array functional iomanip map memory optional tuple unordered_map unordered_set",
        "array utility",
    ),
    ("functional", "algorithm cstdlib"),
    ("regex", "algorithm cstring iterator map memory sstream"),
    ("bits/stdc++.h", "cassert"),
];

/// Likewise, and in addition.
const IN_CPP_20: [(&str, &str); 4] = [
    (STRINGS, "algorithm"),
    ("deque queue stack vector", "algorithm cstdlib"),
    ("algorithm valarray", "cctype cstdint cstdio iterator stdexcept string"),
    ("memory regex", "climits iterator"),
];

/// The headers that `code` would have got without asking.
pub(super) fn headers(code: &str, is_cpp_20: bool) -> Vec<&'static str> {
    let includes = |header: &str| code.contains(&format!("<{header}>"));
    let rows = IN_CPP_17.iter().chain(IN_CPP_20.iter().filter(|_| is_cpp_20));
    let rows = rows.filter(|(asked, _)| asked.split_whitespace().any(includes));
    rows.flat_map(|(_, brought)| brought.split(' ')).filter(|header| !includes(header)).collect()
}
