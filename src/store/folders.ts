import { join, resolve } from "node:path";
import envPaths from "env-paths";

const usual = envPaths("sayso", { suffix: "" });

/** Holds settings.json and all else that is the user's. */
export const homeFolder = (): string => resolve(process.env.SAYSO_HOME || usual.config);

export const modelsFolder = (): string => resolve(process.env.SAYSO_MODELS || join(usual.data, "models"));
