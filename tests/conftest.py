import pytest

import searchlab as sl


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Checks keep a record in the working folder, so no test works in the checkout."""
    monkeypatch.chdir(tmp_path)
    yield
    sl.set_language("en")
