#!/usr/bin/env node
import "../../scripts/check-node.cjs";

// Loaded only after that check, so that an old Node gets a sentence and not a syntax error.
void import("./program.ts").then(({ main }) => main());
