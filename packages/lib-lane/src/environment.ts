import type { Environment, Host, LaneJob } from "@bundlebox/core";
import { TAG_VARIABLE } from "@bundlebox/lib-process";

/** What tools need to run and to reach package registries. No model's key is here: each adapter names its own. */
const ALLOWED = `
  PATH HOME USER LOGNAME SHELL LANG LANGUAGE LC_* TZ TERM TMPDIR XDG_* SSH_AUTH_SOCK BB_UNATTENDED
  SYSTEMROOT WINDIR COMSPEC PATHEXT SYSTEMDRIVE TEMP TMP USERPROFILE HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA PROGRAMDATA
  PROGRAMFILES NUMBER_OF_PROCESSORS PROCESSOR_ARCHITECTURE
  HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  GIT_SSL_CAINFO GIT_CONFIG_GLOBAL GIT_CONFIG_NOSYSTEM GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL
  NPM_CONFIG_REGISTRY NPM_CONFIG_CACHE NPM_CONFIG_USERCONFIG NPM_CONFIG_OFFLINE NPM_CONFIG_CAFILE PNPM_HOME COREPACK_HOME
  COREPACK_NPM_REGISTRY NVM_DIR VOLTA_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR
  PIP_INDEX_URL PIP_EXTRA_INDEX_URL PIP_FIND_LINKS PIP_NO_INDEX PIP_CERT PIP_CACHE_DIR PIP_CONFIG_FILE PIP_TRUSTED_HOST
  UV_CACHE_DIR UV_DEFAULT_INDEX UV_INDEX_URL UV_OFFLINE UV_NATIVE_TLS UV_PYTHON_INSTALL_DIR PYENV_ROOT PYENV_VERSION
  CARGO_HOME CARGO_NET_OFFLINE CARGO_HTTP_CAINFO RUSTUP_HOME RUSTUP_TOOLCHAIN
  GOPATH GOROOT GOPROXY GOFLAGS GOCACHE GOMODCACHE GOTOOLCHAIN GOPRIVATE GOSUMDB GONOSUMDB JAVA_HOME GRADLE_USER_HOME
  CC CXX PKG_CONFIG_PATH LD_LIBRARY_PATH`
  .trim()
  .split(/\s+/);

/** The variables whose names match. Case is ignored, as on Windows, and a name may end in `*`. */
export function pickVariables(env: Environment, names: readonly string[]): Record<string, string> {
  const patterns = names.map((name) => name.toUpperCase());
  const isWanted = (name: string): boolean =>
    patterns.some((pattern) =>
      pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern,
    );
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value !== undefined && isWanted(name.toUpperCase()) ? [[name, value]] : [],
    ),
  );
}

/** What every process that works for the user may have. */
export function baseEnvironment({ env, config }: Host): Record<string, string> {
  return pickVariables(env, [...ALLOWED, ...config.lanes.pass_env]);
}

export function laneEnvironment(
  host: Host,
  { lane, runId, tag }: Pick<LaneJob, "lane" | "runId" | "tag">,
  port: number,
): Record<string, string> {
  return {
    ...baseEnvironment(host),
    PORT: String(port),
    // Its install script would rewrite the git config that the lane shares with the user's checkout.
    HUSKY: "0",
    BB_LANE: lane.id,
    BB_RUN: runId,
    [TAG_VARIABLE]: tag,
  };
}
