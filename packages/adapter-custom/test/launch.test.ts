import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import launcher from "../src/launch.ts";

const AWKWARD = `/a b/$(echo no); "it's"`;

it.for([
  "printf %s {prompt_file}",
  'printf "%s" "{prompt_file}"',
  "printf %s {prompt_file} | cat",
  'printf %s "<{prompt_file}>" | tr -d "<>"',
  "printf %s '{prompt_file}' 2>&1",
  'A=1 printf %s "{prompt_file}"',
  `sh -c 'printf %s "$0"' {prompt_file}`,
])("passes a path to `%s` as text", (template) => {
  const { argv, env } = launcher.launch({
    config: { lanes: { custom_command: template } },
    promptFile: AWKWARD,
    cwd: "",
    model: "",
  });
  expect(
    execFileSync(argv[0], argv.slice(1), { env: { PATH: process.env.PATH, ...env }, encoding: "utf8" }),
  ).toBe(AWKWARD);
});

it("expands a variable between two apostrophes in double quotes", () => {
  const config = { lanes: { custom_command: `printf %s "it's $WHO's turn"` } };
  const { argv } = launcher.launch({ config, promptFile: "", cwd: "", model: "" });
  const env = { PATH: process.env.PATH, WHO: "nobody" };
  expect(execFileSync(argv[0], argv.slice(1), { env, encoding: "utf8" })).toBe("it's nobody's turn");
});
