import { render } from "preact";
import { App } from "./window/app.tsx";
import { connect } from "./window/engine.ts";
import "./ui/theme.css";
import "./window/window.css";

connect((state) => render(<App state={state} />, document.body));
