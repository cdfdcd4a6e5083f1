import type { Config, Launch, Launcher } from "@bundlebox/core";
import { parse } from "shell-quote";

const PLACEHOLDER = /\{(prompt_file|cwd|model)\}/g;
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:\\.|[^"\\])*"|\\./g;

/** The template's words, or undefined when only a shell can run it. */
function plainWords({ lanes }: Config): string[] | undefined {
  // An apostrophe inside double quotes opens no quotation.
  const expandable = lanes.custom_command.replaceAll(QUOTED_OR_ESCAPED, (piece) =>
    piece.startsWith("'") ? "" : piece,
  );
  if (/[$`~]|^\s*\w+=/.test(expandable)) return undefined;
  const words = parse(lanes.custom_command, (name) => `$${name}`);
  return words.every((word) => typeof word === "string") ? words : undefined;
}

/** The shell gets the values as variables, so that no path is ever read as code. */
function scriptOf(template: string): string {
  const pieces = new RegExp(`${QUOTED_OR_ESCAPED.source}|${PLACEHOLDER.source}`, "g");
  return template.replaceAll(pieces, (piece) =>
    piece.replaceAll(PLACEHOLDER, (_, name: string) => {
      const variable = `\${BB_${name.toUpperCase()}}`;
      if (piece.startsWith('"')) return variable;
      return piece.startsWith("'") ? `'"${variable}"'` : `"${variable}"`;
    }),
  );
}

export default {
  explicit: true,
  installHint: 'Set lanes.custom_command to any headless agent, for example "my-agent --file {prompt_file}".',

  executable: (config) =>
    config.lanes.custom_command.trim() === "" ? undefined : (plainWords(config)?.[0] ?? "sh"),

  launch({ config, promptFile, cwd, model }): Launch {
    const values: Record<string, string> = { prompt_file: promptFile, cwd, model };
    const billing = "whatever the command itself uses; it gets an API key only through lanes.pass_env";
    const words = plainWords(config);
    if (words) {
      return {
        argv: words.map((word) => word.replaceAll(PLACEHOLDER, (_, name: string) => values[name] ?? "")),
        env: {},
        inherit: [],
        billing,
      };
    }
    return {
      argv: ["sh", "-c", scriptOf(config.lanes.custom_command)],
      env: { BB_PROMPT_FILE: promptFile, BB_CWD: cwd, BB_MODEL: model },
      inherit: [],
      billing,
    };
  },
} satisfies Launcher;
