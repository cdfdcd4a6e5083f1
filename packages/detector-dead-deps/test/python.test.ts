import { type Files, testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import remove from "../src/remove-dead-dep.ts";

const app = (requirements: string, code = "import os\n", files: Files = {}): Files => ({
  "requirements.txt": `${requirements}\n`,
  "app.py": code,
  ...files,
});
const project = (list: string) => `[project]\nname = "app"\ndependencies = ${list}\n`;

testDetector(detector, {
  fixers: [remove],
  clean: {
    "import names that differ": app(
      "PyYAML\nPillow\npython-dateutil\ngoogle-cloud-storage\ndjango-soft-delete\nruamel.yaml",
      "import os, yaml\nfrom PIL import Image\nimport dateutil.tz, django_softdelete\nfrom google.cloud import storage\nimport ruamel.yaml\n",
    ),
    "an import that nothing else accounts for": app("acme-widgets-toolkit", "import widgets\n"),
    "apps and backends named in settings": app(
      "django-cors-headers\nwhitenoise",
      'APPS = ["corsheaders", "whitenoise.middleware.A"]\n',
    ),
    "drivers, servers, plugins and optional parts": app(
      "psycopg2\ngunicorn\npytest-cov\npandas\nopenpyxl",
      "import pandas\n",
    ),
    "a command": app("alembic", undefined, { Procfile: "release: alembic upgrade head\n" }),
    "an entry with its reason": app("# Needed by the exporter\nleftpad\nrightpad  # CVE-2024-1"),
    "compiled requirements": app("leftpad==1.0\n    # via other"),
    "frozen requirements": app("idna==3.0\nleftpad==1.0\nurllib3==2.0"),
    "a pin of what another package asks for": {
      "pyproject.toml": project('["leftpad>=2"]'),
      "uv.lock": 'version = 1\n[[package]]\nname = "a"\ndependencies = [{ name = "leftpad" }]\n',
      "app.py": "import os\n",
    },
    "groups and extras": {
      "pyproject.toml": `${project("[]")}optional-dependencies.a = ["leftpad"]\n[dependency-groups]\ndev = ["rightpad"]\n`,
      "app.py": "import os\n",
    },
  },
  flagged: {
    "a requirement that is only a word": {
      files: app(
        "-r base.txt\nrequests>=2 ; os_name == 'nt'\nujson\nflask",
        "# Serves requests.\nimport flask, json\n",
      ),
      findings: [2, 3].map((line) => ({ path: "requirements.txt", line })),
      fixed: { "requirements.txt": "-r base.txt\nflask\n" },
    },
    "an entry among pins that were written by hand": {
      files: app("sniffio==1.0\ncertifi==1.0\nleftpad==1.0"),
      findings: [{ path: "requirements.txt", line: 3 }],
      fixed: { "requirements.txt": "sniffio==1.0\ncertifi==1.0\n" },
    },
    "items on lines of their own": {
      files: {
        "pyproject.toml": project('[\n  "flask", # web\n  "arrow",\n  "toolz"\n]'),
        "app.py": "import flask\n",
      },
      findings: [5, 6].map((line) => ({ path: "pyproject.toml", line })),
      fixed: { "pyproject.toml": project('[\n  "flask", # web\n]') },
    },
    "items on one line": {
      files: { "pyproject.toml": project('["arrow", "flask", "toolz[a]>=1"]'), "app.py": "import flask\n" },
      findings: [3, 3].map((line) => ({ path: "pyproject.toml", line })),
      fixed: { "pyproject.toml": project('["flask"]') },
    },
    "Poetry's table, and declines for the lockfile": {
      files: {
        "pyproject.toml": '[tool.poetry.dependencies]\npython = "^3.10"\nLeft_Pad = "^1"\n',
        "poetry.lock": '[[package]]\nname = "left-pad"\n[metadata]\ncontent-hash = "0"\n',
        "app.py": "import os\n",
      },
      findings: [{ path: "pyproject.toml", line: 3 }],
      says: /run `poetry remove left-pad`/,
    },
  },
});
