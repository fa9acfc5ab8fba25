// What is compiled into other packages, and so is in no lock file. Each row is a name, its holders and its licence.

/** @type {[string, string, string][]} */
export const IN_BINARIES = [
  ["The Rust standard library", "The Rust Project Developers", "MIT"],
  ["Unicode's data", "Unicode, Inc.", "Unicode-3.0"],
];

/** @type {Record<string, [string, string, string][]>} */
export const EMBEDDED = {
  "the solvers": [
    ["The Rust standard library", "The Rust Project Developers", "MIT"],
    ["dlmalloc-rs", "2014 Alex Crichton", "MIT"],
  ],
  "the guide": [["highlight.js", "2006-2020 Ivan Sagalaev", "BSD-3-Clause"]],
  "every runtime": [["musl", "2005-2020 Rich Felker and others", "MIT"]],
  "pyodide and QuickJS": [["Emscripten", "The Emscripten authors", "MIT"]],
  "pyodide, QuickJS and the solvers": [["Unicode's data", "Unicode, Inc.", "Unicode-3.0"]],
  pyodide: [
    ["CPython", "2001 Python Software Foundation", "Python-2.0.1"],
    ["hiwire (source: https://github.com/pyodide/hiwire)", "The Pyodide contributors", "MPL-2.0"],
    ["libffi", "Anthony Green, Red Hat, Inc and others", "MIT"],
    ["Expat", "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper, and the Expat maintainers", "MIT"],
    ["libmpdec", "Stefan Krah", "BSD-2-Clause"],
    ["zstd", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"],
    ["HACL*", "2016-2022 INRIA, CMU and Microsoft Corporation, and 2022-2023 HACL* Contributors", "MIT"],
    ["zlib", "1995-2024 Jean-loup Gailly and Mark Adler", "Zlib"],
    ["bzip2", "1996-2010 Julian R Seward", "bzip2-1.0.6"],
    ["liblzma", "Lasse Collin and others", "public-domain"],
    ["SQLite", "D. Richard Hipp and others", "public-domain"],
    ["mimalloc", "Microsoft Corporation, Daan Leijen", "MIT"],
    ["Mersenne Twister", "1997-2002 Makoto Matsumoto and Takuji Nishimura", "BSD-3-Clause"],
    ["SipHash", "2013 Marek Majkowski", "MIT"],
    ["dtoa", "1991, 2000, 2001 Lucent Technologies", "dtoa"],
    ["cfuhash", "2005 Don Owens", "BSD-3-Clause"],
    ["getaddrinfo and getnameinfo", "1995-1998 WIDE Project", "BSD-3-Clause"],
    ["MiniLZ4", "2012 Pierre Curto", "MIT"],
    ["error-stack-parser", "2017 Eric Wendelin and other contributors", "MIT"],
  ],
  "@yowasp/clang and pyodide": [
    ["libc++, libc++abi and compiler-rt", "The LLVM Project's contributors", "Apache-2.0 WITH LLVM-exception"],
  ],
  "@yowasp/clang": [
    ["LLVM, Clang and LLD", "The LLVM Project's contributors", "Apache-2.0 WITH LLVM-exception"],
    ["@yowasp/runtime", "Catherine <whitequark@whitequark.org>", "ISC"],
    ["nanotar", "Pooya Parsa <pooya@pi0.io>", "MIT"],
    ["jco's bindings and WASI adapter", "The Bytecode Alliance's contributors", "Apache-2.0 WITH LLVM-exception"],
    ["wasi-libc", "The wasi-libc contributors", "Apache-2.0 WITH LLVM-exception"],
    ["cloudlibc", "Nuxi and contributors", "BSD-2-Clause"],
  ],
};

/**
 * The holders of the packages that come with no licence file.
 * @type {Record<string, string>}
 */
export const HOLDERS = {
  "@yowasp/clang": "Catherine <whitequark@whitequark.org>",
  pyodide: "The Pyodide contributors and Mozilla",
};
