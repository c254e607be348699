import { EntryScreen } from "./entry/screen.js";

new EntryScreen(document.getElementById("hand")).begin();
