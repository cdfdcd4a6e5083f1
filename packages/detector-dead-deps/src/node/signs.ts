import type { FileInfo } from "@bundlebox/core";
import { escapeRegExp } from "@bundlebox/lib-detect";
import { isProse, type Sign, wordPattern } from "../search.ts";

const ROLE_WORDS =
  "plugins?|presets?|config|loader|reporter|formatter|transformer?|resolver|environment|runner|adapter|theme|addon|parser|processor|provider|driver|transport|strategy|launcher|service|framework|builder|maker|publisher|changelog";
/** `eslint-plugin-x`, `@babel/preset-x`, `x-loader` and `postcss-x` are all configured as `x`. */
const AFFIXED = [
  new RegExp(`(?:^|[/-])(?:${ROLE_WORDS})-(.+)$`),
  new RegExp(`([^/]+)-(?:${ROLE_WORDS})$`),
  new RegExp(`^(@[^/]+)/(?:[\\w-]+-)?(?:${ROLE_WORDS})(?:-|$)`),
  /^(?:postcss|remark|rehype|retext|stylelint|markdownlint|textlint-rule|posthtml|imagemin|gulp|jest|mocha|cz|pino|passport|serverless|nodemailer|jstransformer|@tailwindcss|@semantic-release|@stryker-mutator|@commitlint|@wdio|@size-limit|@secretlint)[-/](.+)$/,
];
const CONFIG = /(?:^|\/)\.[^/]+(?:\/|$)|conf(?:ig)?[^/]*(?:\/[^/]+)?$|rc\.\w+$|(?:^|\/)(?:gulp|grunt)file/i;
const DATA = /\.(?:json[c5]?|ya?ml|toml|csv|tsv|xml|html?|[ls]?[ace]ss|vue|svelte|astro|mdx)$/;

const isConfig = ({ path, role }: FileInfo): boolean =>
  !isProse(path) &&
  (role === "script" ||
    CONFIG.test(path) ||
    /(?:^|\/)package\.json$|^[^/]+\.(?:json|ya?ml|toml)$/.test(path));
const isPlainText = ({ path, language }: FileInfo): boolean =>
  !language && !isProse(path) && !DATA.test(path);

/** The ways in which a project can use an npm package, among the files that `counts`. */
export function signsOf(name: string, commands: string[], counts: (file: FileInfo) => boolean): Sign[] {
  // A path may be joined from its parts.
  const escaped = escapeRegExp(name).replace("/", String.raw`(?:/|["'],\s*["'])`);
  const specifier = new RegExp(
    String.raw`(?:["'\`!~]|node_modules/|npm:|url\(|@jsxImportSource\s+|@(?:vi|je)\w+-environment\s+|--[\w-]+[= ]|-r )${escaped}(?=["'\`/?!)\\]|:\w|@\d|\s*(?:\*/|$))`,
    "m",
  );
  const imported = new RegExp(String.raw`(?:from|import|require)[\s(]*["']${escaped}["'/]`);
  const named = new RegExp(String.raw`(?<![\w-]|@[\w.-]+/)${escaped}(?![\w-])`);
  const sign = (word: string, patternFor: Sign["patternFor"]): Sign => ({
    word,
    patternFor: (file) => (counts(file) ? patternFor(file) : undefined),
  });

  const signs = [
    sign(name, (file) => {
      if (isProse(file.path))
        return file.path.endsWith(".md") && !/readme\.md$/i.test(file.path) ? imported : undefined;
      const isCode = file.language !== undefined;
      return !isCode && (isConfig(file) || isPlainText(file) || /\.ya?ml$/.test(file.path))
        ? named
        : specifier;
    }),
    // A config in JavaScript may give it as a key.
    sign(name, (file) =>
      file.language && isConfig(file) ? new RegExp(String.raw`(?<![\w.-])${escaped}\s*:`) : undefined,
    ),
  ];
  for (const command of commands) {
    const word = wordPattern(command);
    const run = new RegExp(
      String.raw`(?:["'\`](?=[\w.-]+(?:["'\`]| [-.$]| [^"'\`\n]{0,80}/))|\b(?:exec\w*|spawn\w*|\$)\(?["'\`]|\.bin/|\b(?:npx|pnpm|yarn|bunx|exec|run) +(?:-\S+ +)*|^\$ )${escapeRegExp(command)}(?![\w-])`,
      "m",
    );
    signs.push(sign(command, (file) => (isConfig(file) || isPlainText(file) ? word : run)));
  }
  for (const short of new Set(AFFIXED.flatMap((affixed) => affixed.exec(name)?.[1] ?? []))) {
    // Keys spell it in camel case.
    const pattern = new RegExp(
      String.raw`(?<![a-z\d])${escapeRegExp(short).replaceAll("-", "-?")}(?![a-z\d])`,
      "i",
    );
    const quoted = new RegExp(
      String.raw`["'\`](?:plugin:)?${escapeRegExp(short)}["'\`/]|-environment\s+${escapeRegExp(short)}`,
    );
    signs.push(sign(short, (file) => (isConfig(file) ? pattern : file.language ? quoted : undefined)));
  }
  // A name that is put together at run time, from a start such as "@scope/" or "engine-".
  for (const { index } of name.matchAll(/[-/]/g)) {
    const start = name.slice(0, index + 1);
    const computed = new RegExp(
      String.raw`(?:["'\`]|node_modules/)${escapeRegExp(start)}(?:\$\{|\*|["'] *\+)`,
    );
    signs.push(sign(start, ({ language, role }) => (language && role !== "test" ? computed : undefined)));
  }
  return signs;
}
