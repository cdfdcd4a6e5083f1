import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { BILLING, ROUNDING, TASK } from "../support/billing.ts";
import { claudeSession } from "../support/hooks.ts";

const HELD = /^deny: .*already in this conversation/;
const ANSWERED = /^deny: bundlebox answered this search/;
const SHIPPING = "src/shipping.js";
const SEARCH = 'grep -rn "function roundInvoiceTotal" src';

function session(files = {}) {
  const repo = bbRepo({ ...BILLING, ...files });
  return { repo, ...claudeSession(repo) };
}

describe("the map", () => {
  it.for([
    TASK,
    "roundInvoiceTotal 在发票总额以半分结尾时少算一分钱",
    "roundInvoiceTotal verliert einen Cent bei der Rechnung",
  ])("names the place for: %s", (task) => {
    expect(session().prompt(task)).toMatch(
      /^bundlebox map: [^]*\n- src\/billing\.js: [\d-]+ roundInvoiceTotal/,
    );
  });

  it("is withheld from chat, commands, tasks about something else, and a context that has it", () => {
    const { prompt, send } = session();
    const others = [
      "yes, go on",
      "/review roundInvoiceTotal in billing",
      "Write a poem about the sea and its tides",
    ];
    expect(others.map(prompt)).toEqual([undefined, undefined, undefined]);
    const map = prompt(TASK);
    expect([map, prompt(TASK)]).toEqual([expect.any(String), undefined]);
    send("PreCompact");
    expect(send("SessionStart", { source: "compact" }).additionalContext).toBe(map);
  });
});

describe("a read", () => {
  it("is answered when it repeats, in any spelling, and runs when the agent insists", () => {
    const { read, shell } = session();
    expect([read(SHIPPING), read(SHIPPING), read(SHIPPING), read(SHIPPING)]).toEqual([
      "ran",
      expect.stringMatching(HELD),
      "ran",
      "ran",
    ]);
    expect(shell("cd src && nl -ba shipping.js | sed -n '1,240p'")).toMatch(HELD);
    expect(shell(`sed -n 2,240p ${SHIPPING}`)).toBe("ran");
  });

  it("passes after a compaction, after a change, and for a sub-agent", () => {
    const { repo, read, write, send } = session();
    read(SHIPPING);
    expect(claudeSession(repo, { agent_id: "child" }).read(SHIPPING)).toBe("ran");
    send("PreCompact");
    expect(read(SHIPPING)).toBe("ran");
    repo.write({ [SHIPPING]: BILLING[SHIPPING].replace("* 2;", "* 3;") });
    expect(read(SHIPPING)).toBe("ran");
    write("src/new.js", BILLING[SHIPPING]);
    expect([read("src/new.js"), read(SHIPPING)]).toEqual(["ran", expect.stringMatching(HELD)]);
  });

  it("passes when the first never arrived, was cut short, or is long past", () => {
    const { repo, read, before, after } = session();
    const input = { file_path: `${repo.root}/${SHIPPING}` };
    before("Read", input);
    after("Read", input, { file: { content: BILLING[SHIPPING].slice(0, 2000) } });
    expect(read(SHIPPING)).toBe("ran");
    after("Bash", { command: "make" }, { stdout: "x".repeat(130_000) });
    expect(read(SHIPPING)).toBe("ran");
  });

  it("passes when it is too small to be worth a turn, and when an edit may need it", () => {
    const { read, shell } = session();
    expect([read("src/checkout.js"), read("src/checkout.js")]).toEqual(["ran", "ran"]);
    expect([shell(`cat ${SHIPPING}`), read(SHIPPING)]).toEqual(["ran", "ran"]);
  });

  it("of a whole mapped file gets the regions with secrets masked, and then any range passes", () => {
    const secret = '  const password = "Zk8q2Lm9xWv4Tr7p";';
    const { prompt, read } = session({
      "src/billing.js": BILLING["src/billing.js"].replace(ROUNDING, `${secret}\n${ROUNDING}`),
    });
    prompt(TASK);
    const answer = read("src/billing.js");
    expect(answer).toMatch(/^deny: .*likeliest for the task[^]*303\t {2}return Math\.floor/);
    expect(answer).not.toContain("Zk8q2Lm9");
    expect([read("src/billing.js", 300, 5), read("src/billing.js")]).toEqual(["ran", "ran"]);
  });

  it("of a region that a brief has quoted is answered", async () => {
    const { repo, prompt, shell } = session();
    const { brief, regions } = await repo.json("pinpoint", "Fix the parcel steps", "--files", SHIPPING);
    expect(prompt(brief)).toBeUndefined();
    const [longest] = regions.toSorted((a, b) => b.endLine - b.startLine - (a.endLine - a.startLine));
    expect(shell(`sed -n '${longest.startLine},${longest.endLine}p' ${longest.path}`)).toMatch(HELD);
  });

  it("of a large file that the map had no room for asks first, unless the user has asked not to be", () => {
    const { repo, prompt, read } = session({ "src/old.js": `// A total.\n${BILLING[SHIPPING].repeat(8)}` });
    expect(prompt(TASK)).not.toContain("src/old.js:");
    expect([read("src/old.js"), read("src/old.js")]).toEqual([
      expect.stringMatching(/^ask: .*no room/),
      "ran",
    ]);
    const unattended = claudeSession(repo, { session_id: "s2", permission_mode: "bypassPermissions" });
    unattended.prompt(TASK);
    expect(unattended.read("src/old.js")).toBe("ran");
  });
});

