"""Other programs' replays. The files are the tests' own, and ms-toollib gives a second opinion."""

from random import Random

import ms_toollib
import pytest

from game.engine.figures import bbbv
from game.engine.formats.detect import Replay
from game.engine.formats.errors import MAX_REPLAY_BYTES, FormatError
from game.engine.formats.replays.playback import MAX_CLICKS, play_back
from game.engine.formats.text import source_of
from game.engine.record import LONG_LOG, Record
from game.solver.work import finish
from tests.fields import YARD
from tests.replays import WRITERS, as_avf, as_evf, as_rawvf, as_rmv, events_of, invented_game
from tests.unit.engine.formats.reading import read, refusal

MINES = bytes(part for at in range(10) for part in (1 + at % 5, 1 + at // 5))
FIELD = bytes([8, 8, 0, 10]) + MINES
EVENTS = b"".join(bytes([0, at, 1, 0, 40, 0, 50 + at, 0]) for at in range(30))
DATE = bytes([5, 17, 7, 214, 12, 30, 0])

# On YARD it leaves the top row, 5 and 9 covered. The 1 at 10 then touches only the mine at 5.
START = "lc24 lr24"
WIN = events_of(YARD, f"{START} lc0 lr0 lc2 lr2 lc3 lr3 lc4 lr4")
LOSS = events_of(YARD, f"{START} lc1 lr1")
WHOLE_GAME = invented_game(1)
every_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)


def played(data):
    return finish(play_back(source_of(data), read(data).extension))


def cause(data):
    with pytest.raises(FormatError) as caught:
        played(data)
    return caught.value.cause


def moves_after_the_start(script, write=as_rawvf, **options):
    record = played(write(YARD, events_of(YARD, f"{START} {script}"), **options)).record
    assert Record.replay(record.first, record.log).game == record.game
    return " ".join(word.partition("@")[0] for word in record.log.split()[1:]), record.game


@every_format
def test_every_format_gives_the_same_game(write):
    record, ms = played(write(YARD, WIN))
    assert (record.first, record.game.state, ms) == (YARD, "won", 800)
    assert record.log == "o24@0 o0@200 o2@400 o3@600 o4@800"
    assert played(write(YARD, LOSS)).record.game.exploded == 1 << 1
    assert played(write(YARD, WIN[:4])).record.game.state == "playing"


@pytest.mark.parametrize("seed", range(6))
def test_result_time_and_3bv_agree_with_ms_toollib(seed):
    field, events = invented_game(seed, 9 + 3 * seed, 9 + seed, 10 + 12 * seed, seed % 2 / 20)
    record, ms = played(as_avf(field, events, seconds=0))
    last = max(at for at, event in enumerate(events) if event[0] <= ms + events[2][0])
    events = [(max(event[0] - events[2][0], 0), *event[1:]) for event in events[: last + 1]]
    video = ms_toollib.RmvVideo(raw_data=list(as_rmv(field, events)))
    video.parse()
    video.analyse()
    video.current_time = 1e6
    exploded = any(15 in row for row in video.game_board)
    assert (record.game.state, ms) == ("lost" if exploded else "won", video.rtime_ms)
    assert bbbv(record.game) == (video.bbbv_solved, ms_toollib.cal_bbbv(video.board))
    assert len(record.moves()) == video.cl
    for version in (0, 3, 4):
        getattr(video, f"generate_evf_v{version}_raw_data")()
        assert played(bytes(video.raw_data)) == (record, ms)


@pytest.mark.parametrize(
    ("script", "log", "opened"),
    [
        ("lc2 mv3 lr3", "o3", [3]),
        ("rc9 rr9 lc8 rc8 lr8 rr8", "f9 c8", [2, 3, 4]),
        ("rc9 rr9 rc8 lc8 rr8 lr0", "f9 c8", [2, 3, 4]),
        ("rc9 lc8 lr8 rr8", "f9 c8", [2, 3, 4]),  # straight after the flag
        ("rc9 lc10 lr10 lc8 lr8 rr8", "f9 c10 c8", [2, 3, 4]),
        ("rc9 rr9 mc8 mr8", "f9 c8", [2, 3, 4]),
        ("rc9 rr9 sc8 lr8 lc0 lr0", "f9 c8 o0", [0, 2, 3, 4]),
        ("lc0 rc0 lr0 rr0", "c0", []),
        ("rc9 rr9 lc8 lr8", "f9 f8", []),  # a click on a digit is wasted there
        ("rc8 rr8 rc0 rr0 lc0 lr0 rc0 rr0", "f8 f0 o0 f0", []),
        ("lc0 lr99 lr0 rc99 rr99", "", []),  # off the field
    ],
)
def test_the_buttons_make_moves_and_wasted_presses_stay_in_the_log(script, log, opened):
    moves, game = moves_after_the_start(script)
    assert moves == log
    assert [cell for cell in range(5) if game.opened >> cell & 1] == opened


def test_a_click_on_a_digit_chords_where_the_file_says_so():
    assert moves_after_the_start("rc9 rr9 lc8 lr8", SuperClick="On")[0] == "f9 c8"


def test_evf_may_not_say_which_button_or_which_way():
    script = "r_9 r_9 l_0 l_0 m_10 m_10 lc8 cc8 r_8 l_8"
    assert moves_after_the_start(script, as_evf)[0] == "f9 o0 c10 c8"


@pytest.mark.parametrize(
    ("write", "options"),
    [(as_avf, {"marks": True}), (as_rmv, {"marks": True}), (as_rawvf, {"Marks": "On"})],
)
def test_a_question_mark_is_no_flag(write, options):
    thrice = "rc1 rr1 " * 3
    assert moves_after_the_start(thrice, write)[1].flags == 1 << 1
    assert moves_after_the_start(thrice, write, **options)[1].flags == 0
    assert moves_after_the_start(thrice + "rc1 rr1", write, **options)[1].flags == 1 << 1


def test_time_runs_from_the_release_that_opens_and_the_first_click_can_lose():
    events = events_of(YARD, "rc1 rr1 lc1 lr1 lc5 lr5")
    record, ms = played(as_rawvf(YARD, [(ms - 300, *rest) for ms, *rest in events]))
    assert (record.log, record.game.state, ms) == ("f1@0 o1@0 o5@0", "lost", 0)


def test_rmv_has_early_flags_and_cells_of_any_size():
    record = played(as_rmv(YARD, WIN, ending=16, flags=[(1, 0)], pixels=24)).record
    assert record.log.startswith("f1@0 o24@0 o0@200")


@pytest.mark.parametrize(("stated", "ms"), [(0.81, 810), (0.79, 790), (3.6, 3600), (0.3, 800)])
def test_a_files_own_time_stands_unless_its_events_deny_it(stated, ms):
    record, time = played(as_avf(YARD, WIN, seconds=stated))
    assert time == ms >= record.moves()[-1].ms


def test_rawvf_states_its_time_and_may_say_that_the_game_was_left():
    assert played(as_rawvf(YARD, WIN, Time="0.810")).ms == 810
    record, ms = played(as_rawvf(YARD, WIN[:4], Time="5.000") + b"nonstandard\n")
    assert (record.game.state, ms) == ("playing", 5000)


@pytest.mark.parametrize(
    ("write", "sweeping", "plain"),
    [
        (as_rawvf, {"Program": "LlamaSweeper"}, {"Program": "Other"}),
        (as_rmv, *({"vsweep_skin": 1, "prop_openings_destroy_flags": on} for on in (1, 0))),
    ],
)
def test_a_flood_sweeps_a_flag_away_where_the_program_did_and_that_is_no_click(
    write, sweeping, plain
):
    events = events_of(YARD, f"rc20 rr20 {START} lc0 lr0 lc2 lr2 lc3 lr3 lc4 lr4")
    record = played(write(YARD, events, **sweeping)).record
    assert (record.game.state, [move.at for move in record.moves()]) == (
        "won",
        [20, 24, 0, 2, 3, 4],
    )
    assert [game.flags for game, _ in record.history()][:3] == [0, 1 << 20, 0]
    assert played(write(YARD, events, **plain)).record.game.flags == 1 << 20


def test_evf_4_has_long_pauses_and_events_that_are_not_the_mouses():
    data = as_evf(YARD, [*WIN[:-1], (60_000, *WIN[-1][1:])])
    others = b"\x5c\0" + b"\x64" + bytes(5) + b"\xc8" + bytes(11) + b"\xc9\0\x27\x10text\0"
    assert played(data[:-9] + others + data[-9:]) == played(data)
    assert played(data).ms == 59_900


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
        lambda text: text.replace("\n", " \n\n  ").replace(".", ",").encode("cp1251"),
        lambda text: text.replace("Events:\n", "0.000 start\nnumber1 2 3\n").encode(),
        lambda text: text[text.index("Board:") :].replace("Events:\n", "").rstrip().encode(),
        lambda text: text.replace("Иван", "\1 ?b=1&m=0\n4x3x2").encode(),
    ],
)
def test_rawvf_as_programs_and_people_save_it(saved):
    data = as_rawvf(YARD, WIN, Player="Иван")
    assert played(saved(data.decode())) == played(data)


