import pytest


@pytest.fixture
def scenario(tmp_path):
    path = tmp_path / "small.toml"
    path.write_text("""
        ruleset = "battle"
        name = "Small"
        map = "open-field"
        rounds = 4
        goals = [{ by = "rout" }, { by = "survive", side = "defender" }]
        attacker = { faction = "crane", units = [{ piece = "samurai" }] }
        defender = { faction = "crab", units = [{ piece = "samurai" }] }
    """)
    return str(path)
