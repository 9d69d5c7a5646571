"""Which lessons the player has passed."""

from game.app.store.vault import Vault

LESSONS = ("simple", "subset", "one-two-one", "counter")


def passed_lessons(vault: Vault) -> list[str]:
    return [name for name in LESSONS if vault.read(f"lesson:{name}", bool)]


def pass_lesson(vault: Vault, name: str) -> None:
    vault.write(f"lesson:{name}", {})


def forget_lessons(vault: Vault) -> None:
    for name in LESSONS:
        vault.remove(f"lesson:{name}")
