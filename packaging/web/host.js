// What the app asks of the browser, where that is a chain of promises.
"use strict";

window.hirameki = {
  // Gives { text, picture }. The picture is a Blob, or undefined.
  async readClipboard() {
    if (!navigator.clipboard.read) return { text: await navigator.clipboard.readText() };
    const [item] = await navigator.clipboard.read();
    const take = (prefix) => {
      const type = item?.types.find((type) => type.startsWith(prefix));
      return type && item.getType(type);
    };
    return { text: (await (await take("text/plain"))?.text()) ?? "", picture: await take("image/") };
  },

  async writeClipboard(text) {
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    // Over plain HTTP there is only the old way.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!copied) throw new Error("the browser refused to copy");
  },

  // Gives { installed } where Safari's storage calls for advice, or else null.
  async keepSaves() {
    const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
    const kept = await navigator.storage?.persist?.();
    if ((kept && !installed) || !navigator.vendor.startsWith("Apple") || localStorage["hirameki-advised"]) return null;
    localStorage["hirameki-advised"] = "yes";
    return { installed };
  },

  // Gives what another app has shared with this one, as a Blob, once.
  async takeShared() {
    const cache = await window.caches?.open("hirameki shared");
    const shared = await (await cache?.match("shared"))?.blob();
    await cache?.delete("shared");
    return shared;
  },
};
