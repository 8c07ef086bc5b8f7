// Once Metanow has stopped no other page can be fetched, so the home page carries its own goodbye.

document.querySelector("#stop")?.addEventListener("done", () => {
  const goodbye = document.querySelector("template#stopped");
  if (!(goodbye instanceof HTMLTemplateElement)) return;
  document.querySelector("main")?.replaceWith(goodbye.content);
  document.querySelector("h1")?.focus();
});
