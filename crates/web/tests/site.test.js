// All the tests, in one process, so that they share a browser.
import { after } from "node:test";
import { close } from "./harness.js";
import "./study.js";
import "./judge.js";

after(close);
