// A signal says what an area deals with. Imports say so best, declared names next, and comments and strings never.
import type { FileInfo, ProjectView } from "@bundlebox/core";
import type { Area } from "./area.ts";

interface Clues {
  /** Packages, each with whatever lies below it. */
  imports: string;
  /** Phrases in declared names. */
  declares?: RegExp;
}

const CLUES = {
  ui: {
    imports:
      "react react-dom react-native preact vue svelte solid-js lit @angular/core tkinter PyQt5 PyQt6 PySide6 streamlit gradio fyne.io yew leptos egui iced javax.swing javafx",
  },
  service: {
    imports:
      "express fastify koa hono connect polka restify @hapi/hapi @nestjs/common @trpc/server @apollo/server next/server socket.io flask fastapi starlette aiohttp.web tornado.web sanic bottle werkzeug.wrappers http.server wsgiref django.http django.views django.urls rest_framework github.com/gin-gonic/gin github.com/labstack/echo github.com/go-chi/chi github.com/gofiber/fiber github.com/gorilla/mux axum actix_web rocket warp org.springframework.web javax.servlet jakarta.servlet Microsoft.AspNetCore sinatra",
    declares: /^serve http$/,
  },
  network: {
    imports:
      "axios got ky node-fetch undici superagent @aws-sdk requests httpx aiohttp urllib.request urllib3 http.client smtplib boto3 grpc google.golang.org/grpc github.com/go-resty reqwest ureq tonic java.net.http okhttp3 System.Net.Http faraday",
  },
  auth: {
    imports:
      "passport jsonwebtoken jose bcrypt bcryptjs argon2 next-auth @auth better-auth express-session jwt passlib authlib oauthlib itsdangerous flask_login django.contrib.auth github.com/golang-jwt golang.org/x/oauth2 golang.org/x/crypto/bcrypt org.springframework.security devise",
    declares: /\b(?:passwords?|authenticat\w+|authoriz\w+|oauth|jwt|csrf|log(?:in|out))\b/,
  },
  pii: {
    imports: "libphonenumber-js phonenumbers",
    declares:
      /\b(?:ssn|passport number|date of birth|birth ?date|phone number|email address|(?:first|last|maiden) name|(?:postal|home|billing|shipping) address|patients?|personal data|pii)\b/,
  },
  money: {
    imports:
      "stripe @stripe braintree @paypal @adyen dinero.js moneyed djmoney github.com/stripe rusty_money com.stripe Stripe",
    declares: /\b(?:invoices?|payments?|refunds?|payouts?|billing|credit card)\b/,
  },
  state: {
    imports:
      "pg mysql mysql2 sqlite sqlite3 better-sqlite3 mongodb mongoose redis ioredis knex sequelize typeorm drizzle-orm kysely @prisma/client prisma sqlalchemy sqlmodel psycopg psycopg2 asyncpg pymongo pymysql MySQLdb peewee django.db database/sql gorm.io go.mongodb.org github.com/redis github.com/jackc/pgx sqlx diesel rusqlite sea_orm java.sql jakarta.persistence javax.persistence Microsoft.EntityFrameworkCore active_record",
  },
  boundary: {
    imports:
      "child_process execa cross-spawn tinyexec vm multer busboy formidable tar adm-zip subprocess pickle marshal ctypes cffi tarfile zipfile xml.etree xml.sax lxml os/exec archive/tar archive/zip encoding/gob std::process::Command libc java.io.ObjectInputStream open3",
  },
  i18n: {
    imports:
      "i18next react-i18next react-intl next-intl vue-i18n @formatjs @lingui gettext flask_babel babel.support django.utils.translation golang.org/x/text/message github.com/nicksnyder/go-i18n fluent rust_i18n java.util.ResourceBundle i18n",
  },
} satisfies Record<string, Clues>;

export type SignalName = keyof typeof CLUES;
export type Level = "A" | "B" | "C";

export interface Sighting {
  path: string;
  line: number;
  what: string;
}

export interface Signal {
  name: SignalName;
  /** One for each file that shows it, imports first. */
  evidence: Sighting[];
}

const NAMES = Object.keys(CLUES) as SignalName[];
const BY_PACKAGE = new Map(
  NAMES.flatMap((name) => CLUES[name].imports.split(" ").map((each) => [each, name] as const)),
);
/** One name may be chance. */
const LEAST_DECLARATIONS = 2;
const MARKUP = /\.(?:[jt]sx|vue|svelte|astro)$/;
const TEMPLATE = /(?:^|\/)(?:templates|views)\/.*\.(?:html|erb|ejs|hbs|jinja2?|twig|cshtml)$/;

