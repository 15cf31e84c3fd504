import type { RecogniserFiles } from "../../core/speech-models.ts";
import { startThread, type Thread } from "../thread.ts";
import type { EarService } from "./ear.worker.ts";

/** The activity detector and the recogniser, on their own thread. It keeps no state, so a restart loses none. */
export type Ear = Thread<EarService>;

export const startEar = (files: RecogniserFiles): Promise<Ear> => startThread<EarService>("ear", files);
