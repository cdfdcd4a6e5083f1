import { analyser } from "./analyser.ts";

export default analyser({
  command: ["ruff", "check", "--no-fix", "--no-cache", "--output-format=concise", "."],
  hasFindings: (exitCode) => exitCode === 1,
  empty: /No Python files found/,
});
