// What an approval of one gate covers.
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { scriptsRunBy } from "../harness.ts";
import type { ApprovedGate } from "./approvals.ts";
import { placeInside } from "./file.ts";
import type { Gate } from "./parse.ts";
import { digestOf } from "./tree.ts";

/** Adding to a test file is the work itself. */
const TEST_FILE = /\.(?:test|spec)\.\w+$|(?:^|\/)test_[^/]+\.py$/;

export function folderOf({ root }: Host, { attributes: { CWD } }: Gate): string | undefined {
  return placeInside(root, path.resolve(root, CWD?.text.replaceAll("\\", "/") ?? ""));
}

export function definitionOf(host: Host, gate: Gate): string {
  const { CHECK, EXPECT } = gate.attributes;
  return digestOf([gate.id, gate.title, CHECK?.text, EXPECT?.text, folderOf(host, gate)]);
}

export async function bind(host: Host, gate: Gate): Promise<ApprovedGate> {
  const { id, title, attributes } = gate;
  const cwd = folderOf(host, gate);
  if (cwd === undefined)
    throw new UserError(`The CWD of ${id} is outside the repository.`, "Give a folder relative to its root.");
  const command = attributes.CHECK?.text ?? "";
  const read = (file: string): string | undefined => {
    const inside = placeInside(host.root, path.join(host.root, file));
    return inside && readCheckoutFile(host.root, inside);
  };
  const { files, packageScripts } = await scriptsRunBy(
    { command, cwd },
    { read: async (paths) => paths.map(read) },
  );
  const makefile = /(?:^|[\s;&|(])make(?:\s|$)/.test(command) ? [path.posix.join(cwd, "Makefile")] : [];

  const scripts: Record<string, string> = {};
  for (const file of [...files, ...makefile].filter((each) => !TEST_FILE.test(each))) {
    const text = read(file);
    if (text !== undefined) scripts[file] = digestOf(text);
  }
  if (Object.keys(packageScripts).length > 0)
    scripts[`${path.posix.join(cwd, "package.json")} (scripts)`] = digestOf(packageScripts);
  return { id, title, digest: definitionOf(host, gate), scripts };
}

/** Why the approval no longer covers the gate. A script that did not exist then is part of the work. */
export async function lapseOf(host: Host, gate: Gate, approved: ApprovedGate): Promise<string | undefined> {
  if (definitionOf(host, gate) !== approved.digest) return "the gate was edited after it was approved";
  const { scripts } = await bind(host, gate);
  const edited = Object.keys(approved.scripts).find((file) => scripts[file] !== approved.scripts[file]);
  return edited && `${edited} was edited after the gate was approved`;
}
