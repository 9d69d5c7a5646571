import json
from itertools import pairwise
from pathlib import Path

import pytest

from tests.fields import YARD

RATE = 48_000
LONGEST = {"open": 0.1, "flag": 0.15, "unflag": 0.15, "won": 0.8, "triumph": 1.5, "lost": 0.6}
# The page's own script, given an audio context of the test's choosing.
LOAD = """([script, context]) =>
    new Function("AudioContext", script.replace("export ", "return "))(context)"""
RENDER = f"""async ([script, name]) => {{
    const audio = new OfflineAudioContext(1, {2 * RATE}, {RATE});
    Object.defineProperty(audio, "state", {{value: "running"}});
    await ({LOAD})([script, function () {{ return audio; }}])(name);
    return JSON.stringify([...(await audio.startRendering()).getChannelData(0)]);
}}"""
COUNT_NOTES = """
    window.heard = {contexts: 0, notes: 0};
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(1, 1, 48000); heard.contexts += 1; }
        get state() { return "running"; }
        createOscillator() { heard.notes += 1; return super.createOscillator(); }
    };
"""


@pytest.fixture(scope="module")
def script():
    return (Path(__file__).parents[3] / "static" / "page" / "sounds.js").read_text("utf-8")


@pytest.fixture(scope="module")
def blank(browser):
    page = browser.new_page()
    yield page
    page.close()


@pytest.mark.parametrize("name", LONGEST)
def test_a_sound_is_short_and_soft_and_has_no_click(blank, script, name):
    samples = json.loads(blank.evaluate(RENDER, [script, name]))
    sounding = [at for at, sample in enumerate(samples) if sample]
    first, last = sounding[0], sounding[-1]
    assert 0.04 < (last - first) / RATE < LONGEST[name]
    assert 0.05 < max(map(abs, samples)) < 0.2
    # It rises from silence and sinks into it, and no step is steeper than its highest note needs.
    assert max(map(abs, samples[first : first + 10] + samples[last - 10 : last + 1])) < 0.005
    assert max(abs(one - other) for one, other in pairwise(samples)) < 0.02


@pytest.mark.parametrize(
    "context",
    [
        "undefined",
        "class { constructor() { throw new Error('no device'); } }",
        "class { state = 'suspended'; resume() { return Promise.reject(new Error('no')); } }",
    ],
)
def test_missing_or_forbidden_audio_is_no_error(blank, script, context):
    blank.evaluate(f"(script) => ({LOAD})([script, {context}])('won')", script)


@pytest.mark.parametrize(("held_ms", "notes"), [(20, 1), (5000, 0)])
def test_a_sound_that_was_held_back_plays_only_if_it_is_still_fresh(blank, script, held_ms, notes):
    play = f"""async ([script, held]) => {{
        let [now, notes] = [0, 0];
        performance.now = () => now;
        await ({LOAD})([script, class extends OfflineAudioContext {{
            constructor() {{ super(1, 1, {RATE}); }}
            async resume() {{ now += held; }}
            createOscillator() {{ notes += 1; return super.createOscillator(); }}
        }}])("open");
        delete performance.now;
        return notes;
    }}"""
    assert blank.evaluate(play, [script, held_ms]) == notes


def test_audio_starts_with_the_first_move_after_the_setting_is_on(newcomer):
    page = newcomer.page
    page.add_init_script(COUNT_NOTES)
    newcomer.visit().practise(YARD, 24)
    newcomer.click(1, "right")
    newcomer.choose(sound=True)
    assert page.evaluate("heard") == {"contexts": 0, "notes": 0}
    newcomer.click(5, "right")
    newcomer.click(5, "right")
    assert page.evaluate("heard") == {"contexts": 1, "notes": 2}
    newcomer.choose(sound=False)
    newcomer.lose()
    assert page.evaluate("heard") == {"contexts": 1, "notes": 2}
