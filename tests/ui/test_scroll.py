from game.ui.widgets import Scroll


def test_a_followed_row_is_brought_into_view_once():
    scroll = Scroll()
    scroll.follow(12, 13)
    assert scroll.first == 0
    scroll.follow(12, 10)
    assert scroll.first == 3
    scroll.by(3)
    scroll.follow(12, 10)
    assert scroll.first == 0
    scroll.by(-3)
    scroll.follow(1, 10)
    assert scroll.first == 1
