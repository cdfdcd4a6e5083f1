// What JavaScript tools use without the project naming it.

/** Found by a compiler, an editor or a host as soon as they are installed. */
export const USED_BY_PRESENCE = new RegExp(
  [
    "^(?:typescript|tslib|core-js|regenerator-runtime|prettier|eslint|husky|node-gyp|node-addon-api|nan|npm|pnpm|yarn|node)$",
    "^@(?:babel/(?:runtime.*|core)|swc/(?:helpers|core)|oxc-project/runtime|typescript/.*|typescript-eslint/(?:parser|eslint-plugin))$",
    "^@(?:vitest|nx|nrwl|parcel|angular-devkit|img|rspack|size-limit)/|^@(?:iconify-json|docusaurus/module-type-aliases|fastify/pre-commit|vue/compiler-sfc|prisma/client)",
    "^(?:webpack-(?:cli|dev-server)|vue-template-compiler|pre-commit|caniuse-lite|baseline-browser-mapping|oxlint-tsgolint|babel-jest)$",
    "^(?:karma|grunt|hexo|ember|expo|react-native|cordova|metro|videojs|generator|gitbook-plugin|prettier-plugin|eslint-import-resolver|typedoc)-",
    "^@(?:react-native[\\w-]*|capacitor[\\w-]*|expo|ember|embroider|glimmer|nativescript)/",
    // Binaries for one platform, of which a loader picks one.
    "(?:darwin|linux|win32|android|freebsd|wasm32)-",
  ].join("|"),
);

/** Peers and drivers of popular packages, for when no lockfile lists them. */
export const COMPANIONS: [host: RegExp, companion: RegExp][] = [
  [
    /^(?:next|gatsby|@docusaurus\/core|@remix-run\/.*|ink|expo)$|react|storybook/,
    /^(?:react(?:-dom|-is)?|sharp|@mdx-js\/.*|@emotion\/.*)$/,
  ],
  [/^@mui\/|^@chakra-ui\//, /^(?:@emotion\/.*|framer-motion)$/],
  [/^(?:nuxt|vitepress)$|vue/, /^vue(?:-router|-tsc)?$/],
  [/^(?:astro|nuxt|@nuxt\/image)$/, /^sharp$/],
  [
    /^@(?:angular|nestjs)\//,
    /^(?:@angular\/.*|@nestjs\/(?:platform-.*|schematics)|rxjs|zone\.js|reflect-metadata|class-(?:validator|transformer))$/,
  ],
  [
    /^(?:knex|sequelize.*|typeorm|drizzle-(?:orm|kit)|kysely|@mikro-orm\/.*|@strapi\/.*|redbean-node|db-migrate)$/,
    /^(?:pg(?:-.*)?|mysql2?|mariadb|(?:better-)?sqlite3|tedious|mssql|oracledb|mongodb|db-migrate-.*)$/,
  ],
  [/^(?:express|koa-views|consolidate)$/, /^(?:ejs|pug|jade|hbs)$/],
  [/^(?:ws|socket\.io.*)$/, /^(?:bufferutil|utf-8-validate)$/],
  [/^node-fetch$/, /^encoding$/],
  [/graphql|apollo|urql/, /^graphql$/],
  [/^@testing-library\//, /^@testing-library\/dom$/],
  [/^(?:tailwindcss|autoprefixer|cssnano|postcss-.*)$/, /^(?:postcss|autoprefixer)$/],
  [/-loader$|webpack/, /^webpack$/],
  [/^(?:vite|next|nuxt|astro|.*-loader)$/, /^(?:terser|lightningcss|esbuild)$/],
  [/^eslint-config-|^@.*\/eslint-config/, /^eslint-plugin-/],
  [
    /^(?:jest|webpack|gulp|mocha|knex|typeorm|@nestjs\/cli)$/,
    /^(?:ts-node|ts-loader|tsconfig-paths|@babel\/register)$/,
  ],
  [/^eslint$/, /^jiti$/],
  [/^(?:next|jest-preset-.*|jest-expo)$/, /^jest-environment-jsdom$/],
  [/^karma-/, /^(?:jasmine-core|mocha|chai|sinon|qunit)$/],
];

/** A compiler is picked by the files that it compiles. */
export const COMPILERS: [name: RegExp, files: RegExp][] = [
  [/^(?:sass|sass-embedded|node-sass|sass-loader)$/, /\.s[ac]ss$/],
  [/^less(?:-loader)?$/, /\.less$/],
  [/^stylus(?:-loader)?$/, /\.styl$/],
  [/^coffee-?script$/, /\.coffee$/],
  [/^(?:pug|vue)$/, /\.(?:pug|vue)$/],
  [/^svelte$/, /\.svelte$/],
];

/** Commands that are not named after their package. */
export const COMMANDS = new Map(
  Object.entries({
    "npm-run-all": ["run-s", "run-p"],
    "npm-run-all2": ["npm-run-all", "run-s", "run-p"],
    "@angular/cli": ["ng"],
    "@nestjs/cli": ["nest"],
    "@changesets/cli": ["changeset"],
    "@playwright/test": ["playwright"],
    "@arethetypeswrong/cli": ["attw"],
    "@vue/cli-service": ["vue-cli-service"],
    "dependency-cruiser": ["depcruise"],
    "npm-check-updates": ["ncu"],
    "firebase-tools": ["firebase"],
    "uglify-js": ["uglifyjs"],
    "clean-css-cli": ["cleancss"],
    "aws-cdk": ["cdk"],
    commitizen: ["cz", "git-cz"],
    concurrently: ["conc"],
    "flow-bin": ["flow"],
    serverless: ["sls"],
  }),
);

export const SYSTEM_COMMANDS =
  /^(?:node|npm|npx|pnpm|pnpx|yarn|bun|bunx|deno|corepack|tsc|git|gh|cd|rm|cp|mv|ln|ls|cat|echo|printf|mkdir|touch|chmod|test|true|false|exit|set|export|env|sh|bash|make|cargo|go|python3?|uv|docker|docker-compose|curl|wget|tar|zip|sed|awk|grep|find|xargs|tee|sleep|open|if|then|else|fi|for|do|done)$/;
