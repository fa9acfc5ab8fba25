// Answers calls from `client.js`, one at a time.
import { startEngine } from "./start.js";

addEventListener("message", ({ data: { module, name, request }, ports: [port] }) => {
  try {
    const call = startEngine(module, { progress: (progress) => port.postMessage({ progress }) });
    port.postMessage({ reply: call(name, request) });
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
