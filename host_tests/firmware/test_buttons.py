from pocketpawn_firmware.engine.buttons import MENU, NEXT, A, B, Buttons


def presses(*stretches, down=0):
    """Each stretch is the buttons that are down and for how many ms; they are read every ms."""
    buttons = Buttons(down)
    polls = (buttons.poll(levels, 1) for levels, ms in stretches for _ in range(ms))
    return [(ms, press) for ms, press in enumerate(polls) if press]


def test_a_press_counts_at_once_and_its_bounce_does_not():
    bouncing = [(A, 2), (0, 1), (A, 1), (0, 3), (A, 80), (0, 2), (A, 2), (0, 100)]
    assert presses((0, 5), *bouncing) == [(5, A)]


def test_two_quick_presses_are_two():
    assert presses((A, 40), (0, 40), (A, 40)) == [(0, A), (80, A)]


def test_b_counts_on_release():
    assert presses((B, 100), (0, 100)) == [(100, B)]


def test_a_held_b_is_the_menu_and_nothing_else():
    assert presses((B, 5000), (0, 100)) == [(700, MENU)]


def test_a_chord_loses_neither_button():
    assert [press for _, press in presses((A | NEXT, 50))] == [A, NEXT]


def test_buttons_held_through_power_on_mean_nothing():
    assert presses((A | B, 2000), (0, 100), down=A | B) == []
