name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  kernel:
    strategy:
      matrix:
        # The oldest Linux on offer, so that the addon asks for an old glibc.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15-intel, macos-15, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run setup
      - run: node bin/bb.js selftest
        env:
          BB_KERNEL: native
      - uses: actions/upload-artifact@v4
        with:
          name: kernel-${{ matrix.os }}
          path: packages/kernel-native/*.node
          if-no-files-found: error

  release:
    needs: kernel
    runs-on: ubuntu-22.04
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          registry-url: https://registry.npmjs.org
      - uses: actions/download-artifact@v4
        with:
          path: packages/kernel-native
          merge-multiple: true
      - run: npm pack
      - run: node scripts/release-notes.js "$GITHUB_REF_NAME" > notes.md
      - run: gh release create "$GITHUB_REF_NAME" --notes-file notes.md ./*.tgz install.sh packages/kernel-native/*.node
        env:
          GH_TOKEN: ${{ github.token }}
      # Set this variable only once the scope @bundlebox on npm is yours.
      - if: vars.PUBLISH_TO_NPM == 'true'
        run: |
          # Provenance needs each package to name the repository that built it.
          npx pnpm --filter "./packages/*" exec npm pkg set "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npx changeset publish --no-git-tag
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
