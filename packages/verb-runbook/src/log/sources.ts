// The logs that a project's services have, and how far each has been read.
import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { fingerprint, readData, replaceFile } from "@bundlebox/lib-files";
import { ownFile } from "@bundlebox/lib-form";
import { isSecretFile } from "@bundlebox/lib-secrets";
import { choose, readServices, secretsOf, SERVICES_FILE } from "../declared.ts";
import { isRunning, listStarted, outputFile, stateFile } from "../started.ts";
import { type Digest, digestOf, type Search } from "./digest.ts";
import { type Cursor, cursorAt, unreadStretches } from "./follow.ts";

export interface LogSource {
  service: string;
  /** Throws, with the cause, where the declared path may not be read. */
  locate(): string;
  /** Where the present run's output begins. */
  runStart: number;
  isBeingWritten: boolean;
  secrets: string[];
}

export async function listSources(host: Host, wanted: string[] | undefined): Promise<LogSource[]> {
  const [declared, started] = [(await readServices(host)) ?? [], listStarted(host)];
  const ids = new Set(choose([...declared, ...started], wanted).map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const service = declared.find((each) => each.id === id);
    const run = started.find((each) => each.id === id);
    const common = {
      service: id,
      isBeingWritten: run !== undefined && isRunning(run),
      secrets: secretsOf(service),
    };
    const sources: LogSource[] = [];
    const output = outputFile(host, id);
    if (fs.existsSync(output))
      sources.push({ ...common, locate: () => output, runStart: run?.logStart ?? 0 });
    if (service?.log) {
      const file = path.isAbsolute(service.log) ? service.log : path.join(service.cwd, service.log);
      sources.push({ ...common, locate: () => declaredLog(host, file), runStart: 0 });
    }
    return sources;
  });
}

/** With `all`, from the start of the present run. `save` moves the offset to where this reading ended. */
export async function readSource(
  host: Host,
  { locate, runStart, isBeingWritten }: LogSource,
  { all, ...search }: Search & { all: boolean },
): Promise<{ digest: Digest; hasGap: boolean; save(): void }> {
  const file = locate();
  const cursorFile = stateFile(host, `${fingerprint(path.relative(host.root, file))}.cursor`);
  const saved = all ? undefined : readData<Cursor & { version: number }>(cursorFile);
  const cursor = saved?.version === 1 ? saved : undefined;
  // Taken first: a rotation during the reading then shows as one at the next.
  const stats = cursor ? fs.statSync(file, { throwIfNoEntry: false }) : fs.statSync(file);
  if (stats && !stats.isFile())
    throw new UserError(`${file} is not a file.`, `Correct it in ${SERVICES_FILE}.`);
  const { stretches, hasGap } = cursor
    ? await unreadStretches(file, cursor)
    : { stretches: [{ file, start: runStart <= (stats?.size ?? 0) ? runStart : 0 }], hasGap: false };

  const digest = await digestOf(stretches, {
    ...search,
    isBeingWritten: isBeingWritten && !all,
    signal: host.signal,
  });
  const last = stretches.at(-1)?.file;
  const next = last && (await cursorAt(last, digest.end, (last === file && stats) || fs.statSync(last)));
  return {
    digest,
    hasGap,
    save: () => next && replaceFile(cursorFile, JSON.stringify({ version: 1, ...next })),
  };
}

/** The declarations come with a clone, so they cannot have any file of the user's quoted. */
function declaredLog(host: Host, relative: string): string {
  if (isSecretFile(relative.replaceAll("\\", "/")))
    throw new UserError(`${relative} holds credentials.`, `Name a log in ${SERVICES_FILE}.`);
  return ownFile(host, relative);
}
