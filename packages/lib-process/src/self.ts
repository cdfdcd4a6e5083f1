// How another process calls bundlebox. Paths are absolute, since an agent's or a lane's PATH is not the user's.
import fs from "node:fs";
import path from "node:path";

/** The part of the host that is needed. Hooks load this package, so it does not import core. */
interface Host {
  bin: string;
  distribution: string | undefined;
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
}

/** Forward slashes and double quotes mean the same to sh, Git Bash, PowerShell and cmd. */
export function commandLine(argv: string[], platform = process.platform): string {
  const words = argv.map((word) => (platform === "win32" ? word.replaceAll("\\", "/") : word));
  return words
    .map((word) => (/^[\w+:./-]+$/.test(word) ? word : `"${word.replaceAll(/["$`\\]/g, "\\$&")}"`))
    .join(" ");
}

/** The plugins that a second host must be given. It finds the user's and the project's by itself. */
export function ownPlugins({
  plugins,
}: {
  plugins: readonly { source: string; folder: string }[];
}): string[] {
  return plugins.filter(({ source }) => source === "distribution").map(({ folder }) => folder);
}

/** The distribution's real folder, and the script that is its binary. */
export function ownBinary({ distribution, bin }: Host): { folder: string; script: string } {
  const folder = distribution && fs.realpathSync(distribution);
  const manifest: { bin?: Record<string, string> } = folder
    ? JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"))
    : {};
  const entry = manifest.bin?.[bin];
  if (folder && entry) return { folder, script: path.join(folder, entry) };
  throw Object.assign(new Error(`No package has the binary "${bin}" for an agent to run.`), {
    fix: 'Name it under "bin" in the package.json of your distribution.',
  });
}

/**
 * One of our own commands as a lane's check. Its exit 2, a missing prerequisite, becomes the shell's "cannot start",
 * so that it stops the run before any spending and never reads as red on the base.
 */
export function ownCheck(host: Host, words: string[]): string {
  const line = `${ownCommand(host)} ${commandLine(words)}`;
  return process.platform === "win32" ? line : `${line} || exit $(($? == 2 ? 127 : 1))`;
}

/** How such a check begins on this machine. */
export function ownCommand(host: Host): string {
  const line = commandLine([process.execPath, ownBinary(host).script]);
  // A lane is not given BB_HOME, which holds the user's consents.
  const home = process.platform !== "win32" && host.env.BB_HOME;
  return home ? `BB_HOME=${commandLine([path.resolve(host.cwd, home)])} ${line}` : line;
}
