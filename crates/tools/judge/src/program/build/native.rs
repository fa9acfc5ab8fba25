//! C, C++ and Rust.

use std::path::Path;

use super::context::{BuildContext, Built};
use super::headers::readable_source;
use crate::dialect::{self, Dialect, Step};
use crate::language::Language;
use crate::program::error::Error;
use crate::program::limits::ResourceLimits;
use crate::program::scan::Scan;
use crate::program::scratch::Invocation;
use crate::program::tools::Tools;

/// On Windows, a program must not meet another compiler's libraries on the `PATH`.
const SYSTEM: &str = match cfg!(windows) {
    true => "-static -Dgetchar_unlocked=getchar -Dputchar_unlocked=putchar",
    false => "-lm",
};

/// The library's assertions see an index past a vector's size, even within its capacity.
const SANITIZERS: &str = "-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -fno-omit-frame-pointer -fno-optimize-sibling-calls -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";

/// Headers that the former judge's Linux had, and other systems may lack.
const LINUX_HEADERS: [&str; 5] = ["sys/", "unistd.h", "malloc.h", "alloca.h", "endian.h"];

const VOID_MAIN: &str = "Its `main` is `void`. Here it ends with status 0, but a judge leaves that \
                         to chance, and may report a crash. Write `int main`.";

/// Each refuses some of what another takes.
const RUST_EDITIONS: [&str; 3] = ["2021", "2018", "2024"];

/// The error for what is not stable yet, and may be in a later Rust.
const UNSTABLE_FEATURE: &str = "error[E0658]";

pub(super) fn c_or_cpp(context: &BuildContext<'_>, language: Language) -> Result<Built, Error> {
    let (tools, (source, headers)) = (context.tools(), readable_source(context)?);
    let code = format!("{}\n{}", context.scan.code, Scan::of(&headers, "//").code);
    context.scratch.write("include/bits/stdc++.h", dialect::EVERYTHING)?;
    let with = |compiler: &dyn Fn(bool) -> Result<Invocation, Error>| -> Result<Built, Error> {
        in_any_dialect(context, language, &source, &code, compiler)
    };
    match with(&|is_cpp| tools.c_compiler(is_cpp)) {
        Err(Error::Undecided { .. }) if tools.numbered_gcc(language == Language::Cpp).is_ok() => {
            with(&|is_cpp| tools.numbered_gcc(is_cpp))
        }
        result => result,
    }
}

pub(super) fn rust(context: &BuildContext<'_>) -> Result<Built, Error> {
    let (source, binary) = (&context.absolute, context.scratch.binary("solution"));
    let rustc = context.tools().rustc()?.flags("-O --crate-name solution").arg(source);
    let rustc = rustc.arg("-o").arg(&binary).arg("--edition");
    let built = context.first_that_builds(RUST_EDITIONS, |edition| {
        context.compile(&rustc.clone().arg(edition), source)?;
        Ok(Built::new(Invocation::new(&binary), source))
    });
    if let Err(Error::Compile { message, .. }) = &built
        && let Some(error) = message.lines().find(|line| line.starts_with(UNSTABLE_FEATURE))
    {
        let why = "this rustc may be too old for it. To find out, install a newer one";
        return Err(context.undecided(format!("{why} ({error})")));
    }
    built
}

/// `code` is that of the source and its own headers. `compiler` is told whether one for C++ is wanted.
fn in_any_dialect(
    context: &BuildContext<'_>,
    language: Language,
    source: &Path,
    code: &str,
    compiler: &dyn Fn(bool) -> Result<Invocation, Error>,
) -> Result<Built, Error> {
    let mut complaints: Vec<String> = Vec::new();
    let (why, complaint) = loop {
        let dialect = match dialect::next(language, code, &complaints) {
            Step::Try(dialect) => dialect,
            Step::Undecided { why, complaint } => {
                break (
                    format!(
                        "clang refuses it and GCC may not, since {why}. To find out, install GCC"
                    ),
                    complaint,
                );
            }
            Step::Refused(complaint) => match excuse(context, language, complaint, compiler) {
                Some(why) => break (why.to_owned(), complaint),
                None => return Err(context.refusal(complaint.to_owned())),
            },
        };
        let built = match compiler(dialect.is_cpp) {
            // C that does not compile as C is not excused by a lack of C++.
            Err(Error::MissingTool(_) | Error::Io { .. }) if !complaints.is_empty() => {
                return Err(context.refusal(complaints.swap_remove(0)));
            }
            compiler => compile(context, compiler?, &dialect, source),
        };
        match built {
            Err(Error::Compile { message, .. }) if !context.is_out_of_time() => {
                complaints.push(without_remarks_on_flags(&message));
            }
            built => {
                let is_misnamed = dialect.is_cpp && language == Language::C;
                let note = is_misnamed.then_some("It is C++, although its name ends in .c.");
                return built.map(|built| Built { note: note.or(built.note), ..built });
            }
        }
    };
    let error = complaint.lines().find(|line| line.contains("error")).unwrap_or(complaint).trim();
    Err(context.undecided(format!("{why} ({error})")))
}

