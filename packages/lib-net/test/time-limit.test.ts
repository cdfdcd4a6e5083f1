import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import v8 from "node:v8";
import vm from "node:vm";
import { expect, it } from "vitest";
import { withTimeLimit } from "../src/index.ts";

it("fires even after a garbage collection", async () => {
  v8.setFlagsFromString("--expose-gc");
  const signal = withTimeLimit(new AbortController().signal, 200);
  const aborted = once(signal, "abort");
  await setImmediate();
  vm.runInNewContext("gc")();
  await aborted;
  expect(signal.reason).toMatchObject({ name: "TimeoutError", message: "no answer in 0.2 s" });
});

it("follows the signal that it was given", () => {
  expect(withTimeLimit(AbortSignal.abort("stopped"), 60_000).reason).toBe("stopped");
});
