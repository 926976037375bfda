// The Ultimate engine as wasm in Node beside the same engine natively, in CPU time, on Linux.
// Run it from the top of the repository: node benches/ultimate/speed.js

import { compareSpeeds } from "../speed.js";

compareSpeeds("benches/ultimate/speed.rs", 3);
