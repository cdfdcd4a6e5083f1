import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Host, type PlannedCommand, type SkillEntry, UserError } from "@bundlebox/core";
import { git, gitBytes, gitList } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count, table } from "@bundlebox/lib-text";
import { pluginIn } from "./install.ts";

/** Says where a copy came from, and that it may be replaced. */
const SOURCE_FILE = "SOURCE.json";
const MOST = { files: 500, bytes: 20 * 2 ** 20 };

const input = {
  folder: { type: "string", positional: true, default: ".", summary: "The plugin's folder" },
} as const;

type Copy = NonNullable<SkillEntry["from"]> & { name: string; into: string };

const command: PlannedCommand<typeof input, { skills: Copy[] }, { skills: Copy[] }> = {
  effect: "write",
  input,

  plan({ folder }, host) {
    const plugin = pluginIn(path.resolve(host.cwd, folder));
    const skills = Object.entries(plugin.manifest.skills ?? {}).flatMap(([name, { entry = "", from }]) => {
      if (!from) return [];
      const refuse = (why: string, fix: string): UserError => new UserError(`The skill ${name} ${why}.`, fix);
      if (
        typeof from.git !== "string" ||
        typeof from.path !== "string" ||
        !/^[\da-f]{40}$/i.test(from.commit)
      )
        throw refuse(
          "is not pinned",
          'Give "from" a git URL, a full commit id and a path: a branch or tag can move.',
        );
      const into = path.dirname(path.resolve(plugin.folder, entry));
      if (!into.startsWith(plugin.folder + path.sep) || path.basename(entry) !== "SKILL.md")
        throw refuse("has no folder of its own", `Make its entry ./skills/${name}/SKILL.md.`);
      if (fs.existsSync(into) && !fs.existsSync(path.join(into, SOURCE_FILE)))
        throw refuse(`would replace ${into}, which is not a copy`, "Move that away.");
      return { name, into, git: from.git, commit: from.commit, path: from.path };
    });
    return { skills };
  },
  renderPlan: ({ skills }) =>
    table(skills.map((each) => [each.name, maskSecrets(each.git), each.commit.slice(0, 12), each.path])) ||
    'No skill in the manifest has a "from".',
  nextAfterPlan: ({ skills }) => (skills.length > 0 ? "plugins skills … --apply" : undefined),

  async apply(plan, host) {
    for (const skill of plan.skills) {
      const files = await fetchSkill(host, skill);
      const { name: _name, into, ...source } = skill;
      files.set(SOURCE_FILE, {
        bytes: Buffer.from(`${maskSecrets(JSON.stringify(source, null, 2))}\n`),
        mode: 0o644,
      });
      fs.rmSync(into, { recursive: true, force: true });
      for (const [file, { bytes, mode }] of files) {
        fs.mkdirSync(path.dirname(path.join(into, file)), { recursive: true });
        fs.writeFileSync(path.join(into, file), bytes, { mode });
      }
    }
    return plan;
  },
  render: ({ skills }) => `Copied ${count(skills.length, "skill")}.`,
};

/** The skill's folder, with the repository's licence unless it has its own. Links and submodules are left out. */
async function fetchSkill({ env }: Host, skill: Copy): Promise<Map<string, { bytes: Buffer; mode: number }>> {
  const repo = { root: fs.mkdtempSync(path.join(os.tmpdir(), "bb-skill-")), env };
  try {
    await git(repo, ["init", "--quiet", "--bare"]);
    await git(repo, ["fetch", "--quiet", "--depth=1", "--", skill.git, skill.commit]);
    const prefix = path.posix.join("/", skill.path, "/").slice(1);
    const entries = (await gitList(repo, ["ls-tree", "-r", "-l", "-z", skill.commit])).flatMap((line) => {
      const [, mode, id = "", size, file = ""] = /^100(\d+) blob (\w+) +(\d+)\t(.*)/s.exec(line) ?? [];
      return mode && !/(?:^|[/\\])(?:\.\.|\.git)[/\\]/i.test(file)
        ? { mode: Number.parseInt(mode, 8), id, size: Number(size), file }
        : [];
    });
    const own = entries
      .filter(({ file }) => file.startsWith(prefix))
      .map((each) => ({ ...each, file: each.file.slice(prefix.length) }));
    if (!own.some(({ file }) => file === "SKILL.md"))
      throw new UserError(
        `The skill ${skill.name} has no ${prefix}SKILL.md at that commit.`,
        "Correct its path.",
      );
    if (own.length > MOST.files || own.reduce((sum, { size }) => sum + size, 0) > MOST.bytes)
      throw new UserError(
        `The skill ${skill.name} is over ${MOST.files} files or ${MOST.bytes / 2 ** 20} MiB.`,
        "Name a smaller folder.",
      );
    const licences = entries.filter(({ file }) => /^(?:licen[cs]e|notice)[^/]*$/i.test(file));
    const files = new Map<string, { bytes: Buffer; mode: number }>();
    for (const { file, id, mode } of [...licences, ...own])
      files.set(file, { bytes: await gitBytes(repo, ["cat-file", "blob", id]), mode });
    return files;
  } finally {
    fs.rmSync(repo.root, { recursive: true, force: true });
  }
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins skills": typeof command;
  }
}
