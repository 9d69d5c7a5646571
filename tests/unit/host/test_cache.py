import pytest

from game.host.cache import KEPT_RESULTS, digest, remembered


def test_a_step_runs_again_only_for_other_inputs(tmp_path):
    assert remembered(tmp_path, ["a"], lambda: b"first") == b"first"
    assert remembered(tmp_path, ["a"], lambda: b"second") == b"first"
    assert remembered(tmp_path, ["b"], lambda: b"third") == b"third"
    assert digest("ab", "c") != digest("a", "bc")


def test_a_failed_step_leaves_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError):
        remembered(tmp_path, ["a"], lambda: 1 / 0)
    assert list(tmp_path.iterdir()) == []


def test_it_does_not_grow_for_ever(tmp_path):
    for number in range(KEPT_RESULTS + 5):
        remembered(tmp_path, [str(number)], bytes)
    assert len(list(tmp_path.iterdir())) == KEPT_RESULTS


@pytest.mark.parametrize(
    "spoil", [lambda _: b"", lambda old: old[:-1], lambda old: bytes(len(old))]
)
def test_a_damaged_entry_is_made_again(tmp_path, spoil):
    remembered(tmp_path, ["a"], lambda: b"first")
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(spoil(entry.read_bytes()))
    assert remembered(tmp_path, ["a"], lambda: b"again") == b"again"
    assert remembered(tmp_path, ["a"], lambda: b"third") == b"again"
