import { fileURLToPath } from "node:url";
import { createCaller } from "./commands.ts";
import { resolveConfig } from "./config/resolve.ts";
import { digestOf, openConsentStore } from "./consent.ts";
import type { ConsentItem, Environment, Host, Logger, Notice } from "./contract/host.ts";
import { lazyLedger } from "./ledger/open.ts";
import { findPlaces, makeStateFolder } from "./places.ts";
import { discoverPlugins } from "./plugins/discover.ts";
import { createHooks } from "./plugins/hooks.ts";
import { createRegistry } from "./plugins/registry.ts";

export interface BundleboxOptions {
  cwd?: string;
  /** Plugin folders, or package names to resolve from `cwd`. */
  plugins?: readonly string[];
  /** The folder of a package whose dependencies are plugins. */
  distribution?: string | URL;
  /** The binary's name in messages. Defaults to `bb`. */
  bin?: string;
  env?: Environment;
  signal?: AbortSignal;
  /** Receives warnings and progress. */
  onNotice?: (notice: Notice) => void;
  stdin?: () => AsyncIterable<Uint8Array>;
  /** Writes pino's JSON lines to standard error. */
  debug?: boolean;
  /** Set, as by `BB_UNATTENDED=1`, when no person typed the command: `exec` then needs consent on record, and `spend` is refused. */
  unattended?: boolean;
  /** How long to wait for another process's write to the ledger. Defaults to 15 seconds. */
  ledgerWaitMs?: number;
  /** Reads manifests only and leaves every config key at its default, as help and completion do. */
  skipConfig?: boolean;
}

export interface Bundlebox extends Host {
  /** Closes the ledger. */
  close(): void;
}

export async function createBundlebox(options: BundleboxOptions = {}): Promise<Bundlebox> {
  const { bin = "bb", env = process.env, onNotice: notify = () => {} } = options;
  const unattended = options.unattended === true || env.BB_UNATTENDED === "1";
  const places = findPlaces(options.cwd ?? process.cwd(), env);
  const consent = openConsentStore(places);
  const distribution =
    options.distribution instanceof URL ? fileURLToPath(options.distribution) : options.distribution;
  const { plugins, problems, projectPlugins } = discoverPlugins({
    bin,
    distribution,
    extra: options.plugins ?? [],
    places,
    consent,
  });
  const registry = createRegistry(plugins, problems);
  const { config, projectFile, needingConsent } = await resolveConfig(
    plugins,
    options.skipConfig ? undefined : { places, env },
  );
  const ledger = lazyLedger(
    places.mainRoot,
    (text) => notify({ type: "warning", text }),
    options.ledgerWaitMs,
  );

  const configItems = (): ConsentItem[] =>
    Object.entries(needingConsent).map(([name, value]) => {
      const detail = JSON.stringify(value);
      const digest = digestOf(`${name}=${detail}`);
      return { kind: "config", name, detail, digest, granted: consent.has(digest) };
    });

  const host: Bundlebox = {
    bin,
    distribution,
    cwd: places.cwd,
    root: places.root,
    mainRoot: places.mainRoot,
    env,
    unattended,
    config,
    configFile: projectFile,
    ledger,
    hooks: createHooks(() => host),
    log: await createLogger(options.debug),
    signal: options.signal ?? new AbortController().signal,
    plugins,
    problems,
    consent: {
      items: () => [...projectPlugins, ...configItems()],
      has: consent.has,
      grant: (items) => items.forEach(({ digest }) => consent.add(digest)),
      revoke: consent.clear,
    },
    notify,
    stdin: options.stdin,
    stateFolder: (...segments) => makeStateFolder(places.mainRoot, segments),
    outFolder: (...segments) => makeStateFolder(places.root, segments, "out"),
    list: registry.list as Host["list"],
    load: registry.load as Host["load"],
    ...createCaller(() => host, { unattended }),
    close: ledger.close,
  };
  return host;
}

/** pino is imported only when it will print, since every command pays for start-up. */
async function createLogger(debug = false): Promise<Logger> {
  if (!debug) return { debug() {} };
  const { default: pino } = await import("pino");
  const logger = pino({ level: "debug", base: null }, process.stderr);
  return { debug: (details, message) => logger.debug(details, message) };
}
