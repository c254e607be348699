// Sends what waits from a page that is not a scorer's table.

import { flush, startSending } from "./sender.js";

startSending();
addEventListener("broughtback", flush);
