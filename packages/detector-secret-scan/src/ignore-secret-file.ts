import type { Fixer } from "@bundlebox/core";
import { tryGit } from "@bundlebox/lib-git";
import { isSecretFile } from "@bundlebox/lib-secrets";

const IGNORE_FILE = ".gitignore";

export default {
  async propose({ path }, project) {
    if (!isSecretFile(path)) return undefined;
    if (/[\r\n]/.test(path)) return { declined: "its name cannot be written in .gitignore" };
    if ((await tryGit(project, ["check-ignore", "--no-index", "--quiet", "--", `./${path}`])).ok)
      return {
        declined:
          'the file is ignored but still tracked: revoke the credential, and untrack it with "git rm --cached"',
      };
    const text = (await project.read(IGNORE_FILE))?.text ?? "";
    const pattern = `/${path.replaceAll(/[\\*?[\]]| $/g, String.raw`\$&`)}`;
    const rule = (
      await tryGit(project, ["check-ignore", "--no-index", "--verbose", "--", `./${path}`])
    ).stdout.toString();
    if (rule.includes(":!") || text.split(/\r?\n/).includes(pattern))
      return { declined: "git would not obey such a line in .gitignore" };
    // Other findings may add lines at the same place, so each brings the line end that it needs.
    const line = text === "" || text.endsWith("\n") ? `${pattern}\n` : `\n${pattern}`;
    return { path: IGNORE_FILE, edits: [{ start: text.length, end: text.length, text: line }] };
  },
} satisfies Fixer;