def test_a_long_game_keeps_every_press_and_pauses_often():
    field, events = invented_game(0, 30, 30, 180, moves_between=5, step_ms=20)
    data = as_avf(field, events)
    pauses = sum(1 for _ in play_back(source_of(data), ".avf"))
    record = played(data).record
    assert len(record.log) > LONG_LOG
    assert (record.game.state, record.unlogged) == ("won", 0)
    assert pauses > len(record.moves()) + len(events) / 200


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (as_evf(YARD, WIN, mode=11), "replay-recursive"),
        (as_rmv(YARD, WIN, mode=13), "replay-recursive"),
        *((as_evf(YARD, WIN, mode=mode), "replay-moved-mines") for mode in range(6, 11)),
        (as_rmv(YARD, WIN, mode=10), "replay-moved-mines"),
        (as_rawvf(YARD, WIN, Mode="Lucky"), "replay-moved-mines"),
        (as_rawvf(YARD, WIN[:-2], Time="0.800"), "replay-cut"),
        (as_rawvf(YARD, WIN[:4], Time="0.800", Status="won"), "replay-cut"),
        (as_evf(YARD, WIN, mode=65535), "replay-rules"),
        (as_rawvf(YARD, WIN, Lives=3), "replay-rules"),
        (as_rawvf(YARD, WIN, Autoflag="On"), "replay-rules"),
        (as_rawvf(YARD, WIN, Level="marathon"), "replay-rules"),
        (as_rmv(YARD, WIN, version=3), "replay-version"),
        (as_evf(YARD, WIN, version=5), "replay-version"),
        (as_rmv(YARD, LOSS, ending=16), "replay-result"),
        (as_evf(YARD, WIN[:4], won=True), "replay-result"),
        (as_rawvf(YARD, WIN, Status="lost"), "replay-result"),
        (as_avf(YARD, [*LOSS, (5000, "lc", 8, 8)]), "replay-result"),
        (as_rawvf(YARD, WIN, Mines=4), "replay-mines"),
        (as_rawvf(YARD, WIN, Width=6), "replay-mines"),
        (as_avf(YARD, WIN).replace(b"\1\2\2\1", b"\1\2\1\2", 1), "replay-mines"),
        (as_rawvf(YARD, WIN).replace(b"(8 8)", b"(8", 1), "replay-line"),
        (as_rmv(YARD, WIN).replace(b"\x09\0\0", b"\x63\0\0", 1), "replay-damaged"),
        (as_avf(YARD, events_of(YARD, "rc1 rr1")), "replay-unplayed"),
        (as_evf(YARD, WIN[:2] + [(200, "mr", 8, 8)] * MAX_CLICKS), "replay-long"),
        (as_evf(*invented_game(0, 101, 5, 1)), "sides"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, expected):
    assert cause(data) == expected


