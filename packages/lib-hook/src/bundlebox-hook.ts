// The program that agents run: bundlebox-hook.cjs AGENT --from DISTRIBUTION [--scope SCOPE] [EVENT]
import fs from "node:fs";
import { answerHook, MAX_PAYLOAD_BYTES } from "./answer.ts";

/** Node's own standard streams take longer to load than a guard's whole decision, so the pipes are used bare. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function readPayload(): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let total = 0; ;) {
    const length = whenReady(() => fs.readSync(0, buffer));
    if (length === 0) return total > MAX_PAYLOAD_BYTES ? undefined : Buffer.concat(chunks);
    // The rest is still read, or the agent's write would fail.
    if ((total += length) <= MAX_PAYLOAD_BYTES) chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
}

function print(descriptor: number, text: string): void {
  for (let rest = Buffer.from(text); rest.length > 0;)
    rest = rest.subarray(whenReady(() => fs.writeSync(descriptor, rest)) || rest.length);
}

export default async function main(argv: string[]): Promise<void> {
  const valueOf = (flag: string): string | undefined => argv.find((_, at) => argv[at - 1] === flag);
  const [agent = "", event] = argv.filter(
    (word, at) => !word.startsWith("--") && !argv[at - 1]?.startsWith("--"),
  );
  // To some agents, a hook that crashes is a refusal.
  process.on("uncaughtException", () => process.exit(0));
  const { stdout, stderr, exitCode } = await answerHook({
    distribution: (valueOf("--from") ?? "").replace(/[/\\]$/, ""),
    agent,
    event,
    scope: valueOf("--scope"),
    payload: readPayload(),
    cwd: process.cwd(),
    env: process.env,
    require,
  });
  print(1, stdout);
  print(2, stderr);
  // A tap that ran out of time may have left work running.
  process.exit(exitCode);
}

if (require.main === module) void main(process.argv.slice(2));
