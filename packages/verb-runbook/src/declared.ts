// .bundlebox/runbook/services.json
import fs from "node:fs";
import { type Host, suggest, UserError } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";

export const SERVICES_FILE = ".bundlebox/runbook/services.json";
export const MIB = 2 ** 20;

const SIZE = /^(\d+(?:\.\d+)?)\s*(?:([KMGT])i?B?)?$/i;
const NOT_A_SIZE = 'must be a size such as "512M" or "2G"';

export interface Service {
  id: string;
  groups: string[];
  cmd: string;
  cwd: string;
  port?: number;
  /** A loopback URL, or a path on its port. */
  health?: string;
  /** In bytes. */
  memory?: number;
  /** The seconds that it may take to answer. */
  boot: number;
  env: Record<string, string>;
  /** A file that it writes itself, read beside its output. */
  log?: string;
}

const names = form.union([form.string(), form.array(form.string())], "must be a name or a list of names");

const service = form.fields({
  id: form.identifier,
  group: form.withDefault(names, []),
  cmd: form.filled,
  cwd: form.withDefault(form.string(), "."),
  port: form.optional(form.int().check(form.gte(1), form.lte(65_535))),
  health: form.optional(
    form
      .string()
      .check(form.refine(isHealthAddress, 'must be a path such as "/health", or a URL on loopback')),
  ),
  memory: form.optional(
    form.pipe(
      form.union(
        [form.number().check(form.gte(0)), form.string().check(form.regex(SIZE, NOT_A_SIZE))],
        NOT_A_SIZE,
      ),
      form.transform(bytesOf),
    ),
  ),
  boot: form.withDefault(form.number().check(form.gt(0), form.lte(3600)), 60),
  env: form.withDefault(form.textMap, {}),
  log: form.optional(form.filled),
});

const file = form
  .fields({
    // A list names a group's members; text only describes a group that services put themselves in.
    groups: form.withDefault(form.record(form.string(), names), {}),
    services: form.array(service).check(form.maxLength(100)),
  })
  .check(
    form.superRefine(({ groups, services }, context) => {
      const refuse = (path: (string | number)[], message: string): void =>
        context.addIssue({ code: "custom", path, message });
      const ids = services.map(({ id }) => id);
      for (const [index, { id, port, health }] of services.entries()) {
        if (ids.findIndex((other) => other.toLowerCase() === id.toLowerCase()) < index)
          refuse(["services", index, "id"], "is the id of an earlier service");
        if (health?.startsWith("/") && !port)
          refuse(["services", index, "health"], 'is a path, so it needs a "port"');
      }
      for (const [name, members] of Object.entries(groups)) {
        const stranger = Array.isArray(members) ? members.find((id) => !ids.includes(id)) : undefined;
        if (stranger)
          refuse(["groups", name], `names "${stranger}", which is no service. ${suggest(stranger, ids)}`);
      }
    }),
  );

/** In the file's order, which is the order of starting. Undefined when there is no file. */
export async function readServices(host: Host): Promise<Service[] | undefined> {
  const source = form.ownFile(host, SERVICES_FILE);
  if (!fs.existsSync(source)) return undefined;
  const { groups, services } = await form.readForm(host, source, file);
  return services.map(({ group, ...rest }) => {
    const listing = Object.keys(groups).filter(
      (name) => Array.isArray(groups[name]) && groups[name].includes(rest.id),
    );
    const port = rest.port ?? (Number(httpUrl(rest.health ?? "")?.port) || undefined);
    return { ...rest, port, groups: [...new Set([group, listing].flat())] };
  });
}

export async function requireServices(host: Host): Promise<Service[]> {
  const services = await readServices(host);
  if (services?.length) return services;
  throw new UserError(
    `No services are declared in ${SERVICES_FILE}.`,
    services ? 'Add one with an "id" and a "cmd".' : `Run "${host.bin} runbook init".`,
  );
}

/** Those with one of these ids or in one of these groups. No name, or "all", is all of them. */
export function choose<Each extends { id: string; groups: string[] }>(
  all: Each[],
  wanted: string[] = [],
): Each[] {
  const namesOf = ({ id, groups }: Each): string[] => [id, ...groups, "all"];
  const known = [...new Set([...all.flatMap(namesOf), "all"])];
  const stranger = wanted.find((name) => !known.includes(name));
  if (stranger) throw new UserError(`There is no service or group "${stranger}".`, suggest(stranger, known));
  return all.filter((each) => wanted.length === 0 || namesOf(each).some((name) => wanted.includes(name)));
}

/** The values of its variables that are named like credentials. */
export function secretsOf(declared: Service | undefined): string[] {
  return Object.entries(declared?.env ?? {}).flatMap(([name, value]) =>
    /secret|token|pass|key/i.test(name) && value.length >= 8 ? value : [],
  );
}

function isHealthAddress(text: string): boolean {
  const url = httpUrl(text);
  return url ? isLoopback(url) : text === "" || text.startsWith("/");
}

/** A bare number is mebibytes. */
function bytesOf(size: string | number): number {
  const [, amount, unit = "M"] = SIZE.exec(String(size)) ?? [];
  return Math.round(Number(amount ?? size) * 1024 ** ("KMGT".indexOf(unit.toUpperCase()) + 1));
}
