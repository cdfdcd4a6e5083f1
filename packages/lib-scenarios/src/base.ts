// The address that a persona's requests go to.
import { UserError } from "@bundlebox/core";
import { httpUrl } from "@bundlebox/lib-net";

/** Why this cannot be the address of a server, if it cannot. */
export function faultOfBase(base: string): string | undefined {
  const url = /^https?:\/\//i.test(base) && httpUrl(base);
  if (!url) return "is not an http:// or https:// address";
  const { username, password, search, hash } = url;
  if (username || password) return "holds a credential, which belongs in the persona's headers";
  return search || hash ? "has a query or a fragment" : undefined;
}

/** For one that was typed after --base. */
export function checkBase(base: string): void {
  const fault = faultOfBase(base);
  if (fault) throw new UserError(`--base ${fault}.`, "Write it like http://127.0.0.1:3000.");
}

/** Without a closing slash, so that a path can follow. */
export function asBase(address: string | URL): string {
  return new URL(address).href.replace(/\/+$/, "");
}
