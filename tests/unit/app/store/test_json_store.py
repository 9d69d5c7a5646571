from typing import NamedTuple

import pytest

from game.app.store.json_store import KEPT_DAMAGED, JsonStore, Kind
from tests.unit.app.fakes import MemoryStorage

NEWER = '{"v":2,"shape":"unknown"}'
DAMAGE = ["", '{"v":1,"n":', "[]", "null", '{"n":1}', '{"v":true}', '{"v":1,"n":"x"}', "[" * 5000]


class Number(NamedTuple):
    n: int


X = Kind("x:", Number)


def set_aside(storage):
    return list(storage.entries("saper:damaged:").values())


def test_values_are_versioned_and_stay_under_the_prefix():
    storage = MemoryStorage({"chess:a": "1"})
    store = JsonStore(storage)
    assert store.write(X, "a", Number(5))
    assert storage.data == {"chess:a": "1", "saper:x:a": '{"v":1,"n":5}'}
    assert JsonStore(storage).read_all(X) == {"a": Number(5)}
    store.remove(X, "a")
    assert (storage.data, store.take_troubles()) == ({"chess:a": "1"}, [])


def test_a_tab_sees_what_another_wrote_since():
    storage = MemoryStorage()
    one, other = JsonStore(storage), JsonStore(storage)
    one.write(X, "a", Number(1))
    other.write(X, "a", Number(2))
    assert one.read(X, "a") == Number(2)
    other.remove(X, "a")
    assert one.read(X, "a") is None


@pytest.mark.parametrize("raw", DAMAGE, ids=lambda raw: raw[:16])
def test_damage_is_set_aside_and_the_rest_loads(raw):
    storage = MemoryStorage({"saper:x:a": raw, "saper:x:b": '{"v":1,"n":2}'})
    store = JsonStore(storage)
    assert store.read_all(X) == {"b": Number(2)}
    assert (set_aside(storage), store.take_troubles()) == ([raw], ["damaged"])
    reloaded = JsonStore(storage)
    assert (reloaded.read_all(X), reloaded.take_troubles()) == ({"b": Number(2)}, [])


def test_damage_is_set_aside_before_it_is_written_over():
    storage = MemoryStorage({"saper:x:a": "{"})
    assert JsonStore(storage).write(X, "a", Number(1))
    assert set_aside(storage) == ["{"]


def test_only_the_latest_damage_is_kept():
    storage = MemoryStorage()
    for serial in range(100):
        for _ in range(2):
            storage.data[f"saper:x:k{serial % 7}"] = f"broken {serial}"
            JsonStore(storage).read(X, f"k{serial % 7}")
    assert set_aside(storage) == [f"broken {serial}" for serial in range(100 - KEPT_DAMAGED, 100)]


@pytest.mark.parametrize("raw", ["not json, and long enough", '{"v":1,"n":"damaged, and long"}'])
def test_damage_that_there_is_no_room_to_copy_stays_where_it_is(raw):
    storage = MemoryStorage({"saper:x:a": raw}, quota=50)
    store = JsonStore(storage)
    assert store.read(X, "a") is None
    assert not store.write(X, "a", Number(1))
    assert (storage.data, store.read(X, "a")) == ({"saper:x:a": raw}, Number(1))
    storage.quota = None
    assert store.write(X, "a", Number(1))
    assert set_aside(storage) == [raw]


def test_newer_data_is_never_touched():
    storage = MemoryStorage({"saper:x:a": NEWER})
    store = JsonStore(storage)
    assert store.read(X, "a") is None
    assert not store.write(X, "a", Number(1))
    assert store.read(X, "a") == Number(1)
    store.retry(X)
    store.remove(X, "a")
    assert (storage.data, store.take_troubles()) == ({"saper:x:a": NEWER}, ["newer"])


@pytest.mark.parametrize("fault", [{"denied": True}, {"quota": 0}])
def test_without_storage_values_last_for_the_page_and_it_is_said_once(fault):
    store = JsonStore(MemoryStorage(**fault))
    assert not store.write(X, "a", Number(1))
    assert store.take_troubles() == ["unsaved"]
    store.write(X, "b", Number(2))
    store.remove(X, "a")
    assert (store.read_all(X), store.take_troubles()) == ({"b": Number(2)}, [])


def test_an_unsaved_value_gives_way_to_what_another_tab_saves_later():
    storage = MemoryStorage({"saper:x:a": '{"v":1,"n":1}'}, quota=0)
    store = JsonStore(storage)
    store.write(X, "a", Number(22))
    assert store.read(X, "a") == Number(22)
    storage.quota = None
    JsonStore(storage).write(X, "a", Number(3))
    assert store.read_all(X) == {"a": Number(3)}
    store.retry(X)
    assert JsonStore(storage).read(X, "a") == Number(3)


def test_each_kind_has_a_version_of_its_own():
    storage = MemoryStorage()
    JsonStore(storage).write(X._replace(version=2), "a", Number(1))
    JsonStore(storage).write(X._replace(prefix="y:"), "a", Number(1))
    before, earlier = dict(storage.data), JsonStore(storage)
    assert (earlier.read(X, "a"), earlier.read(X._replace(prefix="y:"), "a")) == (None, Number(1))
    assert storage.data == before


def test_an_older_value_that_no_migration_knows_is_set_aside():
    storage = MemoryStorage({"saper:x:a": '{"v":1,"n":1}'})
    assert JsonStore(storage).read_all(X._replace(version=2)) == {}
    assert set_aside(storage) == ['{"v":1,"n":1}']
