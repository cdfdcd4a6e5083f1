// .bundlebox/simulate/<id>.json
import { type Host, suggest, UserError } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";

const FOLDER = ".bundlebox/simulate";
export const MOST = { concurrency: 1024, levels: 20, seconds: 600, rate: 1_000_000 };
const DEFAULT_LEVELS = [1, 8, 32];
const DEFAULT_SECONDS = 3;

export interface Level {
  concurrency: number;
  seconds: number;
  /** Requests a second. Without it, each connection sends as soon as it has its answer. */
  rate?: number;
}

export interface Request {
  method: string;
  path: string;
  headers: Record<string, string>;
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown;
}

const profile = form.fields({
  id: form.optional(form.string()),
  title: form.optional(form.string()),
  request: form.fields({
    method: form.withDefault(form.filled, "GET"),
    path: form.filled,
    headers: form.withDefault(form.textMap, {}),
    body: form.optional(form.unknown()),
  }),
  levels: form.optional(
    form
      .array(
        form.fields({
          concurrency: form.int().check(form.gte(1), form.lte(MOST.concurrency)),
          seconds: form.withDefault(
            form.number().check(form.gte(0.1), form.lte(MOST.seconds)),
            DEFAULT_SECONDS,
          ),
          rate: form.optional(form.number().check(form.gte(0.1), form.lte(MOST.rate))),
        }),
      )
      .check(form.minLength(1), form.maxLength(MOST.levels)),
  ),
});

export const profileFile = (id: string): string => `${FOLDER}/${id}.json`;
export const listProfiles = (host: Host): string[] => form.listOwnFiles(host, FOLDER);

export async function readProfile(host: Host, id: string): Promise<{ request: Request; levels?: Level[] }> {
  const ids = listProfiles(host);
  if (!ids.includes(id)) {
    const fix =
      ids.length > 0 ? suggest(id, ids) : `Give --path, or make one with "${host.bin} simulate init".`;
    throw new UserError(`There is no profile "${id}" in ${FOLDER}.`, fix);
  }
  return form.readForm(host, form.ownFile(host, profileFile(id)), profile, { verbatim: ["body"] });
}

/** The flags win over the profile. */
export function levelsFrom(
  declared: Level[] | undefined,
  flags: { levels?: string[]; seconds?: number; rate?: number },
): Level[] {
  const fault = flags.levels?.find((text) => !/^[1-9]\d*$/.test(text) || Number(text) > MOST.concurrency);
  if (fault !== undefined || flags.levels?.length === 0)
    throw new UserError(
      `--levels holds "${fault ?? ""}".`,
      `Give whole numbers of connections from 1 to ${MOST.concurrency}, such as 1,8,32.`,
    );
  const counts = flags.levels?.map(Number) ?? (declared ? undefined : DEFAULT_LEVELS);
  const chosen: Level[] =
    counts?.map((concurrency) => ({ concurrency, seconds: DEFAULT_SECONDS })) ?? declared ?? [];
  const levels = chosen.map(({ concurrency, seconds, rate }) => ({
    concurrency,
    seconds: flags.seconds ?? seconds,
    rate: flags.rate ?? rate,
  }));
  if (levels.length > MOST.levels || levels.reduce((sum, { seconds }) => sum + seconds, 0) > MOST.seconds)
    throw new UserError(
      `A run has at most ${MOST.levels} levels, and ${MOST.seconds} seconds in all.`,
      "Give fewer or shorter levels.",
    );
  return levels;
}
