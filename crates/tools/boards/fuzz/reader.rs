//! On any bytes, the reader gives boards that print and read back as they are, or a message that is
//! short and safe for a terminal. Run it with `just fuzz-reader`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match maxtile_boards::read::parse(bytes) {
        Ok(cases) => {
            let printed: String = cases.iter().map(|case| case.board.to_string()).collect();
            let again = maxtile_boards::read::parse(printed.as_bytes()).expect("printed boards read back");
            assert!(cases.iter().map(|case| case.board).eq(again.iter().map(|case| case.board)));
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 5000 && !message.contains(|each: char| each.is_control() && each != '\n'));
        }
    }
});
