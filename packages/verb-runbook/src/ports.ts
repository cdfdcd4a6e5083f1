import type { Host } from "@bundlebox/core";
import { httpUrl } from "@bundlebox/lib-net";
import type { Service } from "./declared.ts";
import type { Started } from "./started.ts";

/**
 * Gives each service the port that it will use. With `asked`, or in a lane, the main service moves to that port and
 * the others to free ones, so that no copy collides with another or is mistaken for it.
 */
export async function placeServices(
  { env }: Host,
  services: Service[],
  { chosen, running, asked }: { chosen: Service[]; running: Started[]; asked: number | undefined },
): Promise<Service[]> {
  const mainPort = asked ?? (env.BB_LANE ? Number(env.PORT) || undefined : undefined);
  // What a service depends on is declared before it, so the last one that speaks HTTP is the one that users call.
  const main = chosen.findLast(({ health }) => health) ?? chosen.findLast(({ port }) => port);
  const placed: Service[] = [];
  for (const service of services) {
    let port = running.find(({ id }) => id === service.id)?.port;
    if (!port && service.port && mainPort) {
      const isFree = service === main && running.every((other) => other.port !== mainPort);
      port = isFree ? mainPort : await (await import("get-port")).default({ exclude: [mainPort] });
    }
    port ??= service.port;
    placed.push({ ...service, port, health: healthOn(service, port) });
  }
  return placed;
}

function healthOn({ health, port: declared }: Service, port: number | undefined): string | undefined {
  if (!health) return undefined;
  // The name, since a server may listen on either loopback address.
  const url = httpUrl(health) ?? new URL(`http://localhost:${declared}${health}`);
  if (Number(url.port || 80) === declared) url.port = String(port);
  return url.href;
}
