//! Java and Kotlin.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::context::{BuildContext, Built};
use crate::program::error::Error;
use crate::program::scratch::Invocation;
use crate::program::tools::QUIET_JVM;

/// The heap stays below the memory limit, so that garbage is collected before it counts.
const JAVA: &str = "-Xmx960m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1";

/// A compiler is over before the JVM's slower optimiser pays. Performance data would go to `/tmp`.
const COMPILER: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData";

pub(super) fn java(context: &BuildContext<'_>) -> Result<Built, Error> {
    let javac = context.tools().jvm("javac")?;
    // The `java` on the PATH may be too old for what this `javac` makes.
    let beside = javac.program().with_file_name("java").with_extension(EXE_EXTENSION);
    let java =
        if beside.is_file() { Invocation::new(beside) } else { context.tools().jvm("java")? };
    let [javac, java] = [javac, java].map(Invocation::in_fixed_environment);
    let outline = outline(&context.scan.code);
    let after = |keywords: &[&str], from: &str| -> Option<&str> {
        let mut words = outline.split([' ', ';', '<', '(']).filter(|word| !word.is_empty());
        let mut words = words.by_ref().skip_while(|&word| word != from);
        words.find(|word| keywords.contains(word))?;
        words.next()
    };
    // `javac` wants a public class in a file of its name, whatever the user called the file.
    let public = after(&["class", "interface", "enum", "record"], "public")
        .filter(|name| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)))
        .unwrap_or("Main");
    // Latin-1 accepts any bytes, so helper classes may be in the source's encoding, whichever that is.
    let (text, encoding) = match context.is_utf8 {
        true => (context.text.to_owned(), "UTF-8"),
        false => (as_ascii(context.text), "ISO-8859-1"),
    };
    let copy = context.scratch.write(format!("{public}.java"), text)?;
    let package_depth = after(&["package"], "package").map_or(0, |name| name.split('.').count());
    let package_root = context.home().ancestors().nth(package_depth);

    let classes = context.scratch.path().join("classes");
    let javac = javac.flags(COMPILER).flags("-proc:none -encoding").arg(encoding).arg(&copy);
    let javac = javac.arg("-d").arg(&classes).arg("-cp").arg(&classes);
    fs::create_dir(&classes).map_err(Error::io(classes.display()))?;

    // Alone first: a neighbour's `Queue.java` must not take the place of the library's.
    context.first_that_builds([None].into_iter().chain(package_root.map(Some)), |helpers| {
        let with_helpers = helpers.map(|root| javac.clone().arg("-sourcepath").arg(root));
        context.compile(with_helpers.as_ref().unwrap_or(&javac), &copy)?;
        let main = main_class(&classes, public)
            .ok_or_else(|| context.refusal("error: no class has a main method".to_owned()))?;
        let java = java.clone().arg("-cp").arg(&classes);
        let note =
            helpers.map(|_| "It uses classes from other files, which a judge will not have.");
        Ok(Built { note, ..running(java, main, &copy) })
    })
}

pub(super) fn kotlin(context: &BuildContext<'_>) -> Result<Built, Error> {
    let [kotlinc, java] = [context.tools().kotlinc()?, context.tools().jvm("java")?]
        .map(Invocation::in_fixed_environment);
    // The `java` on the PATH may be a shim, which needs more than this environment.
    let home = java.program().ancestors().nth(2).filter(|home| home.join("release").is_file());
    let kotlinc = home.iter().fold(kotlinc, |kotlinc, home| kotlinc.variable("JAVA_HOME", home));
    let (copy, jar) = (
        context.scratch.write("Solution.kt", context.text)?,
        context.scratch.path().join("solution.jar"),
    );
    let kotlinc = kotlinc.flags(COMPILER).arg(&copy).flags("-nowarn -include-runtime -d").arg(&jar);
    match context.compile(&kotlinc, &copy) {
        // Unlike the other compilers, it has not been tried beforehand.
        Err(refusal @ Error::Compile { .. }) if !context.is_out_of_time() => {
            context.scratch.write("Solution.kt", "fun main() {}")?;
            context.tools().attempt(&kotlinc).and(Err(refusal))
        }
        result => result.map(|_| running(java.arg("-jar"), jar, &copy)),
    }
}

fn running(java: Invocation, target: impl AsRef<OsStr>, from: &Path) -> Built {
    let with_stack = |size: &str| java.clone().flags(JAVA).flags(QUIET_JVM).arg(size).arg(&target);
    Built {
        with_small_stack: Some(with_stack("-Xss8m")),
        ..Built::new(with_stack("-Xss512m"), from)
    }
}

/// Java reads an escape anywhere, even in a name.
fn as_ascii(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(escape).collect()
}

/// The code outside all braces, with plain spaces between its words.
fn outline(code: &str) -> String {
    let mut depth = 0;
    let outside = |character: char| -> char {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth > 0 || character == '}' || character.is_whitespace() { ' ' } else { character }
    };
    code.chars().map(outside).collect()
}

/// The full name of the class to start. If several have a `main`, a judge's `Main` comes first.
fn main_class(classes: &Path, public: &str) -> Option<String> {
    let candidates = WalkDir::new(classes).into_iter().filter_map(|entry| {
        let path = entry.ok()?.into_path().with_extension("");
        let bytes = fs::read(path.with_extension("class")).ok()?;
        let has = |constant: &[u8]| bytes.windows(constant.len()).any(|part| part == constant);
        let parts: Option<Vec<&str>> =
            path.strip_prefix(classes).ok()?.iter().map(|part| part.to_str()).collect();
        let rank =
            (!has(b"([Ljava/lang/String;)V"), !path.ends_with("Main"), !path.ends_with(public));
        // A class file holds each method's name after a tag and its length.
        has(b"\x01\x00\x04main").then_some((rank, parts?.join(".")))
    });
    candidates.min().map(|(_, name)| name)
}
