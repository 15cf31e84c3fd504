import { Reader } from "../native/reader.ts";
import { serve } from "../native/threads.ts";
import { openAutomation } from "./automation.ts";

serve(new Reader(openAutomation()));
