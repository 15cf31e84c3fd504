import { Reader } from "../native/reader.ts";
import { serve } from "../native/threads.ts";
import { tree } from "./tree.ts";

serve(new Reader(tree));
