import { type ProcessRequest, runProcess } from "@bundlebox/lib-process";
import { number, stripControls } from "@bundlebox/lib-text";

const MOST_KEPT = 900_000;
const MOST_PRINTED = 32 * 2 ** 20;

/** What a program printed. Unless it exits with 0, that is thrown with how it ended. */
export async function capture(request: ProcessRequest): Promise<string> {
  let [kept, isCut] = ["", false];
  const { ended, exitCode, tail } = await runProcess({
    ...request,
    maxOutputBytes: MOST_PRINTED,
    onLine(line) {
      if (isCut) return;
      isCut = kept.length + line.length > MOST_KEPT;
      kept += `${line.slice(0, MOST_KEPT - kept.length)}\n`;
    },
  });
  const printed = stripControls(
    isCut ? `${kept}[Output was left out here.]\n${tail}` : kept || tail,
  ).trimEnd();
  if (ended === "exited" && exitCode === 0) return printed || "[No output.]";
  const how = {
    exited: exitCode === null ? "Ended by a signal." : `Exit code ${exitCode}.`,
    "cannot-start": "It could not start.",
    timeout: `Ended after ${request.timeoutSeconds} s.`,
    flood: `Ended after ${number(MOST_PRINTED)} characters of output.`,
    interrupted: "Interrupted.",
  }[ended];
  throw new Error(`${printed}\n[${how}]`.trimStart());
}
