import which from "which";

type Environment = Readonly<Record<string, string | undefined>>;

export function findProgram(name: string, env: Environment): string | undefined {
  return which.sync(name, { nothrow: true, path: env.PATH || env.Path || "/nonexistent" }) ?? undefined;
}

/** Runs a command line the user wrote. Both streams keep their order, and a failure inside a pipe counts. */
export function shellArgv(command: string, env: Environment): string[] {
  const bash = findProgram("bash", env);
  // Node's pipes are sockets, on which bash would take itself for a remote shell and read ~/.bashrc.
  if (bash) return [bash, "--norc", "-o", "pipefail", "-c", `exec 2>&1; ${command}`];
  if (process.platform === "win32") return [env.COMSPEC ?? "cmd.exe", "/d", "/s", "/c", `${command} 2>&1`];
  return ["/bin/sh", "-c", `exec 2>&1; ${command}`];
}
