// Bundles and minifies one script or style sheet. Reads the job as JSON and prints the result.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { modules, options, substitutes = {} } = await json(process.stdin);
const esbuild = createRequire(`${modules}/`)("esbuild");

const unused = new Set(Object.keys(substitutes));

const trim = {
  name: "trim",
  setup(build) {
    // What the packages import on demand (editors, terminals, node's modules) is never asked for.
    build.onResolve({ filter: /./ }, ({ kind, path }) => {
      if (kind === "dynamic-import" || /^(node:|ws$)/.test(path)) return { path, external: true };
    });
    build.onLoad({ filter: /\.m?js$/ }, ({ path }) => {
      const name = path.replaceAll("\\", "/").split("node_modules/").pop();
      if (unused.delete(name)) return { contents: substitutes[name] };
    });
  },
};

try {
  const { outputFiles } = await esbuild.build({
    minify: true,
    charset: "utf8",
    write: false,
    logLevel: "error",
    nodePaths: [modules],
    plugins: [trim],
    ...options,
  });
  process.stdout.write(outputFiles[0].contents);
} catch {
  process.exitCode = 1; // esbuild has printed the cause.
}
for (const name of unused) {
  console.error(`${name} has a substitute, but is not imported`);
  process.exitCode = 1;
}
