// A process group is not enough to end a tree: agents start their shells in groups of their own,
// and daemons leave theirs. So every process carries a tag in its environment, which its children
// inherit. The tag also lets a later command find orphans with no risk from a recycled pid.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const TAG_VARIABLE = "BB_PROCESS_TAG";

const GRACE_MS = 3000;
const POLL_MS = 50;

interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  isTagged: boolean;
}

/** Ends every process that carries the tag or is in `leader`'s group, with their descendants. */
export async function endTree(tag: string, leader?: number): Promise<void> {
  if (process.platform === "win32") {
    if (leader) spawnSync("taskkill", ["/pid", String(leader), "/T", "/F"], { stdio: "ignore" });
    return;
  }
  // Remembered across rounds, since a child loses its link to the tree when its parent ends.
  const known = new Set<number>();
  for (let waitedMs = 0; waitedMs <= GRACE_MS * 2; waitedMs += POLL_MS) {
    const alive = members(tag, leader, known);
    if (alive.length === 0) return;
    for (const pid of alive) {
      if (waitedMs >= GRACE_MS) signal(pid, "SIGKILL");
      else if (!known.has(pid)) signal(pid, "SIGTERM");
      known.add(pid);
    }
    await sleep(POLL_MS);
  }
}

/** The processes that `endTree` would end. */
export function listTree(tag: string, leader?: number): number[] {
  if (process.platform === "win32") return leader ? [leader] : [];
  return members(tag, leader, new Set());
}

/** Tells a process from a later one with the same pid. Undefined when it is not running. */
export function startTimeOf(pid: number): string | undefined {
  if (process.platform === "linux") {
    const fields = statusOf(pid);
    return fields?.[0] === "Z" ? undefined : fields?.[19];
  }
  if (!signal(pid, 0)) return undefined;
  const [program = "", ...words] =
    process.platform === "win32"
      ? ["powershell", "-NoProfile", "-Command", `(Get-Process -Id ${pid}).StartTime.Ticks`]
      : ["ps", "-o", "lstart=", "-p", String(pid)];
  return spawnSync(program, words, { encoding: "utf8" }).stdout?.trim() || undefined;
}

function members(tag: string, leader: number | undefined, known: Set<number>): number[] {
  const rows = listProcesses(tag).filter(({ pid }) => pid !== process.pid);
  const found = new Set(
    rows.filter((row) => row.isTagged || row.group === leader || known.has(row.pid)).map(({ pid }) => pid),
  );
  for (const pid of found) for (const row of rows) if (row.parent === pid) found.add(row.pid);
  return [...found];
}

function listProcesses(tag: string): ProcessRow[] {
  const marker = `${TAG_VARIABLE}=${tag}`;
  if (process.platform !== "linux") {
    const { stdout } = spawnSync("ps", ["-axwwE", "-o", "pid=,ppid=,pgid=,command="], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return stdout
      .trim()
      .split("\n")
      .map((line) => {
        const [pid = 0, parent = 0, group = 0] = line.trim().split(/\s+/, 3).map(Number);
        return { pid, parent, group, isTagged: line.includes(marker) };
      });
  }
  return fs.readdirSync("/proc").flatMap((name) => {
    const fields = /^\d+$/.test(name) ? statusOf(Number(name)) : undefined;
    if (!fields || fields[0] === "Z") return [];
    const isTagged = readProc(Number(name), "environ")?.includes(marker) ?? false;
    return { pid: Number(name), parent: Number(fields[1]), group: Number(fields[2]), isTagged };
  });
}

/** The fields of /proc/PID/stat from the third on; the second, the name, may hold spaces. */
function statusOf(pid: number): string[] | undefined {
  const stat = readProc(pid, "stat");
  return stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function readProc(pid: number, file: string): string | undefined {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return undefined;
  }
}

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}
