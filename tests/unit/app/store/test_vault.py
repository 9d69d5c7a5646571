import pytest

from game.app.store import shapes
from game.app.store.vault import KEPT_DAMAGED, Vault
from tests.unit.app.fakes import MemoryStorage

NEWER = '{"v":2,"shape":"unknown"}'
DAMAGE = ["", '{"v":1,"n":', "[]", "null", '{"n":1}', '{"v":true}', '{"v":1,"n":"x"}', "[" * 5000]


def number(data):
    return shapes.whole(data.get("n"))


def set_aside(storage):
    return list(storage.entries("saper:damaged:").values())


def test_values_are_versioned_and_stay_under_the_prefix():
    storage = MemoryStorage({"chess:a": "1"})
    vault = Vault(storage)
    assert vault.write("a", {"n": 5})
    assert storage.data == {"chess:a": "1", "saper:a": '{"v":1,"n":5}'}
    assert Vault(storage).read_all("", number) == {"a": 5}
    vault.remove("a")
    assert (storage.data, vault.take_troubles()) == ({"chess:a": "1"}, [])


def test_a_tab_sees_what_another_wrote_since():
    storage = MemoryStorage()
    one, other = Vault(storage), Vault(storage)
    one.write("a", {"n": 1}, 1)
    other.write("a", {"n": 2}, 2)
    assert one.read("a", number) == 2
    other.remove("a")
    assert one.read("a", number) is None


@pytest.mark.parametrize("raw", DAMAGE, ids=lambda raw: raw[:16])
def test_damage_is_set_aside_and_the_rest_loads(raw):
    storage = MemoryStorage({"saper:x:a": raw, "saper:x:b": '{"v":1,"n":2}'})
    vault = Vault(storage)
    assert vault.read_all("x:", number) == {"b": 2}
    assert (set_aside(storage), vault.take_troubles()) == ([raw], ["damaged"])
    reloaded = Vault(storage)
    assert (reloaded.read_all("x:", number), reloaded.take_troubles()) == ({"b": 2}, [])


def test_damage_is_set_aside_before_it_is_written_over():
    storage = MemoryStorage({"saper:a": "{"})
    assert Vault(storage).write("a", {"n": 1})
    assert set_aside(storage) == ["{"]


def test_only_the_latest_damage_is_kept():
    storage = MemoryStorage()
    for serial in range(100):
        for _ in range(2):
            storage.data[f"saper:k{serial % 7}"] = f"broken {serial}"
            Vault(storage).read(f"k{serial % 7}", number)
    assert set_aside(storage) == [f"broken {serial}" for serial in range(100 - KEPT_DAMAGED, 100)]


@pytest.mark.parametrize("raw", ["not json, and long enough", '{"v":1,"n":"damaged, and long"}'])
def test_damage_that_there_is_no_room_to_copy_stays_where_it_is(raw):
    storage = MemoryStorage({"saper:a": raw}, quota=50)
    vault = Vault(storage)
    assert vault.read("a", number) is None
    assert not vault.write("a", {"n": 1})
    assert (storage.data, vault.read("a", number)) == ({"saper:a": raw}, 1)
    storage.quota = None
    assert vault.write("a", {"n": 1})
    assert set_aside(storage) == [raw]


def test_newer_data_is_never_touched():
    storage = MemoryStorage({"saper:a": NEWER})
    vault = Vault(storage)
    assert vault.read("a", number) is None
    assert not vault.write("a", {"n": 1})
    assert vault.read("a", number) == 1
    vault.retry("")
    vault.remove("a")
    assert (storage.data, vault.take_troubles()) == ({"saper:a": NEWER}, ["newer"])


@pytest.mark.parametrize("fault", [{"denied": True}, {"quota": 0}])
def test_without_storage_values_last_for_the_page_and_it_is_said_once(fault):
    vault = Vault(MemoryStorage(**fault))
    assert not vault.write("x:a", {"n": 1})
    assert vault.take_troubles() == ["unsaved"]
    vault.write("x:b", {"n": 2})
    vault.remove("x:a")
    assert (vault.read_all("x:", number), vault.take_troubles()) == ({"b": 2}, [])


def test_an_unsaved_value_gives_way_to_what_another_tab_saves_later():
    storage = MemoryStorage({"saper:a": '{"v":1,"n":1}'}, quota=0)
    vault = Vault(storage)
    vault.write("a", {"n": 22})
    assert vault.read("a", number) == 22
    storage.quota = None
    Vault(storage).write("a", {"n": 3})
    assert vault.read_all("a", number) == {"": 3}
    vault.retry("a")
    assert Vault(storage).read("a", number) == 3
