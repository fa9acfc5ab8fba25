// The whole of the sandbox's page. A worker made from a blob inherits this page's content security
// policy, which allows no request, and its opaque origin, which has no storage.
addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(data.script));
  worker.onerror = ({ message }) => parent.postMessage(String(message), "*");
  worker.postMessage(data.job, [...ports]);
});
