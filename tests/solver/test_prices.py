"""The table in which the best-first search keeps what each place has cost."""

from random import Random

from notebook_runner.solver.core.prices import Prices


def test_with_room_for_every_place_it_answers_as_a_dictionary_would():
    random, prices, least = Random(1), Prices(1000), {}
    for _ in range(5000):
        place, price, slack = random.randrange(300), random.randrange(900), random.randrange(5)
        beaten = place not in least or price + slack < least[place]
        assert prices.beaten(place, price, slack) == beaten
        if beaten:
            least[place] = price


def test_a_place_that_has_lost_its_slot_is_new_again():
    prices = Prices(7)
    answers = [prices.beaten(place, 5, 0) for place in (3, 3, 10, 10, 3)]
    assert answers == [True, False, True, False, True]
