// The five-in-a-row engine as wasm in Node beside the same engine natively, in CPU time, on Linux.
// Run it from the top of the repository: node benches/gomoku/speed.js

import { compareSpeeds } from "../speed.js";

compareSpeeds("benches/gomoku/speed.rs", 3);
