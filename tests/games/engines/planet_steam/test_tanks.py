import pytest

from tests.games.engines.planet_steam.table import OPENING, after, gains, has, hire, judged, move

CLAIMS = [move("zone-auction"), *(move("claim", seat, result="credits") for seat in (0, 1))]
BUYING = [*OPENING, hire(0, "lady-steam"), hire(1, "venturer"), *CLAIMS]
SKIPS = [move("take-water", 0), move("take-water", 1)]
PRODUCING = [*BUYING, *SKIPS]


def build(item, **fields):
    return move("build", 0, item=item, **fields)


def test_acting_costs_one_water_once_and_skipping_brings_one():
    assert gains(BUYING, move("done", 0)) == {"water": -1}
    assert gains(BUYING, build("carrier"), build("carrier"), move("done", 0))["water"] == -1
    assert gains(BUYING, move("take-water", 0)) == {"water": 1}
    assert judged([*BUYING, build("carrier"), move("take-water", 0)]) == ["water-after-building"]
    assert judged([*BUYING, has(0, "water", 1), build("local-tank")]) == ["cannot-pay"]


@pytest.mark.parametrize(
    ("purchase", "gain"),
    [
        (build("local-tank", price=12), {"water": -1, "credits": -12, "tanks": 1}),
        (build("imported-tank"), {"water": -1, "quartz": -2, "credits": -5, "tanks": 1}),
        (build("energy-converter"), {"credits": -2}),
        (build("ore-converter"), {"credits": -5}),
        (build("quartz-converter"), {"credits": -8}),
        (build("supercharger"), {"water": -1, "ore": -1, "quartz": -2, "superchargers": 1}),
        (build("carrier"), {"ore": -1, "energy": -1, "carriers": 1}),
        (build("licence"), {"quartz": -1, "water": -2, "licences": 1}),
        (build("quarters"), {"quartz": -1, "ore": -1, "quarters": 1}),
    ],
)
def test_each_purchase_has_its_cost(purchase, gain):
    assert gains([*BUYING, build("carrier")], purchase) == gain


def test_local_tanks_run_out_and_imported_ones_do_not():
    sold_out = [*BUYING, move("tank-market", tanks=1), build("local-tank")]
    assert judged([*sold_out, build("local-tank")]) == ["no-local-tanks"]
    assert judged([*sold_out, build("imported-tank")]) == []


def test_a_converter_or_a_supercharger_needs_a_tank():
    converted = [*BUYING, build("ore-converter"), build("ore-converter")]
    assert judged([*converted, build("quartz-converter")]) == ["no-tank-to-convert"]
    player = after([*converted, build("quartz-converter", converts="ore")]).players[0]
    assert [player.tanks_for(r) for r in ("water", "ore", "quartz")] == [0, 1, 1]
    full = [*BUYING, has(0, "superchargers", 2)]
    assert judged([*full, build("supercharger")]) == ["no-tank-to-supercharge"]


def test_production_burns_fuel_and_adds_what_the_carriers_hold():
    assert gains(PRODUCING, move("produce", 0, fuel=2, water=1)) == {"energy": -2, "water": 1}


def test_an_ore_tank_needs_fuel_but_an_energy_tank_or_one_on_the_river_does_not():
    ore, energy = has(0, "ore-converters", 1), has(0, "energy-converters", 1)
    assert judged([*PRODUCING, ore, move("produce", 0, ore=1)]) == ["too-much-yield"]
    assert judged([*PRODUCING, ore, move("produce", 0, ore=1, fuel=1)]) == []
    assert judged([*PRODUCING, energy, move("produce", 0, energy=1, water=1)]) == []
    assert judged([*PRODUCING, energy, move("produce", 0, fuel=2)]) == ["too-much-fuel"]
    assert judged([*PRODUCING, has(0, "energy", 0), move("produce", 0, fuel=1)]) == ["cannot-pay"]


FLOWN = [hire(0, "lady-steam"), hire(1, "airship-captain"), move("airship", 1, row=2)]


@pytest.mark.parametrize(
    ("moves", "most"),
    [
        pytest.param([*PRODUCING, has(0, "tanks", 1)], 1, id="one tank"),
        pytest.param([*PRODUCING, has(0, "tanks", 3)], 3 + 2, id="a group of three"),
        pytest.param([*PRODUCING, has(0, "superchargers", 1)], 2 + 1 + 1, id="a supercharger"),
        pytest.param([*OPENING, *FLOWN, *CLAIMS, *SKIPS], 2 + 1 + 2, id="the airship"),
    ],
)
def test_tanks_yield_no_more_than_their_bonuses_allow(moves, most):
    assert judged([*moves, move("produce", 0, water=most)]) == []
    assert judged([*moves, move("produce", 0, water=most + 1)]) == ["too-much-yield"]
