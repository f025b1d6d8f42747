// Conveniences for the comparison table. Every page works without them.
"use strict";

// Blank filters would only clutter an address that readers share.
document.querySelector("form.filters")?.addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) {
    if (value === "") formData.delete(name);
  }
});

// A sorted table may list a service several times; its boxes move together,
// and no more can be ticked than fit side by side.
document.querySelector("form.choose")?.addEventListener("change", ({ currentTarget: form, target }) => {
  const boxes = [...form.querySelectorAll("input[name=p]")];
  for (const box of boxes) {
    if (box.value === target.value) box.checked = target.checked;
  }
  const chosen = new Set(new FormData(form).getAll("p"));
  for (const box of boxes) {
    box.disabled = !box.checked && chosen.size >= Number(form.dataset.most);
  }
});
