// Supplies the input that Fyne's browser driver lacks.
"use strict";
{
  // The driver hears only the mouse. A browser turns a tap into a click by
  // itself; this turns a moving finger into a drag, for lists and sliders.
  const slop = 12; // pixels that a tap may wander
  let start = null;
  let dragging = false;
  const mouse = (type, { clientX, clientY }) =>
    document.dispatchEvent(new MouseEvent(type, { clientX, clientY, cancelable: true }));

  addEventListener("touchstart", ({ touches }) => {
    if (!dragging) start = touches.length === 1 ? { clientX: touches[0].clientX, clientY: touches[0].clientY } : null;
  });
  addEventListener("touchmove", ({ touches: [finger] }) => {
    if (start && !dragging && Math.hypot(finger.clientX - start.clientX, finger.clientY - start.clientY) > slop) {
      dragging = true;
      mouse("mousemove", start);
      mouse("mousedown", start);
    }
    if (dragging) mouse("mousemove", finger);
  });
  for (const type of ["touchend", "touchcancel"]) {
    addEventListener(type, (event) => {
      if (dragging) {
        mouse("mouseup", event.changedTouches[0]);
        if (event.cancelable) event.preventDefault(); // No click on top of it.
      }
      [start, dragging] = [null, false];
    }, { passive: false });
  }

  // The driver cancels every key. Reloading and the like stay the browser's, and
  // Ctrl+V must reach both: its paste event needs no permission.
  let pasted = null; // the promise of the text, from Ctrl+V until shortly after
  let deliver = () => {};
  addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey;
    const key = event.key?.toLowerCase();
    if (["f5", "f11", "f12"].includes(key) || (shortcut && ["r", "l"].includes(key))) {
      event.stopPropagation();
    } else if (shortcut && (key === "v" || event.code === "KeyV")) {
      event.preventDefault = () => {};
      const promise = (pasted = new Promise((resolve) => {
        deliver = resolve;
        setTimeout(resolve, 300, null);
      }));
      setTimeout(() => { if (pasted === promise) pasted = null; }, 2000);
    }
  }, true);
  addEventListener("paste", (event) => deliver(event.clipboardData.getData("text/plain")));

  // Over plain HTTP there is no navigator.clipboard, which would crash the driver.
  const native = navigator.clipboard;
  Object.defineProperty(navigator, "clipboard", {
    value: {
      async readText() {
        const promise = pasted;
        pasted = null;
        return (await promise) ?? native.readText();
      },
      async writeText(text) {
        if (native) return native.writeText(text);
        const fill = (event) => {
          event.clipboardData.setData("text/plain", text);
          event.preventDefault();
        };
        addEventListener("copy", fill);
        document.execCommand("copy");
        removeEventListener("copy", fill);
      },
    },
  });
}
