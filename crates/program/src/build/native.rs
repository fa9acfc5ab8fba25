//! C, C++ and Rust.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::PathBuf;

use maxtile_core::Stop;

use super::workshop::{Built, Workshop, first_that_builds};
use crate::caps::Caps;
use crate::error::Error;
use crate::scratch::{Invocation, Scratch};

const C_COMPILERS: &[&str] = &["gcc", "clang", "cc"];
const CPP_COMPILERS: &[&str] = &["g++", "clang++", "c++"];

/// Compilers, and the flags that choose a language and its version.
type Dialect = (&'static [&'static str], &'static str);

const C99: Dialect = (C_COMPILERS, "-x c -std=gnu99");
const C11: Dialect = (C_COMPILERS, "-x c -std=gnu11");
const CPP17: Dialect = (CPP_COMPILERS, "-x c++ -std=gnu++17");
const CPP20: Dialect = (CPP_COMPILERS, "-x c++ -std=gnu++2a");

/// The library's assertions see an index past a vector's size, even within its capacity.
const SANITIZERS: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
                          -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS";

pub(super) fn c(workshop: &Workshop<'_>) -> Result<Built, Error> {
    let signs_of_cpp = ["using namespace", "std::"];
    let looks_like_cpp = signs_of_cpp.iter().any(|sign| workshop.scan.code.contains(sign));
    let dialects: &[Dialect] = if looks_like_cpp { &[CPP17, CPP20] } else { &[C99, C11, CPP17] };
    first_that_builds(dialects, |&dialect| {
        let note = "It is C++, although its name ends in .c.";
        Ok(Built {
            note: (dialect.0 == CPP_COMPILERS).then_some(note),
            ..compile(workshop, dialect)?
        })
    })
}

pub(super) fn cpp(workshop: &Workshop<'_>) -> Result<Built, Error> {
    first_that_builds([CPP17, CPP20], |dialect| compile(workshop, dialect))
}

pub(super) fn rust(workshop: &Workshop<'_>) -> Result<Built, Error> {
    let (source, binary) = (&workshop.absolute, binary(workshop.scratch, "solution"));
    let rustc = Invocation::of_tool(&["rustc"])?.flags("-O --edition 2021 --crate-name solution");
    workshop.compile(&rustc.arg(source).arg("-o").arg(&binary), source)?;
    Ok(Built::new(Invocation::new(binary), source))
}

fn compile(workshop: &Workshop<'_>, (compilers, dialect): Dialect) -> Result<Built, Error> {
    // Visual Studio saves UTF-16, which these compilers cannot read.
    let source = &if workshop.is_utf8 {
        workshop.absolute.clone()
    } else {
        workshop.copy_as("solution-as-utf8", workshop.text)?
    };
    let binary = binary(workshop.scratch, "solution");
    let compiler = Invocation::of_tool(compilers)?.flags(dialect).arg(source);
    let compiler = compiler.arg("-iquote").arg(workshop.home()).flags("-DONLINE_JUDGE -DBOJ -lm");
    workshop.compile(&compiler.clone().flags("-O2 -o").arg(&binary), source)?;
    Ok(Built { compiler: Some(compiler), ..Built::new(Invocation::new(binary), source) })
}

/// Builds the source again with sanitizers. `None` if this compiler has none.
pub(crate) fn with_sanitizers(
    compiler: &Invocation,
    scratch: &Scratch,
    stop: Stop<'_>,
) -> Result<Option<Invocation>, Error> {
    let binary = binary(scratch, "sanitized");
    // Older sanitizers fail at random where Linux scatters a program's addresses widely.
    let fixed_addresses = if cfg!(target_os = "linux") { "-no-pie" } else { "" };
    let compiler = compiler.clone().flags(SANITIZERS).flags(fixed_addresses).arg("-o").arg(&binary);
    let build = scratch.run(&compiler, None, "", Caps::BUILD, stop)?.ok_or(Error::Stopped)?;
    Ok(build.failure().is_none().then(|| {
        // A judge does not mind a leak.
        Invocation::new(binary)
            .variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
            .variable("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
    }))
}

/// Makes `run` name the files that it cannot find, as other languages do unasked. Linux only.
pub(crate) fn naming_missing_files(
    run: &Invocation,
    scratch: &Scratch,
    stop: Stop<'_>,
) -> Option<Invocation> {
    let compiler = Invocation::of_tool(C_COMPILERS).ok().filter(|_| cfg!(target_os = "linux"))?;
    let source = scratch.path().join("missing_files.c");
    fs::write(&source, include_str!("missing_files.c")).ok()?;
    let library = source.with_extension("so");
    let compiler = compiler.arg(source).flags("-shared -fPIC -ldl -o").arg(&library);
    let build = scratch.run(&compiler, None, "", Caps::BUILD, stop).ok()??;
    build.failure().is_none().then(|| run.clone().variable("LD_PRELOAD", library))
}

fn binary(scratch: &Scratch, name: &str) -> PathBuf {
    scratch.path().join(name).with_extension(EXE_EXTENSION)
}
