"use strict";
const all = (root, selector) => [...root.querySelectorAll(selector)];

for (const form of all(document, ".filter")) {
  const chapter = form.closest("section");
  const entries = all(chapter, ".entry");
  const apply = () => {
    const words = form.elements.words.value.toLowerCase().split(/\s+/);
    const facets = all(form, "select").filter((select) => select.value);
    for (const entry of entries) {
      const text = entry.firstElementChild.textContent.toLowerCase();
      entry.hidden =
        facets.some((select) => entry.dataset[select.name] !== select.value) ||
        !words.every((word) => text.includes(word));
    }
    for (const part of all(chapter, "section")) part.hidden = !part.querySelector(".entry:not([hidden])");
    form.elements.shown.value = `${entries.filter((entry) => !entry.hidden).length} of ${entries.length} shown`;
  };
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.elements.unfold.addEventListener("click", ({ target }) => {
    const open = target.textContent === "Unfold all";
    for (const entry of entries) entry.open = open;
    target.textContent = open ? "Fold all" : "Unfold all";
  });
  form.hidden = false;
  apply();
}

// A link may lead to something that is folded or filtered away.
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) {
    for (const form of all(document, ".filter")) {
      form.reset();
      form.dispatchEvent(new Event("input"));
    }
  }
  for (let at = target; at; at = at.parentElement) if (at.tagName === "DETAILS") at.open = true;
  target.scrollIntoView();
}
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link) reveal(link.getAttribute("href"));
});
reveal(location.hash);

// Each definition is in the file once, and is copied to where a reader asks for it.
addEventListener("toggle", ({ target }) => {
  const links = target.matches(".notation") && target.querySelector("p");
  if (!links) return;
  links.replaceWith(...all(links, "a").map((link) => {
    const copy = document.getElementById(link.hash.slice(1)).cloneNode(true);
    copy.removeAttribute("id");
    return copy;
  }));
}, true);

// Pointing at a claim in a graph picks out all that it rests on and all that rests on it.
for (const graph of all(document, ".graph")) {
  const edges = all(graph, "path");
  const trace = ({ target }) => {
    const start = target.closest("a")?.dataset.name;
    for (const each of all(graph, ".traced")) each.classList.remove("traced");
    graph.classList.toggle("tracing", start !== undefined);
    for (const [near, far] of [["from", "to"], ["to", "from"]]) {
      const reached = new Set([start]);
      for (const name of reached) {
        for (const edge of edges.filter((each) => each.dataset[near] === name)) {
          edge.classList.add("traced");
          reached.add(edge.dataset[far]);
        }
      }
      for (const box of all(graph, "a")) if (reached.has(box.dataset.name)) box.classList.add("traced");
    }
  };
  graph.addEventListener("pointerover", trace);
  graph.addEventListener("focusin", trace);
  for (const left of ["pointerleave", "focusout"]) graph.addEventListener(left, () => graph.classList.remove("tracing"));
}
