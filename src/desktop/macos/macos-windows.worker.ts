import { serve } from "../native/threads.ts";
import { installedApps } from "./apps.ts";
import { activate, arrange, listWindows } from "./window-list.ts";

const api = { installedApps, listWindows, activate, arrange };
export type WindowsApi = typeof api;

serve(api);
