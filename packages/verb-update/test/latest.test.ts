import { createHash } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { testRepo } from "@bundlebox/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { lastCheck } from "../src/latest.ts";

it("knows a tarball by its hash, and gives up on a server that says nothing", async () => {
  const host = await testRepo().host();
  const server = http.createServer(({ url }, response) => url === "/bb.tgz" && response.end("bytes"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const check = (name: string) =>
    lastCheck(host, { kind: "tarball", source: `http://127.0.0.1:${server.address().port}/${name}` });
  expect((await check("bb.tgz")).latest).toBe(createHash("sha256").update("bytes").digest("hex"));

  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const silent = check("silent.tgz");
  vi.advanceTimersByTime(120_000).useRealTimers();
  await expect(silent).rejects.toThrow("no answer in 120 s");
});
