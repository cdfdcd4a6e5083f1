import type { Host } from "@bundlebox/core";
import { loadKernel, type LoadResult } from "@bundlebox/kernel";
import type { Pace } from "./portable.ts";
import { type Target, wireBytes } from "./target.ts";

export interface Generator {
  engine: "native" | "portable";
  send(pace: Pace): Promise<LoadResult>;
}

export async function generatorFor({ env, signal }: Host, target: Target): Promise<Generator> {
  const { protocol, hostname, port } = target.url;
  const { generateLoad } = await loadKernel(env.BB_KERNEL);
  if (generateLoad && protocol === "http:") {
    const request = {
      host: hostname.replaceAll(/[[\]]/g, ""),
      port: Number(port || 80),
      bytes: wireBytes(target),
    };
    return { engine: "native", send: (pace) => generateLoad({ ...request, ...pace }, signal) };
  }
  const portable = await import("./portable.ts");
  return { engine: "portable", send: (pace) => portable.generateLoad(target, pace, signal) };
}
