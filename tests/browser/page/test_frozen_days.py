from hashlib import sha256

from tests.support import frozen_days
from tests.support.page_python import copy_into, run_python


def test_the_page_deals_the_frozen_year_of_fields(desktop):
    copy_into(desktop.page, frozen_days)
    code = f"from {frozen_days.__name__} import fields_of_2027; fields_of_2027()"
    assert sha256(run_python(desktop.page, code).encode()).hexdigest() == frozen_days.SHA256_OF_2027
