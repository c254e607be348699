// Sends what waits from a page that is not a scorer's table.

import { startSending } from "./sender.js";

startSending();
