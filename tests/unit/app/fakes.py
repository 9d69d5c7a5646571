"""Stand-ins for the browser."""


class MemoryStorage:
    """Web Storage in a dict. `quota` counts the characters of keys and values, as browsers do."""

    def __init__(self, data=None, *, denied=False, quota=None):
        self.data = dict(data or {})
        self.denied = denied
        self.quota = quota

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.data.items())

    def get(self, key):
        self._check_access()
        return self.data.get(key)

    def set(self, key, value):
        self._check_access()
        old = self.data.get(key)
        growth = len(value) + (len(key) if old is None else -len(old))
        # A write that takes no more room succeeds even over the quota.
        if self.quota is not None and growth > 0 and self.used + growth > self.quota:
            raise OSError("QuotaExceededError")
        self.data[key] = value

    def remove(self, key):
        self._check_access()
        self.data.pop(key, None)

    def entries(self, prefix):
        self._check_access()
        return {key: value for key, value in self.data.items() if key.startswith(prefix)}

    def _check_access(self):
        if self.denied:
            raise OSError("SecurityError")
