import { type Caller, type Host, messageOf } from "@bundlebox/core";

/** Runs a command, or gives a planned one's plan. One that is not installed throws. */
export type Ask = Caller["call"];

/** What `read` makes of other commands' results, or why it could not. Only an interruption throws. */
export async function consult<Seen>(
  host: Host,
  read: (ask: Ask) => Promise<Seen>,
): Promise<Seen | { unknown: string }> {
  const ask = async (name: string, input?: Record<string, unknown>): Promise<unknown> => {
    const result = await host.callIfPresent(name, input);
    if (result === "unknown") throw new Error(`"${name}" is not installed.`);
    return result;
  };
  try {
    return await read(ask as Ask);
  } catch (error) {
    host.signal.throwIfAborted();
    return { unknown: messageOf(error) };
  }
}
