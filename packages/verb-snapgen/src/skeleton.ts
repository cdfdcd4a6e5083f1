import { resolve } from "node:path";
import { type Command, UserError } from "@bundlebox/core";
import { type Declaration, estimateTokens } from "@bundlebox/kernel";
import { resolvePaths } from "@bundlebox/lib-brief";
import { declarationsIn, openIndex, readMaskedLines } from "@bundlebox/lib-index";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count, listSome, number, table } from "@bundlebox/lib-text";

const LONGEST_SIGNATURE = 200;
const MOST_SIGNATURE_LINES = 12;

const input = {
  file: { type: "string", positional: true, required: true, summary: "A source file" },
} as const;

interface Skeleton {
  path: string;
  /** The repository's files that it imports, then the names that lead outside. */
  imports: string[];
  external: string[];
  declarations: {
    name: string;
    kind: string;
    startLine: number;
    endLine: number;
    depth: number;
    signature: string;
  }[];
  /** Estimates, for the signatures and for the whole file. */
  tokens: number;
  fileTokens: number;
  hasSyntaxErrors: boolean;
}

const command: Command<typeof input, Skeleton> = {
  effect: "read",
  input,

  async run({ file: given }, host) {
    const index = await openIndex(host);
    const [path = ""] = resolvePaths(host, index, [given]);
    const file = index.file(path);
    if (!file || resolve(host.root, path) !== resolve(host.cwd, given))
      throw new UserError(`${given} is a folder.`, `Name one file, such as ${path}.`);
    if (!file.language)
      throw new UserError(
        `${given} is in no language that is parsed.`,
        `"${host.bin} arc stat" lists those found here.`,
      );

    const lines = (await readMaskedLines(index, [path])).get(path) ?? [];
    const imports = (await index.imports()).importsOf(path);
    const declarations = declarationsIn(file).map((declaration) => {
      const { name, kind, startLine, endLine, owners } = declaration;
      return {
        name,
        kind,
        startLine,
        endLine,
        depth: owners.length,
        signature: signatureOf(declaration, lines),
      };
    });
    const external = imports.flatMap(({ files, source }) =>
      files.length > 0 ? [] : source.replace(/::[^]*/, ""),
    );
    return {
      path,
      imports: [...new Set(imports.flatMap(({ files }) => files))].filter((other) => other !== path),
      external: [...new Set(external)].filter((name) => !/[\s{]/.test(name)).map((name) => maskSecrets(name)),
      declarations,
      tokens: estimateTokens(declarations.map(({ signature }) => signature).join("\n")),
      fileTokens: file.tokens,
      hasSyntaxErrors: file.hasSyntaxErrors,
    };
  },

  render({ path, imports, external, declarations, tokens, fileTokens, hasSyntaxErrors }, view) {
    const rows = declarations.map(({ startLine, endLine, depth, signature }) => [
      view.dim(startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`),
      "  ".repeat(depth) + signature,
    ]);
    const size = `${count(rows.length, "declaration")}, about ${number(tokens)} of its ${count(fileTokens, "token")}`;
    return [
      `${view.bold(path)}  ${view.dim(size)}`,
      hasSyntaxErrors && view.warn("It was parsed only in part, so declarations may be missing."),
      imports.length > 0 && `Imports: ${listSome(imports, 12)}`,
      external.length > 0 && `From outside: ${listSome(external, 12)}`,
      rows.length > 0 && `\n${table(rows)}`,
    ]
      .filter(Boolean)
      .join("\n");
  },
  next: () => "snapgen callers <symbol>",
};

/** From the line of the name to the one that closes its parameters. */
function signatureOf({ kind, nameLine, endLine }: Declaration, lines: string[]): string {
  const last = kind === "variable" ? nameLine : Math.min(endLine, nameLine + MOST_SIGNATURE_LINES);
  let signature = "";
  for (const line of lines.slice(nameLine - 1, last)) {
    signature += ` ${line.trim()}`;
    if (signature.split("(").length <= signature.split(")").length || signature.endsWith("{")) break;
  }
  return clip(signature.trim().replaceAll(/(?<=\() |,? (?=\))| ?\{$/g, ""), LONGEST_SIGNATURE);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen skeleton": typeof command;
  }
}
