// Runs cmd/hirameki-worker in a Web Worker. The build puts wasm_exec.js before it.
{
  const exists = (address) => {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
      return request.status === 200;
    } catch {
      return false;
    }
  };

  const start = async (module) => {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    go.run(instance).finally(() => postMessage({ failure: "the program has ended" }));
    return instance;
  };

  let started;
  onmessage = async ({ data: { module, lease, ...order } }) => {
    try {
      const instance = await (started ??= start(module));
      if (!order.job) return postMessage({ ready: true });
      serve({
        ...order,
        // A busy worker gets no messages, and shared memory needs headers that a
        // static host does not send. So the page stops a search by revoking an address.
        // This script's own address shows that such addresses can be read here at all.
        stopped: () => !exists(lease) && exists(location.href),
        report: (progress) => postMessage({ progress }),
        finish: (reply) => postMessage({ reply, bytes: instance.exports.mem.buffer.byteLength }),
      });
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  };
}
