"""Each script is sent as one file with its imports."""

import re
from collections import Counter

import pytest

from scorekeeper.config import STATIC
from scorekeeper.web.assets import _with_its_imports

TOP_LEVEL_NAME = re.compile(rb"^(?:async )?(?:const|let|function|class) (\w+)", re.M)
SCRIPTS = sorted(str(path.relative_to(STATIC)) for path in STATIC.rglob("*.js"))


@pytest.mark.parametrize("script", SCRIPTS)
def test_its_modules_share_no_name_and_none_is_left_to_fetch(script):
    source = _with_its_imports(STATIC / script, set())
    names = Counter(TOP_LEVEL_NAME.findall(source))
    assert [name for name, count in names.items() if count > 1] == []
    assert not re.search(rb"^import ", source, re.M)
