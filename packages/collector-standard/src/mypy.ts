import { analyser } from "./analyser.ts";

export default analyser({
  command: ["mypy", "."],
  // A syntax error makes it exit 2, as its own faults do.
  hasFindings: (_exitCode, output) => /^.+:\d+: error: /m.test(output),
  empty: /There are no \.py\[i\] files/,
});
