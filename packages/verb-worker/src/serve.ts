import { spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Host, UserError } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import { tryLock } from "@bundlebox/core/storage";
import { connect, HEARTBEAT_MS, withdraw } from "@bundlebox/lib-fleet";
import { count } from "@bundlebox/lib-text";
import { type Clone, openClone } from "./clone.ts";
import { heartbeat } from "./heartbeat.ts";
import { listen, type Station } from "./listen.ts";

export interface Post {
  name: string;
  urls: string[];
  agents: string[];
  concurrency: number;
}

/** Serves until the host's signal, then finishes the lanes in hand. */
export async function serve(host: Host, post: Post): Promise<{ lanes: number }> {
  const { name, agents, concurrency } = post;
  const folder = folderOf(host, name);
  const unlock = tryLock(path.join(folder, "lock"));
  if (!unlock)
    throw new UserError(`A worker named ${name} is running here.`, "Give this one another --name.");
  const fleet = await connect(host).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const tag = `${randomUUID()}/`;
  const reaper = spawn(process.execPath, [fileURLToPath(import.meta.resolve("#reaper")), tag], {
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  let heart: NodeJS.Timeout | undefined;
  try {
    const clones = new Map<string, Clone>();
    for (const url of post.urls) {
      const clone = await openClone(host, folder, url);
      clones.set(clone.repository, clone);
    }
    let lanes = 0;
    const station: Station = {
      host,
      fleet,
      name,
      tag,
      concurrency,
      running: new Map(),
      onEnded: () => lanes++,
    };
    const queues = [...clones.values()].flatMap((clone) =>
      agents.map((agent) => listen(station, clone, agent)),
    );
    await Promise.all(queues.map((queue) => queue.waitUntilReady()));

    const id = createHash("sha1").update(tag).digest("hex").slice(0, 12);
    const beat = heartbeat(station, id, { agents, repositories: [...clones.keys()] });
    await beat();
    heart = setInterval(() => void beat().catch(() => {}), HEARTBEAT_MS);
    host.notify({ type: "info", text: `Serving ${[...clones.keys()].join(", ")}.` });

    if (!host.signal.aborted) await once(host.signal, "abort");
    const { size } = station.running;
    if (size > 0)
      host.notify({
        type: "info",
        text: `Finishing ${count(size, "lane")}. Another signal leaves them to other workers.`,
      });
    const closing = Promise.all(queues.map((queue) => queue.close(fleet.redis.status !== "ready")));
    while (station.running.size > 0) await sleep(50);
    await closing;
    clearInterval(heart);
    if (fleet.redis.status === "ready") await withdraw(fleet, id);
    return { lanes };
  } finally {
    clearInterval(heart);
    reaper.stdin.end();
    fleet.close();
    unlock();
  }
}

/** Beside BB_HOME, and not in it: many projects' tests fail under a folder whose name starts with a dot. */
function folderOf(host: Host, name: string): string {
  const { dir } = host.config.lanes;
  const home = ownHome(host.env);
  const configured = dir.replace(/^~(?=$|[/\\])/, () => host.env.HOME ?? os.homedir());
  const parent = dir
    ? path.resolve(host.cwd, configured)
    : path.join(path.dirname(home), `${path.basename(home).replace(/^\./, "")}-workers`);
  fs.mkdirSync(path.join(parent, name), { recursive: true, mode: 0o700 });
  return fs.realpathSync(path.join(parent, name));
}
