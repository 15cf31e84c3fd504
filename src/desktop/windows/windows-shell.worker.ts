import { serve } from "../native/threads.ts";
import { readStartMenu } from "./start-menu.ts";

serve({ readStartMenu });
