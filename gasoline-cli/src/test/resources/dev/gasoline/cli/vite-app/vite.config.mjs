import { json } from "node:stream/consumers";
import react from "@vitejs/plugin-react";

/** The app's API, which saves a contact that has an email address. */
const api = {
  name: "api",
  configureServer(server) {
    server.middlewares.use("/api/contacts", async (request, response) => {
      const { email } = await json(request);
      response.writeHead(email ? 201 : 422, { "content-type": "application/json" });
      response.end(JSON.stringify(email ? { email } : { error: "The field email is required" }));
    });
  },
};

export default {
  plugins: [react(), api],
  cacheDir: "node_modules/.vite",
  server: { host: "127.0.0.1" },
};
