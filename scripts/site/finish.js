// Trunk's post-build hook: turns its output into the finished site.

import { gather } from "./gather.js";
import { seal } from "./seal.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Use scripts/build.");
gather(site);
seal(site);
