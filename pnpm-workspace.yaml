packages:
  - packages/*
  - examples/*
  - e2e
  - benchmarks
  - "!examples/shop"
  - "!examples/bookmarks"

# Every dependency ships what it needs prebuilt.
ignoreScripts: true
# cosmiconfig's optional TypeScript peer would otherwise be installed beside it.
autoInstallPeers: false

# Third-party code that more than one package bundles.
catalog:
  "@exodus/bytes": 1.16.0
  "@types/picomatch": 4.0.3
  "@types/shell-quote": 1.7.5
  "@types/write-file-atomic": 4.0.3
  get-port: 7.2.0
  jsonc-parser: 3.3.1
  p-limit: 7.3.3
  picomatch: 4.0.7
  shell-quote: 1.12.0
  smol-toml: 1.9.1
  write-file-atomic: 6.0.0
  yaml: 2.9.1
