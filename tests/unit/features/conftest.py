import pytest

from tests.unit.app.device import Device


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return device.tab()
