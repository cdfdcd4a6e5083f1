// Facts about an Android device. An empty serial is the only one that is attached.
import type { Host } from "@bundlebox/core";
import { findProgram, runProcess } from "@bundlebox/lib-process";
import type { Probe } from "./probes.ts";

const SERIAL = /^(?:\w[\w.:-]*)?$/;
/** The device's shell reads the name, so it may hold nothing else. */
const SERIAL_AND_PACKAGE = /^(?:(\w[\w.:-]*)?:)?([A-Za-z][\w.]*)$/;

async function adb(
  { root, env, signal }: Host,
  serial: string | undefined,
  ...words: string[]
): Promise<string> {
  const program = findProgram("adb", env);
  if (!program) throw new Error("adb is not on PATH");
  const lines: string[] = [];
  const { exitCode, tail } = await runProcess({
    argv: [program, ...(serial ? ["-s", serial] : []), ...words],
    cwd: root,
    env,
    signal,
    timeoutSeconds: 60,
    maxOutputBytes: 16 * 2 ** 20,
    onLine: (line, stream) => stream === "stdout" && lines.push(line.trim()),
  });
  if (exitCode !== 0) throw new Error(tail.trim().split("\n").at(-1) || "adb failed");
  return lines.join("\n").trim();
}

export const ADB_PROBES: Record<string, Probe> = {
  adb_state: {
    form: "adb_state:SERIAL",
    accepts: (serial) => SERIAL.test(serial),
    read: (serial, host) => adb(host, serial, "get-state"),
  },
  adb_package: {
    form: "adb_package:SERIAL:PACKAGE",
    accepts: (subject) => SERIAL_AND_PACKAGE.test(subject),
    async read(subject, host) {
      const [, serial, name = ""] = SERIAL_AND_PACKAGE.exec(subject) ?? [];
      const dump = await adb(host, serial, "shell", "dumpsys", "package", name);
      const facts = [/\bversionName=(.+)/, /\bversionCode=(\d+)/, /\blastUpdateTime=(.+)/];
      return facts.flatMap((fact) => fact.exec(dump)?.[1] ?? []).join(" ") || "missing";
    },
  },
  adb_foreground: {
    form: "adb_foreground:SERIAL",
    accepts: (serial) => SERIAL.test(serial),
    async read(serial, host) {
      const dump = await adb(host, serial, "shell", "dumpsys", "activity", "activities");
      const activity = /ResumedActivity[:=].*? ([\w.]+\/[\w.$]+)/.exec(dump)?.[1];
      if (!activity) throw new Error("no activity is in front");
      return activity;
    },
  },
};
