import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";

// Made up, and put together at run time so that no scanner finds them here.
const GITHUB = `ghp_${"a1B2".repeat(9)}`;
const KEY = [
  "-----BEGIN RSA PRIVATE",
  `KEY-----\n${"MIIEow8Ab".repeat(8)}\n-----END RSA PRIVATE`,
  "KEY-----\n",
].join(" ");

testDetector(detector, {
  clean: {
    "AWS's documented example": { "a.js": 'const id = "AKIAIOSFODNN7EXAMPLE";\n' },
    "a template": { ".env.example": "DB_PASSWORD=fill-this-in\n" },
    "a value from the environment": { "a.js": "const url = `postgres://app:${password}@db/app`;\n" },
    "a local server": { "a.yml": "url: postgres://app:dev-pw-1@localhost/app\n" },
    "a test's throwaway key": { "test/server.key": KEY },
    "a key's header alone": { "a.js": 'const header = "-----BEGIN RSA PRIVATE KEY-----";\n' },
    "an ignored file": { ".gitignore": "# local\n.env\n", ".env": "DB_PASSWORD=madeup-pw-123\n" },
  },
  flagged: {
    "a token, without showing it": {
      files: { "a.js": `\nconst token = "${GITHUB}";\n` },
      findings: [{ path: "a.js", line: 2, severity: "critical", evidence: "token: [masked] (GitHub token)" }],
    },
    "a provider's token even in a test": {
      files: { "test/a.js": `use("${GITHUB}");\n` },
      findings: [{ path: "test/a.js", line: 1 }],
    },
    "a private key": { files: { "deploy/key.pem": KEY }, findings: [{ path: "deploy/key.pem", line: 2 }] },
    "a password in a URL": {
      files: { "config.js": 'url = "postgres://app:madeup-pw-123@db/app";\n' },
      findings: [{ path: "config.js", line: 1 }],
    },
    "a password in a nested .env": {
      files: { "api/.env": "PORT=80\ndb_password = 'correct horse'\n" },
      findings: [{ path: "api/.env", line: 2, evidence: "db_password: [masked] (credential)" }],
    },
  },
});
