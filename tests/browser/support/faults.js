/** A list that grows with each uncaught error, panic, policy violation and request to another origin. */
export async function watchForFaults(context, origin) {
  const faults = [];
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
  context.on("console", (message) => {
    if (/^fault: |panicked at/.test(message.text())) faults.push(message.text().replace(/^fault: /, ""));
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`another origin: ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("snake:fatal", () => console.error("fault: panic"));
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`fault: policy: ${event.effectiveDirective} blocked ${event.blockedURI}`);
    });
  });
  return faults;
}
