import pytest

from game.app.store import validate
from game.app.store.json_store import KEPT_DAMAGED, JsonStore
from tests.unit.app.fakes import MemoryStorage

NEWER = '{"v":2,"shape":"unknown"}'
DAMAGE = ["", '{"v":1,"n":', "[]", "null", '{"n":1}', '{"v":true}', '{"v":1,"n":"x"}', "[" * 5000]


def store_on(storage):
    return JsonStore(storage, dict.fromkeys(["a", "x", *(f"k{n}" for n in range(7))], 1))


def number(data):
    return validate.whole_number(data.get("n"))


def set_aside(storage):
    return list(storage.entries("saper:damaged:").values())


def test_values_are_versioned_and_stay_under_the_prefix():
    storage = MemoryStorage({"chess:a": "1"})
    store = store_on(storage)
    assert store.write("a", {"n": 5})
    assert storage.data == {"chess:a": "1", "saper:a": '{"v":1,"n":5}'}
    assert store_on(storage).read_all("a", number) == {"": 5}
    store.remove("a")
    assert (storage.data, store.take_troubles()) == ({"chess:a": "1"}, [])


def test_a_tab_sees_what_another_wrote_since():
    storage = MemoryStorage()
    one, other = store_on(storage), store_on(storage)
    one.write("a", {"n": 1}, 1)
    other.write("a", {"n": 2}, 2)
    assert one.read("a", number) == 2
    other.remove("a")
    assert one.read("a", number) is None


@pytest.mark.parametrize("raw", DAMAGE, ids=lambda raw: raw[:16])
def test_damage_is_set_aside_and_the_rest_loads(raw):
    storage = MemoryStorage({"saper:x:a": raw, "saper:x:b": '{"v":1,"n":2}'})
    store = store_on(storage)
    assert store.read_all("x:", number) == {"b": 2}
    assert (set_aside(storage), store.take_troubles()) == ([raw], ["damaged"])
    reloaded = store_on(storage)
    assert (reloaded.read_all("x:", number), reloaded.take_troubles()) == ({"b": 2}, [])


def test_damage_is_set_aside_before_it_is_written_over():
    storage = MemoryStorage({"saper:a": "{"})
    assert store_on(storage).write("a", {"n": 1})
    assert set_aside(storage) == ["{"]


def test_only_the_latest_damage_is_kept():
    storage = MemoryStorage()
    for serial in range(100):
        for _ in range(2):
            storage.data[f"saper:k{serial % 7}"] = f"broken {serial}"
            store_on(storage).read(f"k{serial % 7}", number)
    assert set_aside(storage) == [f"broken {serial}" for serial in range(100 - KEPT_DAMAGED, 100)]


@pytest.mark.parametrize("raw", ["not json, and long enough", '{"v":1,"n":"damaged, and long"}'])
def test_damage_that_there_is_no_room_to_copy_stays_where_it_is(raw):
    storage = MemoryStorage({"saper:a": raw}, quota=50)
    store = store_on(storage)
    assert store.read("a", number) is None
    assert not store.write("a", {"n": 1})
    assert (storage.data, store.read("a", number)) == ({"saper:a": raw}, 1)
    storage.quota = None
    assert store.write("a", {"n": 1})
    assert set_aside(storage) == [raw]


def test_newer_data_is_never_touched():
    storage = MemoryStorage({"saper:a": NEWER})
    store = store_on(storage)
    assert store.read("a", number) is None
    assert not store.write("a", {"n": 1})
    assert store.read("a", number) == 1
    store.retry("")
    store.remove("a")
    assert (storage.data, store.take_troubles()) == ({"saper:a": NEWER}, ["newer"])


@pytest.mark.parametrize("fault", [{"denied": True}, {"quota": 0}])
def test_without_storage_values_last_for_the_page_and_it_is_said_once(fault):
    store = store_on(MemoryStorage(**fault))
    assert not store.write("x:a", {"n": 1})
    assert store.take_troubles() == ["unsaved"]
    store.write("x:b", {"n": 2})
    store.remove("x:a")
    assert (store.read_all("x:", number), store.take_troubles()) == ({"b": 2}, [])


def test_an_unsaved_value_gives_way_to_what_another_tab_saves_later():
    storage = MemoryStorage({"saper:a": '{"v":1,"n":1}'}, quota=0)
    store = store_on(storage)
    store.write("a", {"n": 22})
    assert store.read("a", number) == 22
    storage.quota = None
    store_on(storage).write("a", {"n": 3})
    assert store.read_all("a", number) == {"": 3}
    store.retry("a")
    assert store_on(storage).read("a", number) == 3


def test_each_kind_of_key_has_a_version_of_its_own():
    storage = MemoryStorage()
    later = JsonStore(storage, {"a": 2, "x": 1, "new": 1})
    for key in ("a", "x:1", "new:1"):
        later.write(key, {"n": 1})
    before, earlier = dict(storage.data), store_on(storage)
    assert (earlier.read("a", number), earlier.read_all("x:", number)) == (None, {"1": 1})
    assert storage.data == before


def test_a_misspelt_kind_of_key_fails_loudly():
    with pytest.raises(KeyError):
        JsonStore(MemoryStorage()).write("gmae:1", {})