/// GCC ends any complaint with a remark on each flag that only clang knows.
fn without_remarks_on_flags(complaint: &str) -> String {
    let lines = complaint.lines().filter(|line| !line.contains("to silence earlier diagnostics"));
    let kept = Vec::from_iter(lines).join("\n");
    kept.trim_end_matches("At global scope:")
        .trim_end_matches("At top level:")
        .trim_end()
        .to_owned()
}

/// Why a refusal may be this machine's fault.
fn excuse(
    context: &BuildContext<'_>,
    language: Language,
    complaint: &str,
    compiler: &dyn Fn(bool) -> Result<Invocation, Error>,
) -> Option<&'static str> {
    let lacks_header = complaint.lines().any(|line| {
        line.contains("fatal error") && LINUX_HEADERS.iter().any(|header| line.contains(header))
    });
    if lacks_header && !cfg!(target_os = "linux") {
        return Some("it includes a header of Linux. To find out, do without it");
    }
    let tuples = context.scratch.write("new.cpp", "int two[2]; void f() { auto [a, b] = two; }");
    let check = compiler(true).ok().filter(|_| language == Language::Cpp)?;
    let check = check.flags("-std=gnu++17 -fsyntax-only").arg(tuples.ok()?);
    let run = context.scratch.build(&check, ResourceLimits::TOOL, context.stop).ok()?;
    run.failure().map(|_| "it does not compile, but this compiler is older than C++17. To find out, install a newer one")
}

fn compile(
    context: &BuildContext<'_>,
    compiler: Invocation,
    dialect: &Dialect,
    source: &Path,
) -> Result<Built, Error> {
    let (binary, headers) =
        (context.scratch.binary("solution"), context.scratch.path().join("include"));
    // Its complaints are read, so they must be in English.
    let compiler = compiler.variable("LANGUAGE", "en");
    let mut compiler = dialect.flags.iter().fold(compiler, Invocation::arg).arg(source);
    let has_void_main = !dialect.is_cpp && has_void_main(&context.scan.code);
    if has_void_main {
        let starter = context.scratch.write("void_main.c", include_str!("void_main.c"))?;
        compiler = compiler.arg("-Dmain=void_main").arg(starter);
    }
    let compiler = compiler.flags(SYSTEM);
    let compiler = compiler.arg("-iquote").arg(context.home()).arg("-idirafter").arg(headers);
    context.compile(&compiler.clone().flags("-O2 -o").arg(&binary), source)?;
    let (compiler, note) = (Some(compiler), has_void_main.then_some(VOID_MAIN));
    Ok(Built { compiler, note, ..Built::new(Invocation::new(binary), source) })
}

fn has_void_main(code: &str) -> bool {
    let words = code.split(|each: char| !each.is_alphanumeric() && each != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.windows(2).any(|two| two == ["void", "main"])
}

/// Builds the source again with sanitizers. `None` if this compiler has none.
pub(crate) fn with_sanitizers(
    compiler: &Invocation,
    Tools { scratch, stop }: Tools<'_>,
) -> Result<Option<Invocation>, Error> {
    let binary = scratch.binary("sanitized");
    // Older sanitizers fail at random where Linux scatters a program's addresses widely.
    let fixed_addresses = if cfg!(target_os = "linux") { "-no-pie" } else { "" };
    let compiler = compiler.clone().flags(SANITIZERS).flags(fixed_addresses).arg("-o").arg(&binary);
    let build = scratch.build(&compiler, ResourceLimits::BUILD, stop)?;
    Ok(build.failure().is_none().then(|| {
        // A judge does not mind a leak.
        Invocation::new(binary)
            .variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
            .variable("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
    }))
}

/// Makes `run` name the files that it cannot find, as other languages do unasked. Linux only.
pub(crate) fn naming_missing_files(run: &Invocation, tools: Tools<'_>) -> Option<Invocation> {
    let compiler = cfg!(target_os = "linux").then(|| tools.c_compiler(false))?.ok()?;
    let source = tools.scratch.write("missing_files.c", include_str!("missing_files.c")).ok()?;
    let library = source.with_extension("so");
    let compiler = compiler.arg(source).flags("-shared -fPIC -ldl -o").arg(&library);
    let build = tools.scratch.build(&compiler, ResourceLimits::BUILD, tools.stop).ok()?;
    build.failure().is_none().then(|| run.clone().variable("LD_PRELOAD", library))
}
