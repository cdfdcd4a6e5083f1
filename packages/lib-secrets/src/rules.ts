export interface SecretRule {
  /** What it finds, as it reads in a sentence. */
  name: string;
  /** Its first group is the secret. Every repetition is bounded, since the text is anyone's. */
  pattern: RegExp;
  /** False for a shape that ordinary code also has: worth masking, but too unsure to report. */
  isSure: boolean;
  /** Every match holds one of these, and looking for them is far quicker than running the pattern. */
  holds?: string[];
}

const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase)|secret|token|api[_-]?key|access[_-]?key|private[_-]?key|secret[_-]?key(?:[_-]?base)?)`;

const sure = (name: string, pattern: RegExp, ...holds: string[]): SecretRule => ({
  name,
  pattern,
  isSure: true,
  ...(holds.length > 0 && { holds }),
});

/** What the provider rules lack, or match only at one exact length. */
export const RULES: readonly SecretRule[] = [
  sure(
    "private key",
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]){0,20}((?:[A-Za-z0-9+/=:,\s]|\\[rn]|-(?!--)|[<>|]{7}[^\n]{0,200}(?![^\n])){60,16000})/dg,
  ),
  sure("AWS access key", /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg, "AKIA", "ASIA"),
  sure("GitHub token", /\b(gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{50,255})\b/dg),
  sure("Slack token", /\b(xox[abeprs]-\d[A-Za-z0-9-]{15,255})/dg, "xox"),
  sure("Stripe live key", /\b([rs]k_live_[A-Za-z0-9]{20,255})\b/dg, "k_live_"),
  sure("Google API key", /\b(AIza[\w-]{35})(?![\w-])/dg, "AIza"),
  sure("model API key", /\b(sk-(?:ant|proj|svcacct|or)-[\w-]{32,255})/dg, "sk-"),
  sure("PyPI token", /\b(pypi-AgE[\w-]{50,500})/dg, "pypi-AgE"),
  sure("password in a URL", /:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{3,200})@[\w[]/dg, "@"),
  {
    name: "JSON web token",
    pattern: /\b(eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{16,1000})/dg,
    isSure: false,
  },
  { name: "bearer token", pattern: /\bBearer ((?=[\w.~+/-]{0,200}\d)[\w.~+/=-]{16,2000})/dg, isSure: false },
  {
    name: "credential",
    pattern: /(?:Authorization["':= ]{1,6}Basic |\b(?:Set-)?Cookie: ?[\w.-]{1,60}=)([^\s"';]{8,2000})/dg,
    isSure: false,
  },
  {
    name: "credential",
    // On a command line, or in a list of its words.
    pattern:
      /(?:--(?:password|token|secret|api-?key)(?:[ =]["']?|["'],\s{0,20}["'])|\bmysql\w{0,8} [^\n]{0,200}?(?<= )-p)((?=[^\s"']{0,200}\d)[^\s"'-][^\s"']{5,200})/dg,
    isSure: false,
  },
  {
    name: "credential",
    pattern: /_(?:PASS|PWD)(?:=["']?|["']: ?["'])((?=[^\s"']{0,200}\d)[^\s"'$(][^\s"'(]{5,200})/dg,
    isSure: false,
  },
  {
    name: "credential",
    pattern: new RegExp(
      String.raw`${SECRET_NAME}["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}["']((?=[^\s"']{0,200}\d)[^\s"']{8,200})["']`,
      "dgi",
    ),
    isSure: false,
  },
  {
    name: "credential",
    // A quoted password needs no digit, unless it is only the word itself, as in a form field's name.
    pattern:
      /(?:pass(?:word|wd|phrase)|secret)["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}["'](?![^\s"']{0,200}(?:passw|secret))([^\s"']{8,200})["']/dgi,
    isSure: false,
  },
  {
    name: "credential",
    // A whole line of YAML, INI or properties. Dots, brackets and underscores would make the value code.
    pattern: new RegExp(
      String.raw`${SECRET_NAME}[ \t]{0,8}[:=][ \t]{0,8}((?=\S{0,200}\d)[^\s"'._,;()[\]{}<>]{8,200})[ \t]{0,8}$`,
      "dgim",
    ),
    isSure: false,
  },
  {
    name: "credential",
    // NAME=value as shells and .env files write it. Upper case only, or it would match keyword arguments.
    pattern: new RegExp(
      String.raw`${SECRET_NAME.toUpperCase()}(?:=|: (?=\S{0,200}\d))([^\s"'=$(][^\s"'(]{3,200})(?![^\s"'])`,
      "dg",
    ),
    isSure: false,
  },
];

/** In a file of settings for one deployment, a value with such a name is a credential whatever its shape. */
export const ENV_FILE_RULE: SecretRule = sure(
  "credential",
  new RegExp(
    String.raw`^[ \t]{0,8}(?:export )?\w{0,80}?(?:${SECRET_NAME}|_pass|_pwd)[ \t]{0,8}=[ \t]{0,8}["']?([^\s"'#][^\r\n"']{3,500})`,
    "dgim",
  ),
);
