// Every page works without this file. It adds the copy and print buttons and sizes a frame.
"use strict";

// navigator.clipboard does not exist on plain http.
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

const actions = document.querySelector(".actions");
if (actions) {
  const status = actions.querySelector("[role=status]");
  for (const button of actions.querySelectorAll("[data-copy]")) {
    button.addEventListener("click", () => {
      const source = document.getElementById(button.dataset.copy);
      const done = source.href ? "Enlace copiado." : "Texto copiado.";
      const copied = copy(source.href || source.innerText);
      status.textContent = copied ? done : "El navegador no permite copiar desde aquí.";
    });
  }
  actions.querySelector("[data-print]").addEventListener("click", () => print());
  actions.hidden = false;
}

if (parent !== window) {
  const root = document.documentElement;
  const height = () => Math.ceil(root.getBoundingClientRect().height);
  // Any origin may hear this: a height reveals no count.
  const report = () => parent.postMessage({ height: height() }, "*");
  // Observers sleep while a frame is off screen, so the first height is sent by hand.
  report();
  new ResizeObserver(report).observe(root);

  // A frame that fits its content cannot scroll to the answer, so the page around it must.
  if (location.hash === "#respuesta") {
    // Centred, because an intranet's fixed header may cover the top.
    const reveal = () => document.querySelector("#respuesta h2")?.scrollIntoView({ block: "center" });
    if (innerHeight >= height()) reveal();
    else addEventListener("resize", reveal, { once: true });
  }
}