describe("a search", () => {
  it("for a declaration is answered with its code, and runs when the agent insists", () => {
    const { send, shell } = session();
    send("SessionStart");
    const answer = shell(SEARCH);
    expect(answer).toMatch(ANSWERED);
    expect(answer).toContain(`src/billing.js:301-303 roundInvoiceTotal`);
    expect(answer).toContain(`302\t${ROUNDING}`);
    expect(shell(SEARCH)).toBe("ran");
  });

  it("passes for call sites, another folder, another kind of file, an unknown name, or a filter", () => {
    const { send, before } = session({ "docs/a.md": "" });
    send("SessionStart");
    const pattern = "function roundInvoiceTotal";
    const searches = [
      { pattern: "roundInvoiceTotal" },
      { pattern, path: "docs" },
      { pattern, glob: "*.py" },
      { pattern: "class roundInvoiceTotal" },
      { pattern: "function.*roundInvoiceTotal" },
      { pattern: `${pattern}|function missing` },
    ];
    expect(searches.map((input) => before("Grep", input)).filter(Boolean)).toEqual([]);
    expect(before("Bash", { command: `git log -p | grep "${pattern}"` })).toBeUndefined();
    expect(before("Grep", { pattern, glob: "*.{js,ts}", path: "src" }).permissionDecision).toBe("deny");
  });

  const TWIN = "function roundInvoiceTotal() {}\n";
  it.for([
    ["the agent's edit", ({ write }) => write("src/twin.js", TWIN)],
    [
      "a tool of another server",
      ({ after }) => after("mcp__fs__write_file", {}, [{ type: "text", text: "Done" }]),
    ],
    ["the agent's command", ({ shell }) => shell("cp src/billing.js src/twin.js")],
    [
      "the user's edit between prompts",
      ({ repo, prompt }) => [repo.write({ "src/twin.js": TWIN }), prompt("go on")],
    ],
    [
      "an edit that moves the code",
      ({ repo }) => repo.write({ "src/billing.js": `\n${BILLING["src/billing.js"]}` }),
    ],
  ] as const)("is not answered from an index that %s has outdated", ([, change]) => {
    const agent = session();
    agent.send("SessionStart");
    change(agent);
    expect(agent.shell(SEARCH)).toBe("ran");
  });

  it.for([
    ["Read(./src/**)", /^ran$/],
    ["Read(**/billing.js)", /^ran$/],
    ["Read(./.env)", ANSWERED],
  ] as const)("quotes nothing that the rule %s denies", ([rule, answer]) => {
    const { send, shell } = session({ ".claude/settings.json": { permissions: { deny: [rule] } } });
    send("SessionStart");
    expect(shell(SEARCH)).toMatch(answer);
  });

  it("is still answered after an edit elsewhere", () => {
    const { send, write, shell } = session();
    send("SessionStart");
    write("src/other.js", "function other() {}\n");
    expect([shell("git status"), shell(SEARCH)]).toEqual(["ran", expect.stringMatching(ANSWERED)]);
  });

  it("with a long result is answered when it repeats, until a file changes", () => {
    const { send, write, shell } = session();
    send("SessionStart");
    shell("grep -rn record src");
    write("src/other.js", "record;\n");
    expect([shell("grep -rn record src"), shell("grep -rn record src")]).toEqual([
      "ran",
      expect.stringMatching(/^deny: .*already ran/),
    ]);
  });

  it("is left alone once the agent keeps insisting", () => {
    const { send, before } = session();
    send("SessionStart");
    const isRefused = (name: string) => Boolean(before("Grep", { pattern: `function ${name}\\(` }));
    const names = ["auditStep1", "auditStep1", "auditStep2", "auditStep2", "auditStep3"];
    expect(names.map(isRefused)).toEqual([true, false, true, false, false]);
  });
});
