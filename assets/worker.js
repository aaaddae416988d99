// Answers one question with the solver, or with nothing if that can't be loaded.
addEventListener("message", async ({ data }) => {
  try {
    const solver = await import(new URL("solver.js", location.href).href);
    await solver.default();
    postMessage(solver.advise(data));
  } catch {
    postMessage(undefined);
  }
  // WebAssembly never gives memory back, so each question has a worker of its own.
  close();
});
