import { setImmediate } from "node:timers/promises";
import v8 from "node:v8";
import vm from "node:vm";
import { expect, it } from "vitest";
import { throughOutage } from "../src/transport.ts";

it("gives up on a remote that stays away, though garbage is collected meanwhile", async () => {
  v8.setFlagsFromString("--expose-gc");
  let tries = 0;
  const push = async () => {
    await setImmediate();
    vm.runInNewContext("gc")();
    if (++tries < 3) throw new Error("away");
  };
  await expect(throughOutage(push, 1000, new AbortController().signal)).rejects.toThrow("away");
});
