/** It is in every request of every session, so it must stay under 150 tokens. */
export function instructionsFor(bin: string): string {
  return `## bundlebox

- Start from the map that comes with a task. With none, call \`bb_pinpoint\` or run \`${bin} pinpoint "<task>"\`: it quotes the code to change.
- Read line ranges of large files. \`bb_skeleton\` outlines a file, and \`bb_callers\` lists a name's uses.
- When bundlebox refuses a call, the answer is in the refusal. If you need more, repeat the call and it runs.`;
}
