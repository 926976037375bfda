// Times the coach as wasm in Node, whose engine is Chromium's. From the top of the repository:
//
//   node benches/coach/wasm.js puzzles [part of a name]
//   node benches/coach/wasm.js values 3,7 1,2,9
//   node benches/coach/wasm.js vanishing
//   node benches/coach/wasm.js reviews

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
// The exit codes of wasm.rs.
const [ALL_DONE, JOB_DONE, PREPARED, WORKED] = [0, 1, 2, 3];

const [benchmark, ...rest] = process.argv.slice(2);
if (!["values", "puzzles", "vanishing", "reviews"].includes(benchmark)) {
  throw new Error("Name a benchmark: values, puzzles, vanishing or reviews.");
}

// Cargo would add the dev-dependencies, which do not compile to wasm.
const folder = `target/${TARGET}/worker`;
execFileSync("cargo", `build --quiet --lib --no-default-features --features=coach --profile=worker --target=${TARGET}`.split(" "));
execFileSync(
  "rustc",
  `benches/coach/wasm.rs --edition=2024 -Copt-level=3 -Clto -Cpanic=abort --target=${TARGET}
   --extern=noughts_and_crosses=${folder}/libnoughts_and_crosses.rlib
   -Ldependency=${folder}/deps -Ldependency=target/worker/deps -o${folder}/coach.wasm`.split(/\s+/),
  { env: { ...process.env, BENCHMARK: benchmark, ARGUMENTS: rest.join(" ") } },
);
const { main } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(`${folder}/coach.wasm`))).exports;

/**
 * @param {string} name
 * @param {(string | number)[]} figures
 */
function printRow(name, figures) {
  console.log(name.padEnd(40), ...figures.map((figure) => String(figure).padStart(8)));
}

printRow("CPU time in ms", ["runs", "median", "slowest"]);
let [name, times] = ["", []];
for (;;) {
  const start = process.cpuUsage();
  const code = main(0, 0);
  const { user, system } = process.cpuUsage(start);
  if (code === ALL_DONE) break;
  if (code === WORKED) {
    times.push(Math.round((user + system) / 1e3));
  } else if (code === JOB_DONE) {
    times.sort((a, b) => a - b);
    printRow(name, [times.length, times[times.length >> 1], times.at(-1)]);
    [name, times] = ["", []];
  } else if (code !== PREPARED) {
    name += String.fromCharCode(code);
  }
}
