import { testDetector } from "@bundlebox/testkit";
import fixer from "../src/ignore-secret-file.ts";
import detector from "../src/index.ts";

// Made up, and put together at run time so that no scanner finds them here.
const GITHUB = `ghp_${"a1B2".repeat(9)}`;
const RANDOM = "k3Jd8sLq0Zp5".repeat(4).slice(0, 40);
const KEY = [
  "-----BEGIN RSA PRIVATE",
  `KEY-----\n${"MIIEow8Ab".repeat(8)}\n-----END RSA PRIVATE`,
  "KEY-----\n",
].join(" ");

testDetector(detector, {
  fixers: [fixer],
  clean: {
    "AWS's documented example": { "a.js": 'const id = "AKIAIOSFODNN7EXAMPLE";\n' },
    "a template": { ".env.example": "DB_PASSWORD=fill-this-in\n" },
    "a value from the environment": { "a.js": "const url = `postgres://app:${password}@db/app`;\n" },
    "a local server": { "a.yml": "url: postgres://app:dev-pw-1@localhost/app\n" },
    "a test's throwaway key": { "test/server.key": KEY },
    "the key of a certificate for localhost": { "certs/app.localhost.key": KEY, "localhost-key.pem": KEY },
    "a container's password for its peers": {
      "docker-compose.yml": "url: postgres://app:dev-pw-1@db:5432/app\n",
    },
    "a URL's pattern": { "a.js": 'hint = "twilio://AccountSid:AuthToken@FromPhoneNo";\n' },
    "a key that is meant to be public": { "a.js": `const algolia = { apiKey: "${RANDOM}" };\n` },
    "a name that only sounds secret": { "a.js": 'const token = "access_token_header_v2_name";\n' },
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
    "tokens that only the provider rules know": {
      files: {
        "a.py": `a = "lin_api_${RANDOM}"\nb = "SG.${RANDOM.slice(0, 22)}.${RANDOM}abc"\naws_secret_access_key = ${RANDOM}\n`,
      },
      findings: [
        { path: "a.py", line: 1, evidence: "a: [masked] (linear token)" },
        { path: "a.py", line: 2 },
        { path: "a.py", line: 3 },
      ],
    },
    "a random value with a secret's name, less severely": {
      files: {
        "a.js": `const api_key = "${RANDOM}";\n`,
        "b.py": `DB_PASSWORD = "Xk9#${RANDOM.slice(0, 12)}"\n`,
      },
      findings: [
        { path: "a.js", line: 1, severity: "high", handling: "report" },
        { path: "b.py", line: 1 },
      ],
    },
    "a file that another rule keeps from being ignored": {
      files: { "api/.gitignore": "# kept\n!.env\n", "api/.env": "DB_PASSWORD=madeup-pw-123\n" },
      findings: [{ path: "api/.env", line: 1 }],
      says: /would not obey/,
    },
    "a private key": {
      files: { "deploy/key.pem": KEY },
      findings: [{ path: "deploy/key.pem", line: 2 }],
      fixed: { ".gitignore": "/deploy/key.pem\n" },
    },
    "a password in a URL": {
      files: { "config.js": 'url = "postgres://app:madeup-pw-123@db/app";\n' },
      findings: [{ path: "config.js", line: 1 }],
    },
    "a password in a nested .env": {
      fixed: { ".gitignore": "# built\ndist\n/api/.env" },
      files: { ".gitignore": "# built\ndist", "api/.env": "PORT=80\ndb_password = 'correct horse'\n" },
      findings: [{ path: "api/.env", line: 2, evidence: "db_password: [masked] (credential)" }],
    },
  },
});
