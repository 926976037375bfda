// An engine as wasm in Node beside the same engine natively, in CPU time, on Linux.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const RUNS = 5;

/**
 * Builds a program as the worker is built, and returns its path. Cargo would add the
 * dev-dependencies, which do not compile to wasm.
 * @param {string} source
 * @param {string} [target]
 */
function build(source, target) {
  const flags = target ? ["--target", target] : [];
  const folder = `target/${target ?? "."}/worker`;
  execFileSync("cargo", ["build", "--quiet", "--lib", "--no-default-features", "--profile=worker", ...flags]);
  execFileSync("rustc", [
    source,
    ..."--edition=2024 -Copt-level=3 -Clto -Cpanic=abort -Cstrip=symbols".split(" "),
    ...flags,
    `--extern=noughts_and_crosses=${folder}/libnoughts_and_crosses.rlib`,
    `-Ldependency=${folder}/deps`,
    "-Ldependency=target/worker/deps",
    `-o${folder}/speed`,
  ]);
  return `${folder}/speed`;
}

/** @param {string} path */
function runNatively(path) {
  const { status, stderr } = spawnSync("bash", ["-c", `TIMEFORMAT="%U %S"; time ${path}`], { encoding: "utf8" });
  const [user, system] = stderr.split(" ").map(Number);
  return { sum: status, seconds: user + system };
}

/** @param {WebAssembly.Module} module */
function runAsWasm(module) {
  const start = process.cpuUsage();
  const { main, memory } = new WebAssembly.Instance(module).exports;
  const sum = main(0, 0);
  const { user, system } = process.cpuUsage(start);
  return { sum, seconds: (user + system) / 1e6, bytes: memory.buffer.byteLength };
}

/**
 * Runs a program both ways, and prints the time of one of its moves.
 * @param {string} source A Rust file that plays some moves, and exits with a checksum of them.
 * @param {number} moves How many it plays.
 */
export function compareSpeeds(source, moves) {
  const program = build(source);
  const wasm = readFileSync(build(source, "wasm32-unknown-unknown"));
  const module = new WebAssembly.Module(wasm);
  console.log(`${(gzipSync(wasm).length / 1e3).toFixed(0)} kB gzip`);
  for (let run = 0; run < RUNS; run++) {
    const [native, web] = [runNatively(program), runAsWasm(module)];
    if (native.sum !== web.sum) throw new Error("The two builds played different moves.");
    console.log(
      `a move: native ${(native.seconds / moves).toFixed(2)} s, wasm ${(web.seconds / moves).toFixed(2)} s ` +
        `(${(web.seconds / native.seconds).toFixed(2)}×), in ${(web.bytes / 1e6).toFixed(0)} MB`,
    );
  }
}
