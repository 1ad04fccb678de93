// Runs each of the app's searches in a Web Worker, so that the page never waits for one.
"use strict";
{
  const mostIdle = 2;
  const mostBytesKept = 64 << 20; // A worker never gives memory back, except by ending.
  const patience = 3000; // milliseconds that a stopped search has for its last answer

  const fetchWhole = async (file, type) => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return new Blob([await response.arrayBuffer()], { type });
  };

  // The program is kept in the page, so that an update or a lost connection cannot take it away.
  let program;
  const load = () => (program ??= Promise.all([
    fetchWhole("worker.js", "text/javascript").then((script) => URL.createObjectURL(script)),
    fetchWhole("worker.wasm", "application/wasm").then((code) => WebAssembly.compileStreaming(new Response(code))),
  ]));

  // Gives a worker whose program has started. After a failure, the next call fetches it anew.
  const spawn = async () => {
    let worker;
    try {
      const [script, module] = await load();
      worker = new Worker(script);
      await new Promise((resolve, reject) => {
        worker.onerror = (event) => reject(event.message ?? "worker.js");
        worker.onmessage = ({ data }) => (data.ready ? resolve() : reject(data.failure));
        worker.postMessage({ module });
      });
      return worker;
    } catch (error) {
      worker?.terminate();
      program = undefined;
      throw error;
    }
  };

  const idle = []; // promises of workers
  const keepOneReady = () => {
    if (idle.length > 0) return;
    const spare = spawn();
    idle.push(spare);
    return spare.catch(() => idle.includes(spare) && idle.splice(idle.indexOf(spare), 1));
  };

  const retire = (worker, bytes = Infinity) => {
    worker.onmessage = worker.onerror = null;
    if (bytes <= mostBytesKept && idle.length < mostIdle) return idle.push(worker);
    worker.terminate();
    keepOneReady();
  };

  hirameki.prepareSearches = keepOneReady;

  // Gives { reply, stop }. The reply is the promise of a model.Reply's JSON, or of null if the
  // search was stopped without one. Its seconds run from when a worker takes it up; 0 is no limit.
  hirameki.search = (job, input, seconds, report) => {
    const lease = URL.createObjectURL(new Blob());
    const stopper = new AbortController();
    const { signal } = stopper;
    const reply = new Promise((resolve, reject) => {
      signal.onabort = () => resolve(null);
      Promise.resolve(idle.pop() ?? spawn()).then((worker) => {
        if (signal.aborted) return retire(worker, 0);
        let killer;
        const end = (settle, value, bytes) => {
          clearTimeout(killer);
          signal.onabort = null;
          retire(worker, bytes);
          settle(value);
        };
        signal.onabort = () => (killer = setTimeout(end, patience, resolve, null));
        worker.onerror = (event) => end(reject, event.message);
        worker.onmessage = ({ data }) => {
          if (data.progress) report(data.progress);
          else if (data.reply) end(resolve, data.reply, data.bytes);
          else end(reject, data.failure);
        };
        worker.postMessage({ job, input, seconds, lease }, [input.buffer]);
      }).catch(reject);
    });
    const stop = () => {
      URL.revokeObjectURL(lease);
      stopper.abort();
    };
    return { reply: reply.finally(stop), stop };
  };
}