/** What a platform offers with no telling import: the query finds its use, in files that hold the word. */
const BUILT_IN: [language: RegExp, word: string, signal: SignalName][] = [
  [/script|tsx/, "fetch", "network"],
  [/script|tsx/, "createServer", "service"],
  [/^go$/, "ResponseWriter", "service"],
  [/^go$/, "NewRequestWithContext", "network"],
  [/^go$/, "NewRequest", "network"],
];

export async function signalsOf(project: ProjectView, { files, code }: Area): Promise<Signal[]> {
  const strong: [SignalName, Sighting][] = [];
  const weak: [SignalName, Sighting][] = [];
  for (const { path } of code) {
    const { imports = [], declarations = [] } = project.outline(path) ?? {};
    for (const { source, line, members } of imports) {
      const module = source.replace(/^node:/, "");
      for (const name of new Set(
        [module, ...members.map((member) => `${module}.${member.name}`)].flatMap(spelledOut),
      )) {
        const signal = signalOfImport(name);
        if (signal)
          strong.push([signal, { path, line, what: `imports ${source.includes("{") ? name : source}` }]);
      }
    }
    for (const { name, nameLine: line } of declarations) {
      const words = name.replaceAll(/(?<=[a-z\d])(?=[A-Z])|[_\W]+/g, " ").toLowerCase();
      for (const signal of NAMES)
        if ((CLUES[signal] as Clues).declares?.test(words))
          weak.push([signal, { path, line, what: `declares ${name}` }]);
    }
  }
  strong.push(...(await builtInUses(project, code)));
  for (const { path, role } of files) {
    if (
      role === "source"
        ? MARKUP.test(path)
        : role !== "test" && TEMPLATE.test(path) && !/(?:^|\/)(?:examples?|docs?)\//.test(path)
    )
      strong.push(["ui", { path, line: 1, what: "is a component or a template" }]);
  }

  return NAMES.flatMap((name) => {
    const [sure, named] = [strong, weak].map((all) =>
      all.flatMap(([signal, sighting]) => (signal === name ? sighting : [])),
    ) as [Sighting[], Sighting[]];
    if (sure.length === 0 && named.length < LEAST_DECLARATIONS) return [];
    const byFile = new Map<string, Sighting>();
    for (const sighting of [...sure, ...named])
      if (!byFile.has(sighting.path)) byFile.set(sighting.path, sighting);
    return { name, evidence: [...byFile.values()] };
  });
}

/** Rust's `a::{b, c}` imports `a::b` and `a::c`. */
function spelledOut(source: string): string[] {
  const [, start, list] = /^([^{]*)\{([^]*)\}$/.exec(source) ?? [];
  return list === undefined ? [source] : list.split(",").map((item) => `${start}${item.trim()}`);
}

function signalOfImport(name: string): SignalName | undefined {
  const parent = name.replace(/(?:[./]|::)[^./:]*$/, "");
  return BY_PACKAGE.get(name) ?? (parent === name ? undefined : signalOfImport(parent));
}

async function builtInUses(project: ProjectView, code: FileInfo[]): Promise<[SignalName, Sighting][]> {
  const uses: [SignalName, Sighting][] = [];
  const holders = project.filesNaming(BUILT_IN.map(([, word]) => word));
  for (const [language, word, signal] of BUILT_IN) {
    const mayHold = new Set(holders.get(word));
    for (const file of code.filter((each) => mayHold.has(each.path) && language.test(each.language ?? ""))) {
      const source = await project.read(file.path);
      const [match] = source?.text.includes(word) ? await source.query(useOf(word, file)) : [];
      if (match?.use)
        uses.push([signal, { path: file.path, line: match.use.line, what: `uses ${match.use.text}` }]);
    }
  }
  return uses;
}

function useOf(word: string, { language }: FileInfo): string {
  if (language === "go") return `([(qualified_type) (selector_expression)] @use (#eq? @use "http.${word}"))`;
  const spelling = word === "fetch" ? "^(window.|globalThis.)?fetch$" : `^(https?|http2).${word}$`;
  return `(call_expression function: (_) @use (#match? @use "${spelling}"))`;
}

/** How much harm a fault there can do. It orders the plan, and no level lowers a standard. */
export function levelOf(signals: Signal[]): Level {
  const has = (...names: SignalName[]): boolean => signals.some(({ name }) => names.includes(name));
  return has("money", "state", "boundary") ? "A" : has("auth", "pii", "service") ? "B" : "C";
}

export function describeSignal({ evidence }: Signal): string {
  const [{ path, line, what }] = evidence as [Sighting];
  return `${path}:${line} ${what}${evidence.length > 1 ? ` (and ${evidence.length - 1} more)` : ""}`;
}
