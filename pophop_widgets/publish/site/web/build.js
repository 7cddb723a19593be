// Bundles the site's scripts: `node build.js FOLDER`. It prints the files that went into them.

import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["page.js", "widgets.js", "page_worker.js", "notebook_worker.js", "storage.js"],
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".svg": "dataurl" },
  external: ["./widgets.js", "node:*", "ws"],
  define: { global: "globalThis" },
  metafile: true,
  logLevel: "error",
});
console.log(JSON.stringify(Object.keys(metafile.inputs)));
