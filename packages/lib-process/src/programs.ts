import which from "which";

type Environment = Readonly<Record<string, string | undefined>>;

export function findProgram(name: string, env: Environment): string | undefined {
  return which.sync(name, { nothrow: true, path: env.PATH || env.Path || "/nonexistent" }) ?? undefined;
}

/** Runs a command line the user wrote. Merged, both streams keep their order. A failure inside a pipe counts. */
export function shellArgv(command: string, env: Environment, { merged = true } = {}): string[] {
  const line = merged ? `exec 2>&1; ${command}` : command;
  const bash = findProgram("bash", env);
  // Node's pipes are sockets, on which bash would take itself for a remote shell and read ~/.bashrc.
  if (bash) return [bash, "--norc", "-o", "pipefail", "-c", line];
  if (process.platform === "win32")
    return [env.COMSPEC ?? "cmd.exe", "/d", "/s", "/c", merged ? `${command} 2>&1` : command];
  return ["/bin/sh", "-c", line];
}
