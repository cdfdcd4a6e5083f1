/** The name that a module gives something, and the one it takes here. "" stands for a missing one. */
export type MemberRow = [name: string, alias: string];

/** The kind is a query's capture, such as `class` or `import.star`. A declaration's one member is its owner. */
export type OutlineRow = [
  kind: string,
  name: string,
  startLine: number,
  endLine: number,
  nameLine: number,
  members?: MemberRow[],
];

export interface Member {
  /** `default` for a default import, and `*` for the module itself. */
  name: string;
  alias?: string;
}

const FORMS = ["namespace", "star", "dynamic", "module"] as const;

export interface Import {
  source: string;
  line: number;
  /**
   * A `named` import uses its members and no more, and one for side effects has none. `namespace`, `star` and
   * `dynamic` ones may use anything. `module` is Rust's `mod name;`, which uses nothing.
   */
  form: "named" | (typeof FORMS)[number];
  members: Member[];
  isReexport: boolean;
}

export interface Declaration {
  name: string;
  kind: string;
  /** Decorators and annotations are part of the range. */
  startLine: number;
  endLine: number;
  nameLine: number;
  /** The type of a method that is written beside it, as in Go and C++. */
  owner?: string;
}

export interface Outline {
  declarations: Declaration[];
  imports: Import[];
}

export function isImport(kind: string): boolean {
  return kind.startsWith("import");
}

export function parseOutline(json: string): Outline {
  const outline: Outline = { declarations: [], imports: [] };
  for (const [kind, name, startLine, endLine, nameLine, members = []] of JSON.parse(json) as OutlineRow[]) {
    if (kind === "import.binding") continue;
    if (isImport(kind)) {
      const takesTheRest = members.some(([member]) => member.startsWith("..."));
      outline.imports.push({
        source: sourceOf(kind, name),
        line: startLine,
        form: FORMS.find((form) => kind.includes(form)) ?? (takesTheRest ? "namespace" : "named"),
        members: takesTheRest ? [] : members.flatMap(membersOf),
        isReexport: kind.endsWith(".reexport"),
      });
    } else {
      const owner = members[0]?.[0].replace(/<[^]*/, "");
      outline.declarations.push({ name, kind, startLine, endLine, nameLine, ...(owner && { owner }) });
    }
  }
  return outline;
}

function membersOf([name, alias]: MemberRow): Member | Member[] {
  if (!name.startsWith("{")) return alias ? { name: name || "default", alias } : { name };
  const items = name.replaceAll(/\/\/.*|\/\*[^]*?\*\/|[{}"']/g, " ").split(",");
  return items.flatMap((item) => {
    const [, listed, renamed = ""] = /^(?:type\s+(?!as\s))?(\S+)(?:\s+as\s+(\S+))?$/.exec(item.trim()) ?? [];
    return listed ? membersOf([listed, renamed]) : [];
  });
}

/** Spells out what only the statement around a name says. */
function sourceOf(kind: string, name: string): string {
  if (kind.endsWith(".relative") && !name.startsWith(".")) return `./${name}`;
  return kind.endsWith(".group") ? `${name}\\` : name;
}
