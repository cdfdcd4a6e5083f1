import { type Files, testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import remove from "../src/remove-dead-dep.ts";

const manifest = (dependencies: string) => `[package]\nname = "app"\n\n[dependencies]\n${dependencies}\n`;
const crate = (dependencies: string, code = "fn a() {}\n", files: Files = {}): Files => ({
  "Cargo.toml": manifest(dependencies),
  "src/lib.rs": code,
  ...files,
});
const goModule = (rest: string, files: Files = {}): Files => ({
  "go.mod": `module example.com/app\n\n${rest}\n`,
  "main.go": 'package main\n\nimport _ "example.com/used/sub"\n',
  ...files,
});

testDetector(detector, {
  fixers: [remove],
  clean: {
    "paths, macros, attributes and doc tests": crate(
      'aa = "1"\nb-b = "1"\ncc = "1"\ndd = "1"\nee = "1"\nff = { package = "other", version = "1" }',
      '#[macro_use]\nextern crate aa;\nuse {b_b, ff as g};\n/// cc::run();\n#[serde(with = "dd")]\nfn a() { ee!(); }\n',
    ),
    "libraries named otherwise than their package": crate(
      'md-5 = "1"\ntiny-bip39 = "1"\ntui-area-2 = "1"',
      "use md5::A;\nuse bip39::B;\nuse tui_area::C;\n",
    ),
    "features and linked libraries": crate(
      'aa = "1"\nbb = { version = "1", optional = true }\nzz-sys = "1"\ngetrandom = { version = "1", features = ["js"] }\n[features]\nall = ["aa/all"]',
    ),
    "what a derive needs": crate('serde = "1"\nserde_derive = "1"', "use serde_derive::Serialize;\n"),
    "a crate with generated code": crate('aa = "1"', 'include!(concat!(env!("OUT_DIR"), "/a.rs"));\n'),
    "what a neighbour's macro expands to": crate('aa = "1"\nmacros = { path = "macros" }', undefined, {
      "Cargo.toml": null,
      "app/Cargo.toml": manifest('aa = "1"\nmacros = { path = "../macros" }'),
      "app/src/lib.rs": "macros::go!();\n",
      "macros/src/lib.rs": "fn go() { quote!(::aa::run()); }\n",
    }),
    "a module from outside the crate": {
      "app/Cargo.toml": manifest('aa = "1"'),
      "app/src/lib.rs": '#[path = "../../shared/a.rs"]\nmod a;\n',
      "shared/a.rs": "use aa::A;\n",
    },
    "Go's indirect requirements and tools": goModule(
      "require (\n\texample.com/used v1.0.0\n\texample.com/deep v1.0.0 // indirect\n\texample.com/lint v1.0.0\n\texample.com/gen v1.0.0\n)\n\ntool example.com/lint/cmd\nexclude example.com/old v1.0.0",
      { Makefile: "a:\n\tgo run example.com/gen\n" },
    ),
  },
  flagged: {
    "each way to write a crate": {
      files: crate(
        'time = "1"\nlog = "1"\nbb.version = "1"\nbb.default-features = false\n[dev-dependencies.cc]\nversion = "1"',
        "use std::time::Instant;\nuse log::info;\n",
      ),
      findings: [5, 7, 9].map((line) => ({ path: "Cargo.toml", line })),
      fixed: { "Cargo.toml": manifest('log = "1"') },
    },
    "a locked crate, and declines": {
      files: crate("[target.'cfg(unix)'.dev-dependencies]\naa = \"1\"", undefined, {
        "Cargo.lock": '[[package]]\nname = "aa"\n',
      }),
      findings: [{ path: "Cargo.toml", line: 6 }],
      says: /run `cargo remove --dev --target 'cfg\(unix\)' aa`/,
    },
    "a workspace's entry that no member inherits": {
      files: {
        "Cargo.toml": '[workspace]\nmembers = ["app"]\n[workspace.dependencies]\naa = "1"\nbb = "1"\n',
        "app/Cargo.toml": manifest("aa.workspace = true"),
        "app/src/lib.rs": "use aa::A;\n",
      },
      findings: [{ path: "Cargo.toml", line: 5, precision: "exact" }],
      fixed: { "Cargo.toml": '[workspace]\nmembers = ["app"]\n[workspace.dependencies]\naa = "1"\n' },
    },
    "a Go module that only an inner module imports, and declines": {
      files: goModule("require example.com/used v1.0.0\nrequire example.com/use v1.0.0", {
        "inner/go.mod": "module inner\n",
        "inner/a.go": 'package a\n\nimport "example.com/use"\n',
      }),
      findings: [{ path: "go.mod", line: 4 }],
      says: /run `go mod tidy`/,
    },
  },
});
