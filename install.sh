#!/bin/sh
# Installs bundlebox from a tarball (a path or a URL) or a git URL, and notes the source for "bb update".
# Usage: sh install.sh SOURCE [PREFIX]     PREFIX is npm's global one by default.
set -eu

fail() {
  printf 'install.sh: %s\n' "$*" >&2
  exit 2
}

[ $# -eq 1 ] || [ $# -eq 2 ] || fail "usage: sh install.sh TARBALL|GIT_URL [PREFIX]"
for tool in node npm git; do command -v "$tool" >/dev/null || fail "$tool was not found. bundlebox needs Node 20.19+ and git."; done
source=$1
[ ! -e "$source" ] || source=$(node -p 'path.resolve(process.argv[1])' -- "$source")
prefix=$(node -p 'path.resolve(process.argv[1])' -- "${2:-$(npm prefix --global)}")
modules=$(npm root --global --prefix "$prefix")
{ mkdir -p "$modules" 2>/dev/null && [ -w "$modules" ]; } ||
  fail "$prefix is not writable. Give a folder of your own as the second argument, such as ~/.local."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tarball=$scratch/bundlebox.tgz

case $source in
*.tgz | *.tar.gz)
  kind=tarball
  case $source in
  https://* | http://*) curl --fail --silent --show-error --location --output "$tarball" "$source" ;;
  *) cp -- "$source" "$tarball" ;;
  esac || fail "$source could not be read."
  revision=$(node -p 'require("node:crypto").createHash("sha256").update(fs.readFileSync(process.argv[1])).digest("hex")' "$tarball")
  ;;
*)
  kind=git
  source=${source#git+}
  git clone --quiet --depth 1 --no-local -- "$source" "$scratch/clone" || fail "$source is neither a tarball nor a git repository."
  revision=$(git -C "$scratch/clone" rev-parse HEAD)
  (cd "$scratch/clone" && npm pack --silent --pack-destination .. >/dev/null) || fail "it did not build."
  mv "$scratch"/*.tgz "$scratch/packed" && mv "$scratch/packed" "$tarball"
  ;;
esac

tar -tzf "$tarball" package/bin/bb.js >/dev/null 2>&1 || fail "$source is not bundlebox."
# The tarball holds all that it needs, so no registry is asked for anything.
npm install --global --prefix "$prefix" --offline --ignore-scripts --no-audit --no-fund --no-update-notifier "$tarball" >&2
node -e 'const [file, kind, source, revision, prefix] = process.argv.slice(1);
  fs.writeFileSync(file, JSON.stringify({ kind, source, revision, prefix }), { mode: source.includes("@") ? 0o600 : 0o644 });' \
  "$modules/bundlebox/installed-from.json" "$kind" "$source" "$revision" "$prefix"
printf 'Installed in %s. Try: bb selftest\n' "$prefix"
command -v bb >/dev/null || printf 'First add %s/bin to your PATH.\n' "$prefix"
