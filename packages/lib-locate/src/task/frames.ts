export interface Frame {
  /** As the trace spells it, often a path on another machine. */
  path: string;
  line: number;
  /** The function's own name, without its class or package. */
  name: string;
  /** 0 where the error was raised, 1 for its caller, and so on. */
  depth: number;
}

const LONGEST_LINE = 500;
const PATH = String.raw`(?<path>(?:[A-Za-z]:)?[^\s:()"'\x60<>[\]]+\.[A-Za-z]{1,6})`;

interface Format {
  pattern: RegExp;
  /** Python prints the call that raised last; the others print it first. */
  innermostLast?: boolean;
}

const FORMATS: Format[] = [
  // Python, IPython and pytest
  { pattern: /File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\w+))?/, innermostLast: true },
  { pattern: /(?:^|\s)(?<path>\S+\.py):(?<line>\d+)(?:[,:]? in (?<name>[\w.]+)|: )/, innermostLast: true },
  { pattern: /^\s*(?<path>\S+\.py) in (?<name>\w+)\(/, innermostLast: true },
  // Java, whose package stands in for the folder
  { pattern: /at (?:\S+\/)?(?<scope>[\w.]+)\.[\w$]+\.(?<name>[\w$<>]+)\((?<path>\w+\.\w+):(?<line>\d+)\)/ },
  // C#
  { pattern: /at (?<name>[^\s(]+)\(.*\) in (?<path>.+):line (?<line>\d+)/ },
  // PHP
  { pattern: new RegExp(String.raw`(?:^|\s)${PATH}(?:\(| on line )(?<line>\d+)(?:\):|\s|$)`) },
  // Ruby
  { pattern: new RegExp(String.raw`(?:^|\s)${PATH}:(?<line>\d+):in ['\x60](?:.* in )?(?<name>[\w:#.]+)`) },
  // JavaScript
  {
    pattern: new RegExp(
      String.raw`at (?:async |new )?(?<name>\S+)(?: \[as \w+\])? \((?:[\w-]+:\/+)?${PATH}:(?<line>\d+)`,
    ),
  },
  // Firefox and Safari
  { pattern: /^\s*(?<name>[\w.$]+)@(?:\w+:\/\/[^/]*)?(?<path>[^\s:]+\.\w+):(?<line>\d+):\d/ },
  // gdb and the sanitizers, for C and C++
  { pattern: new RegExp(String.raw`#\d+ +(?:0x\w+ in )?(?<name>[\w:~]+).* ${PATH}:(?<line>\d+)`) },
  // Go, Rust, compilers and linters: a place alone
  { pattern: new RegExp(String.raw`(?:^|[\s("'\x60@]|:\/\/)${PATH}(?::|#L)(?<line>\d+)`) },
];

/** Go and Rust name the function on the line above its place. */
const NAME_ABOVE = /^\s*(?:\d+: +(?:0x\w+ - )?\S*::(\w+)|\S+\.(\w+)\(.*\))\s*$/;

/** The frames of every stack trace in a text, and any other `path:line`. */
export function framesIn(text: string): Frame[] {
  const lines = text.split("\n").map((line) => line.slice(0, LONGEST_LINE));
  const [innermostFirst, innermostLast]: [Frame[], Frame[]] = [[], []];
  for (const [at, line] of lines.entries()) {
    if (!/\.[A-Za-z]{1,6}(?:[:("#]| in | on )/.test(line)) continue;
    const format = FORMATS.find(({ pattern }) => pattern.test(line));
    const found = format?.pattern.exec(line)?.groups;
    if (!format || !found) continue;
    const above = NAME_ABOVE.exec(lines[at - 1] ?? "");
    (format.innermostLast ? innermostLast : innermostFirst).push({
      path: `${found.scope ? `${found.scope.replaceAll(".", "/")}/` : ""}${found.path?.replaceAll("\\", "/")}`,
      line: Number(found.line ?? 0),
      name: /(\w+)\W*$/.exec(found.name ?? above?.[1] ?? above?.[2] ?? "")?.[1] ?? "",
      depth: 0,
    });
  }
  return [innermostFirst, innermostLast.toReversed()].flatMap((frames) =>
    frames.map((frame, depth) => ({ ...frame, depth })),
  );
}
