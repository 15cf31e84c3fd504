"""Keeps a recogniser warm, with 8-bit weights, greedy search and no timestamps. Samples go in, words come out."""

import json
import sys
from base64 import b64decode

import numpy as np


def faster_whisper(path, threads):
    from faster_whisper import WhisperModel

    model = WhisperModel(path, device="cpu", compute_type="int8", cpu_threads=threads)
    return lambda samples: model.transcribe(samples, language="en", beam_size=1, without_timestamps=True)[0]


def whisper_cpp(path, threads, audio_context):
    from pywhispercpp.model import Model

    settings = {"language": "en", "no_timestamps": True, "print_progress": False}
    return Model(path, n_threads=threads, audio_ctx=audio_context, **settings).transcribe


name, path, *numbers = sys.argv[1:]
transcribe = {"faster-whisper": faster_whisper, "whisper.cpp": whisper_cpp}[name](path, *map(int, numbers))
for line in sys.stdin:
    segments = transcribe(np.frombuffer(b64decode(json.loads(line)), np.float32))
    print(json.dumps(" ".join(segment.text for segment in segments)), flush=True)
