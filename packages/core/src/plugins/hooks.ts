import type { Diagnosis, Hooks } from "../contract/hooks.ts";
import type { Host, Plugin, TapEntry } from "../contract/host.ts";
import { isUserError, messageOf, UserError } from "../errors.ts";
import { JUDGING_HOOKS } from "./manifest.ts";
import { importEntry } from "./registry.ts";

interface LoadedTap {
  plugin: string;
  call(...values: unknown[]): Promise<unknown>;
}

/** Loads the taps of a hook, in their declared order. Throws if a judging hook would run short of one. */
export async function loadTaps(hook: string, host: Host): Promise<LoadedTap[]> {
  const judging = JUDGING_HOOKS.includes(hook);
  const absent = judging && host.problems.find((problem) => problem.stopsLanes);
  if (absent) {
    throw new UserError(
      `Lanes cannot run without the plugin ${absent.plugin}: ${absent.message}`,
      absent.fix,
    );
  }

  const loaded: LoadedTap[] = [];
  for (const { plugin, tap } of inDeclaredOrder(hook, host.plugins)) {
    try {
      const tapFunction = await importEntry(plugin, tap.entry);
      if (typeof tapFunction !== "function") {
        throw new UserError(
          `The plugin ${plugin.name} must export a function for "${hook}".`,
          "Repair or remove it.",
        );
      }
      loaded.push({
        plugin: plugin.name,
        call: stamped(plugin, hook, (values) => tapFunction(...values, host)),
      });
    } catch (error) {
      if (judging) throw error;
      host.notify({ type: "warning", text: messageOf(error) });
    }
  }
  return loaded;
}

export function createHooks(host: () => Host): Hooks {
  const prepare = (name: string): Promise<[typeof import("tapable"), LoadedTap[]]> =>
    Promise.all([import("tapable").then((loaded) => loaded.default), loadTaps(name, host())]);

  const hooks = {
    async waterfall(name: string, value: unknown, request: unknown) {
      const [tapable, taps] = await prepare(name);
      const hook = new tapable.AsyncSeriesWaterfallHook<[unknown, unknown]>(["value", "request"]);
      for (const tap of taps) hook.tapPromise(tap.plugin, tap.call);
      return hook.promise(value, request);
    },
    async first(name: string, request: unknown) {
      const [tapable, taps] = await prepare(name);
      const hook = new tapable.AsyncSeriesBailHook<[unknown], unknown>(["request"]);
      for (const tap of taps) hook.tapPromise(tap.plugin, tap.call);
      return hook.promise(request);
    },
    async collect(name: string, request: unknown) {
      const [tapable, taps] = await prepare(name);
      const hook = new tapable.AsyncSeriesHook<[]>();
      const collected: unknown[] = [];
      for (const tap of taps) {
        hook.tapPromise(tap.plugin, async () => {
          const items = await listFrom(tap, name, request).catch((error: unknown) => {
            // A tap that fails is itself something to diagnose, and no reason to lose the rest.
            if (name !== "doctor" || !isUserError(error)) throw error;
            return [
              {
                name: tap.plugin,
                state: "problem",
                detail: error.message,
                fix: error.fix,
              } satisfies Diagnosis,
            ];
          });
          for (const item of items) collected.push(item);
        });
      }
      await hook.promise();
      return collected;
    },
  };
  return hooks as Hooks;
}

async function listFrom(tap: LoadedTap, hook: string, request: unknown): Promise<unknown[]> {
  const items = await tap.call(request);
  if (Array.isArray(items)) return items;
  throw new UserError(`The plugin ${tap.plugin} returned no list for "${hook}".`, "Repair or remove it.");
}

/** Puts the plugin's name on an error that would otherwise look like ours. */
function stamped(plugin: Plugin, hook: string, call: (values: unknown[]) => unknown): LoadedTap["call"] {
  return async (...values) => {
    try {
      return await call(values);
    } catch (cause) {
      if (isUserError(cause) || (cause as Error | undefined)?.name === "AbortError") throw cause;
      const message = `The plugin ${plugin.name} failed in "${hook}": ${messageOf(cause)}`;
      throw new UserError(message, "Run again with --debug for the stack trace.", { cause });
    }
  };
}

/** tapable ignores `after`, so the order is settled here. Ties keep the order of discovery. */
export function inDeclaredOrder(
  hook: string,
  plugins: readonly Plugin[],
): { plugin: Plugin; tap: TapEntry }[] {
  const waiting = plugins.flatMap((plugin) => {
    const tap = plugin.manifest.taps?.[hook];
    return tap ? [{ plugin, tap }] : [];
  });
  const ordered: typeof waiting = [];
  while (waiting.length > 0) {
    const ready = waiting.findIndex(({ plugin, tap }) =>
      waiting.every(
        (other) => !tap.after?.includes(other.plugin.name) && !other.tap.before?.includes(plugin.name),
      ),
    );
    if (ready < 0) {
      const names = waiting.map(({ plugin }) => plugin.name).join(", ");
      throw new UserError(
        `The "${hook}" taps of ${names} each ask to follow another.`,
        'Drop one "before" or "after".',
      );
    }
    ordered.push(...waiting.splice(ready, 1));
  }
  return ordered;
}
