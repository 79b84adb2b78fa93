#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| roundel::fuzzing::notation(bytes));
