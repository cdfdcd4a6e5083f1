import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSecretFile, maskDiff, maskSecrets } from "../src/index.ts";

// Made up, and put together at run time so that no scanner finds them here.
const GITHUB = `ghp_${"a1B2".repeat(9)}`;
const KEY_BODY = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
const KEY = ["-----BEGIN PRIVATE", `KEY-----\n${KEY_BODY}\n${KEY_BODY}\n-----END PRIVATE`, "KEY-----"].join(
  " ",
);

describe("masking", () => {
  it.for([
    [`token: ${GITHUB}`, GITHUB],
    [`key = "AKIA${"Q7".repeat(8)}"`, "Q7Q7"],
    ["postgres://app:madeup-pw-123@db/app", "madeup-pw-123"],
    ["redis://:madeup-pw-123@cache:6379", "madeup-pw-123"],
    ["echo DB_PASSWORD=MADEUP123; seq 9000", "MADEUP123"],
    ['{ "apiKey": "f00dfeed1234" }', "f00dfeed1234"],
    ["Authorization: Bearer abcdef0123456789abcdef", "abcdef0123"],
    ["  password: hunter2pass9", "hunter2"],
    ["spring.datasource.password=Sup3rS3cret99\r\n", "Sup3r"],
    ["API_KEY = abc123def456ghi", "abc123"],
    ['const password = "correct-horse-battery";', "horse"],
    [`x = "shpat_${"9f2K".repeat(8)}"`, "9f2K"],
    [`aws_secret_access_key ${"= "}${"9f2K".repeat(10)}`, "9f2K"],
    ...[
      "DB_PASS=X",
      '"DB_PASS": "X"',
      "Authorization: Basic X",
      "Cookie: session=X; a=b",
      "psql --password X",
      "mysql -u a -pX db",
      '["--api-key", "X"]',
    ].map((text) => [text.replace("X", "MADEUP132"), "MADEUP"]),
    [KEY, KEY_BODY],
    [JSON.stringify({ private_key: KEY }), KEY_BODY],
  ])("hides the credential in case %#", ([text, secret]) => {
    expect(maskSecrets(text)).not.toContain(secret);
    expect(maskSecrets(text)).toContain("[masked]");
  });

  it.for([
    "const token = lexer.next();",
    "connect(password=password, token=self.token)",
    "token = sha256_digest",
    "--password prompts for one; SECOND_PASS=optimise",
    '{ password: "current-password" }',
    "DB_PASSWORD=$DB_PASSWORD",
    "SECRET_KEY=os.environ.get(name)",
    'password = "${PASSWORD_1}"',
    "postgres://user:password@localhost/db",
    "https://example.com:8080/a@b",
    "-----BEGIN PRIVATE KEY-----",
  ])("leaves %s alone", (text) => {
    expect(maskSecrets(text)).toBe(text);
  });

  it("keeps every line in its place, and masks nothing twice", () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom("\n", "\r\n", ` ${GITHUB} `, KEY, "API_KEY=", "://a:", "@h"),
    );
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(text, (sample) => {
        const masked = maskSecrets(sample);
        expect(masked.split("\n")).toHaveLength(sample.split("\n").length);
        expect(masked).not.toContain(GITHUB);
        expect(masked).not.toContain(KEY_BODY);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.for([
    ["glpat-", 20],
    ["dckr_pat_", 27],
    ["aws_secret_access_key ".concat("= "), 40],
  ] as const)("hides a token after %s, whatever its characters", ([prefix, length]) => {
    const alphabet = fc.constantFrom(..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    const bodies = fc.sample(fc.string({ unit: alphabet, minLength: length, maxLength: length }), {
      seed: 1,
      numRuns: 300,
      unbiased: true,
    });
    expect(bodies.filter((body) => maskSecrets(prefix + body).includes(body))).toEqual([]);
  });

  it("knows the files that hold credentials, at any depth", () => {
    const paths = [
      ".env",
      "api/.env",
      ".env.production",
      "deploy/prod.env",
      "certs/server.key",
      ".env.example",
      "src/env.ts",
    ];
    expect(paths.filter(isSecretFile)).toEqual(paths.slice(0, 5));
  });

  it("masks a diff's secret files whole, and keys that span its lines", () => {
    const section = (file: string, body: string) =>
      `diff --git a/${file} b/${file}\n--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@ ABOVE=its-value\n${body}\n`;
    const diff =
      section("api/.env", "-ANYTHING=old-value\n+ANYTHING=new-value") +
      section("a.js", `${KEY.replaceAll(/^/gm, "+")}\n+kept()`);
    const masked = maskDiff(diff);
    expect(masked).not.toMatch(new RegExp(`-value|${KEY_BODY}`));
    expect(masked).toContain("+kept()");
  });
});
