// What is left of a log line once the parts that differ each time are taken out.

export const LEVELS = ["error", "warn", "info"] as const;
export type Level = (typeof LEVELS)[number];

/** Stands for a number, a time, an address or an id. */
const VARIES = "#";
const DAY_OR_MONTH = /(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),?|Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)/;
const UUID = /[\dA-Fa-f]{8}(?:-[\dA-Fa-f]{4}){3}-[\dA-Fa-f]{12}/;
const WORD_WITH_DIGIT = /[A-Za-z_]*(?:_-)?\d\w*/;
const VALUE = `(?:${DAY_OR_MONTH.source}[ /]+){0,2}(?:${UUID.source}|${WORD_WITH_DIGIT.source})`;
/** One pass over a line is much quicker than one for each kind. */
const RUN_OF_VALUES = new RegExp(`(?:\\B-)?\\b${VALUE}(?:[-+.:,/ ]+${VALUE})*`, "g");
const REQUEST = /\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) +"?(\/[^\s"?]*)([^\s"]*)(?: HTTP\/[\d.]+)?/;
/** A number with a unit after it is a time or a size. */
const STATUS = /(?<![\w.])[1-5]\d\d(?![\w.]| ?(?:ms|bytes)\b)/;

const LEVEL_WORD =
  /\b(?:(FATAL|PANIC|CRIT(?:ICAL)?|SEVERE|EMERG|ERR(?:OR)?)|(WARN(?:ING)?)|INFO|NOTICE|DEBUG|TRACE)\b/;
const LEVEL_LABEL =
  /(?:^|[[<]|\blevel="?|[#\]]:? )(?:(fatal|panic|crit(?:ical)?|emerg|error)|(warn(?:ing)?)|info|notice|debug)\b/i;
const THROWN = /(?:Error|Exception)(?::| \[|$)|^Traceback |\bpanicked at\b/;

export interface Template {
  text: string;
  /** Set where the line says it in a form that the text has lost. */
  level?: Level;
  /** An HTTP status, which keeps two lines apart however alike they are. */
  status?: string;
}

export function templateOf(line: string): Template {
  const record = line.startsWith("{") ? fromJson(line) : undefined;
  const text = record?.text ?? line;
  const request = REQUEST.exec(text);
  if (!request) return { text: blanked(text), level: record?.level };

  const rest = text.slice(request.index + request[0].length);
  const status = STATUS.exec(rest)?.[0];
  const route = `${request[1]} ${blanked(request[2] ?? "")}${request[3] ? "?…" : ""}`;
  if (!status)
    return {
      text: `${blanked(text.slice(0, request.index))} ${route} ${blanked(rest)}`.trim(),
      level: record?.level,
    };
  // The client, the size and the user agent say nothing of what happened.
  return {
    text: `${route} ${status}`,
    status,
    level: status >= "500" ? "error" : status >= "400" ? "warn" : "info",
  };
}

/** The level that the line names, or else what its words suggest. */
export function levelOf(text: string): Level {
  const named = LEVEL_WORD.exec(text) ?? LEVEL_LABEL.exec(text);
  if (named) return named[1] ? "error" : named[2] ? "warn" : "info";
  return THROWN.test(text) ? "error" : /Warning:/.test(text) ? "warn" : "info";
}

function blanked(text: string): string {
  return text
    .replace(RUN_OF_VALUES, VARIES)
    .replace(/\s{2,}|\t/g, " ")
    .trim();
}

/** The fields that pino, bunyan, winston, zap, slog and structlog use for the message. */
function fromJson(line: string): Template | undefined {
  let record: Record<string, Record<string, unknown> | undefined>;
  try {
    record = JSON.parse(line) as typeof record;
  } catch {
    return undefined;
  }
  const error = record.err ?? record.error;
  const parts: unknown[] = [
    record.req?.method ?? record.method,
    record.req?.url ?? record.url ?? record.path,
    record.res?.statusCode ?? record.statusCode ?? record.status,
    record.msg ?? record.message ?? record.event,
    error?.message ?? error,
  ];
  const text = [
    ...new Set(parts.filter((part) => typeof part === "string" || typeof part === "number")),
  ].join(" ");
  const named: unknown = record.level ?? record.severity ?? record.levelname;
  if (typeof named === "string") return { text: text || line, level: levelOf(named.toUpperCase()) };
  if (typeof named !== "number") return { text: text || line };
  return { text: text || line, level: named >= 50 ? "error" : named >= 40 ? "warn" : "info" };
}