def test_the_limit_is_ten_megabytes():
    data = as_rmv(YARD, WIN).ljust(MAX_REPLAY_BYTES)
    assert played(data).ms == 800
    assert refusal(data + b" ")[0] == "replay-too-big"


@every_format
def test_a_file_cut_anywhere_never_passes_for_another_finished_game(write):
    data = write(YARD, WIN)
    whole = played(data)
    for length in range(data.index(b"]") + 1 if write is as_avf else 15, len(data)):
        try:
            found = played(cut := data[:length])
        except FormatError as error:
            assert error.cause in ("replay-cut", "replay-unplayed"), length  # noqa: PT017
        else:  # a text has no mark at its end
            assert found == whole or (cut.endswith(b"\n") and not found.record.game.over)


@every_format
def test_a_damaged_file_is_played_soundly_or_refused(write):
    rng, good = Random(0), write(*WHOLE_GAME)
    for _ in range(40):
        data = bytearray(good)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(rng.choice([20, 120, len(data)]))
            patch = rng.choices(rng.choice([good, range(256), b"\0\xff"]), k=rng.randint(0, 2))
            data[at : at + rng.choice([len(patch), 1])] = patch
        try:
            if not isinstance(read(bytes(data)), Replay):
                continue
            record, ms = played(bytes(data))
        except FormatError:
            continue
        times = [0, *(move.ms for move in record.moves()), ms]
        assert times == sorted(times)
        assert Record.replay(record.first, record.log).game == record.game


@pytest.mark.parametrize(
    "data",
    [
        b"\x11M".ljust(27) + b"5".ljust(47) + DATE + FIELD + EVENTS,
        bytes(7) + DATE + b"\1\1" + FIELD + EVENTS,
        FIELD + bytes(2) + EVENTS + b"\0\1\0" + b"Player".ljust(100) + b"0123456789",
    ],
    ids=lambda value: repr(value[:6]),
)
def test_mvf_is_refused_by_name(data):
    assert refusal(data) == ("replay", None, {"extension": ".mvf"})


@pytest.mark.parametrize("tail", [b"\r\n", bytes(100)])
def test_a_field_with_a_tail_is_not_a_replay(tail):
    assert refusal(FIELD + tail)[0] == "mbf-length"
