// Source text for seeded faults, by file extension.

const script = (typed) => ({
  comment: "//",
  unused: (name) => `export function ${name}(value${typed}) {\n  return String(value).trim();\n}\n`,
  debug: ["debugger;", 'console.log("DEBUG", 1);', 'console.log("here");', "console.log(globalThis.state);"],
  assign: (name, text) => `const ${name} = "${text}";\n`,
  step: (name, at) =>
    `function ${name}${at}(a) {\n  const b = a * ${at} + ${name}${at >> 1}(a - 1);\n  return b % ${at + 7};\n}\n`,
});

export const SNIPPETS = {
  js: script(""),
  ts: script(": unknown"),
  py: {
    comment: "#",
    unused: (name) => `def ${name}(value):\n    return str(value).strip()\n`,
    debug: ["breakpoint()", "import pdb; pdb.set_trace()", 'print("DEBUG", 1)'],
    assign: (name, text) => `${name} = "${text}"\n`,
    step: (name, at) =>
      `def ${name}${at}(a):\n    b = a * ${at} + ${name}${at >> 1}(a - 1)\n    c = b + 1\n    return c % ${at + 7}\n`,
  },
  go: {
    comment: "//",
    unused: (name) => `func ${name}(value int) int {\n\treturn value + 1\n}\n`,
    debug: ['println("DEBUG", 1)', 'fmt.Println("here")', "spew.Dump(1)"],
    assign: (name, text) => `var ${name} = "${text}"\n`,
    step: (name, at) =>
      `func ${name}${at}(a int) int {\n\tb := a*${at} + ${name}${at >> 1}(a-1)\n\treturn b % ${at + 7}\n}\n`,
  },
  rs: {
    comment: "//",
    unused: (name) => `pub fn ${name}(value: u32) -> u32 {\n    value + 1\n}\n`,
    debug: ["dbg!(1);", 'println!("DEBUG {}", 1);', 'eprintln!("here");'],
    assign: (name, text) => `const ${name}: &str = "${text}";\n`,
    step: (name, at) =>
      `fn ${name}${at}(a: u32) -> u32 {\n    let b = a * ${at} + ${name}${at >> 1}(a - 1);\n    b % ${at + 7}\n}\n`,
  },
};

/** Made-up tokens in providers' formats. `text(n)` gives n random letters and digits. */
export const TOKENS = [
  (text) => `ghp_${text(36)}`,
  (text) => `AKIA${text(16).toUpperCase()}`,
  (text) => `glpat-${text(20)}`,
  (text) => `npm_${text(36)}`,
  (text) => `sk_live_${text(24)}`,
  (text) => ["xoxb", 2048163264, 4096128256, text(24)].join("-"),
  (text) => `SG.${text(22)}.${text(43)}`,
  (text) => `shpat_${text(32)}`,
  (text) => `lin_api_${text(40)}`,
  (text) => `postgres://app:${text(12)}@db.internal/app`,
];
