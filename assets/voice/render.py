"""Render the dealer's clips with Piper, and keep a take only if Whisper hears the right words in it.

Run it from the project's root, in an environment of its own (Piper is GPL, and no dependency of the game):

    pip install piper-tts soundfile scipy torch transformers
    python -m assets.voice.render

Clips that exist are kept, so delete one to have it made again.
"""

import io
import json
import re
import sys
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import pipeline

from baccarat_gui.game.speech import clip_name, every_phrase

HERE = Path(__file__).resolve().parent
INDEX = HERE / "clips.json"
VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
LISTENER = "openai/whisper-base"
TAKES = 25
_LOUDNESS, _SILENCE, _MARGIN_SECONDS = 0.11, 0.02, 0.04
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# A listener cannot tell these apart either.
_HOMOPHONES = {
    "to": "two",
    "too": "two",
    "for": "four",
    "won": "one",
    "pear": "pair",
    "thai": "tie",
    "latter": "ladder",
}


def words(text: str) -> list[str]:
    spelled = re.sub(r"\d", lambda digit: f" {_DIGITS[int(digit[0])]} ", text.lower())
    return [_HOMOPHONES.get(word, word) for word in re.findall(r"[a-z]+", spelled)]


def take(voice: PiperVoice, phrase: str, number: int) -> bytes:
    """Each take differs, and later ones are slower. It is trimmed and levelled."""
    pace = SynthesisConfig(length_scale=0.92 + 0.012 * number)
    wave = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(f"{phrase}.", pace)])
    rate, loud = voice.config.sample_rate, np.flatnonzero(np.abs(wave) > _SILENCE)
    margin = int(_MARGIN_SECONDS * rate)
    wave = wave[max(0, loud[0] - margin) : loud[-1] + margin]
    wave *= min(_LOUDNESS / np.sqrt(np.mean(wave**2)), 0.9 / np.abs(wave).max())
    file = io.BytesIO()
    soundfile.write(file, wave, rate, format="OGG", subtype="VORBIS", compression_level=0.7)
    return file.getvalue()


def main() -> int:
    repository, model = VOICE
    voice = PiperVoice.load(hf_hub_download(repository, model), hf_hub_download(repository, f"{model}.json"))
    listener = pipeline("automatic-speech-recognition", LISTENER)
    index = json.loads(INDEX.read_text(encoding="utf-8")) if INDEX.exists() else {}
    wanted, failed = {clip_name(phrase): phrase for phrase in every_phrase()}, []
    for stale in (each for each in HERE.glob("*.ogg") if each.stem not in wanted):
        stale.unlink()
    index = {name: entry for name, entry in index.items() if (HERE / f"{name}.ogg").exists()}
    for name, phrase in wanted.items():
        for number in range(0 if name in index else TAKES):
            # What is checked is the compressed clip, as it ships.
            wave, rate = soundfile.read(io.BytesIO(clip := take(voice, phrase, number)), dtype="float32")
            padded = np.pad(resample_poly(wave, 16_000, rate), 4000)
            heard = listener(padded, generate_kwargs={"language": "en", "max_new_tokens": 24})["text"].strip()
            print(f"{phrase} -> {heard}", flush=True)
            if words(heard) == words(phrase):
                (HERE / f"{name}.ogg").write_bytes(clip)
                index[name] = {"seconds": round(len(wave) / rate, 2), "heard": heard}
                break
        failed += [phrase] * (name not in index)
        lines = (f"{json.dumps(key)}: {json.dumps(index[key])}" for key in sorted(index))
        INDEX.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    for phrase in failed:
        print(f"No take was understood: {phrase}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
