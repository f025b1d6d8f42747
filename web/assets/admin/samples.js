// A browser that is cut off while it sends a huge file shows an error page in place of the form, so refuse it here first.
document.addEventListener("change", ({ target }) => {
  const { maxBytes, tooLarge } = target.form?.dataset ?? {};
  if (target.type === "file" && maxBytes) {
    target.setCustomValidity(target.files[0]?.size > Number(maxBytes) ? tooLarge : "");
    target.reportValidity();
  }
});
