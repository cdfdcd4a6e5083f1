import { type PlannedCommand, UserError } from "@bundlebox/core";
import { checkId, writeOwnFile } from "@bundlebox/lib-form";
import { levelsFrom, listProfiles, profileFile } from "./profile.ts";

const input = {
  id: { type: "string", positional: true, required: true, summary: "The profile's name" },
  path: { type: "string", default: "/", summary: "The path to request" },
  method: { type: "string", default: "GET", summary: "The method" },
} as const;

interface Written {
  id: string;
  file: string;
}

const command: PlannedCommand<typeof input, Written & { method: string; path: string }, Written> = {
  effect: "write",
  atOnce: true,
  input,

  plan({ id, path, method }, host) {
    checkId(id);
    if (listProfiles(host).includes(id))
      throw new UserError(`${profileFile(id)} is already there.`, "Edit it.");
    return { id, file: profileFile(id), method: method.toUpperCase(), path };
  },
  renderPlan: () => "",

  apply({ id, file, method, path }, host) {
    writeOwnFile(host, file, {
      id,
      request: { method, path, headers: {} },
      levels: levelsFrom(undefined, {}),
    });
    return { id, file };
  },
  render: ({ file }) => `Wrote ${file}.`,
  next: ({ id }) => `simulate run ${id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "simulate init": typeof command;
  }
}
