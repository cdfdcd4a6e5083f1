import { analyser } from "./analyser.ts";

export default analyser({
  command: ["tsc", "--noEmit", "--pretty", "false"],
  hasFindings: (_exitCode, output) => /\berror TS\d+/.test(output),
  empty: /\bTS18003\b/,
});
