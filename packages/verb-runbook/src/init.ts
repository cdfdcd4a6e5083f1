import fs from "node:fs";
import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";
import { decodeText, splitLines, table } from "@bundlebox/lib-text";
import { SERVICES_FILE } from "./declared.ts";

const input = {
  cmd: {
    type: "string",
    summary: "The command that starts it; by default, from a Procfile, package.json or manage.py",
  },
  port: {
    type: "integer",
    default: 3000,
    min: 1,
    max: 65_535,
    summary: "The port that it is given as $PORT",
  },
} as const;

interface Draft {
  file: string;
  services: { id: string; cmd: string; port?: number }[];
}

const describe = ({ services }: Draft): string =>
  table(services.map(({ id, port, cmd }) => [id, port ? `port ${port}` : "", cmd]));

const command: PlannedCommand<typeof input, Draft, Draft> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ cmd, port }, host) {
    if (fs.existsSync(form.ownFile(host, SERVICES_FILE)))
      throw new UserError(`${SERVICES_FILE} is already there.`, "Edit it.");
    const commands = cmd ? [["web", cmd]] : await inferCommands(host);
    if (commands.length === 0)
      throw new UserError(
        "Nothing here says how the project starts.",
        'Give the command: --cmd "node server.js".',
      );
    const services = commands.map(([id = "", line = ""]) => ({
      id,
      cmd: line,
      ...(id === "web" && { port }),
    }));
    return { file: SERVICES_FILE, services };
  },
  renderPlan: () => "",

  apply(draft, host) {
    form.writeOwnFile(host, SERVICES_FILE, { groups: {}, services: draft.services });
    return draft;
  },
  render: (draft) => `Wrote ${draft.file}.\n\n${describe(draft)}`,
  next: () => "runbook up --wait",
};

async function inferCommands(host: Host): Promise<string[][]> {
  const has = (name: string): boolean => fs.existsSync(path.join(host.root, name));
  if (has("Procfile")) {
    return splitLines(decodeText(fs.readFileSync(form.ownFile(host, "Procfile"))))
      .map((line) => /^([A-Za-z\d][\w-]*):\s*(\S.*)$/.exec(line.trim())?.slice(1) ?? [])
      .filter(([id]) => id && id !== "release");
  }
  if (has("manage.py")) return [["web", "python manage.py runserver $PORT"]];
  if (!has("package.json")) return [];
  const manifest = form.record(form.string(), form.unknown());
  const { scripts } = await form.readForm(host, form.ownFile(host, "package.json"), manifest);
  const script = ["dev", "start", "serve"].find((name) => name in Object(scripts));
  return script ? [["web", `npm run ${script}`]] : [];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook init": typeof command;
  }
}
