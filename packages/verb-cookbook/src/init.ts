import fs from "node:fs";
import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { writeOwnFile } from "@bundlebox/lib-form";
import { checkBase, checkFolderName, COOKBOOK_FOLDER } from "@bundlebox/lib-scenarios";

const input = {
  persona: { type: "string", default: "user", summary: "A name for the persona" },
  base: { type: "string", default: "http://127.0.0.1:3000", summary: "The server's address" },
} as const;

const FIRST_SCENARIO = {
  id: "front-page",
  surface: "home",
  severity: "high",
  title: "The front page answers",
  rule: ["Anyone can open the front page."],
  steps: [{ do: "GET /", expect: { status: 200 } }],
};

const command: PlannedCommand<typeof input, { files: Record<string, object> }, { written: string[] }> = {
  effect: "write",
  atOnce: true,
  input,

  plan({ persona, base }, host) {
    checkFolderName(persona, "user");
    checkBase(base);
    const folder = `${COOKBOOK_FOLDER}/${persona}`;
    if (fs.lstatSync(path.join(host.root, folder), { throwIfNoEntry: false }))
      throw new UserError(`${folder} exists already.`, "Choose another name with --persona.");
    return {
      files: {
        [`${folder}/persona.json`]: { title: persona, base, headers: {}, vars: {}, actors: {}, rpm: 55 },
        [`${folder}/surfaces.json`]: [{ id: "home", title: "The front page" }],
        [`${folder}/scenarios/01-home/01-front-page.json`]: FIRST_SCENARIO,
      },
    };
  },
  renderPlan: () => "",

  apply({ files }, host) {
    for (const [file, data] of Object.entries(files)) writeOwnFile(host, file, data);
    return { written: Object.keys(files) };
  },
  render: ({ written }) => written.map((file) => `Wrote ${file}`).join("\n"),
  next: () => "cookbook run",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cookbook init": typeof command;
  }
}
