import pytest

from game.engine.errors import BadInput


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def refusal():
    """The message with which a reader refuses, which must name a file and give a remedy."""

    def refusal(read, *arguments, **options):
        with pytest.raises(BadInput) as caught:
            read(*arguments, **options)
        assert caught.value.source
        assert caught.value.remedy
        return str(caught.value)

    return refusal
