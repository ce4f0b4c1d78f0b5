import { createRoot } from "react-dom/client";
import { App } from "./App.jsx";
import "./app.css";

// React swaps the components a moment after Vite reports an update, so the test counts the swaps.
window.refreshes = 0;
window.__registerBeforePerformReactRefresh(() => window.refreshes++);

createRoot(document.getElementById("root")).render(<App />);
