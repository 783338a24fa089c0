from contextlib import closing
from functools import partial
from multiprocessing import active_children
from time import sleep

import pygame

from game.ui.table.painter import Painter


def test_a_woken_painter_has_its_process_ready_for_the_first_picture():
    others = set(active_children())
    with closing(Painter()) as painter:
        painter.wake()
        (process,) = set(active_children()) - others
        while not (picture := painter.painted("blank", partial(pygame.Surface, (3, 2)))):
            sleep(0.01)
        assert (picture.size, painter.patient) == ((3, 2), False)
        assert set(active_children()) - others == {process}


def test_a_patient_painter_starts_no_process():
    others = set(active_children())
    Painter(patient=True).wake()
    assert set(active_children()) <= others
