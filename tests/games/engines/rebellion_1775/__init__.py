"""1775: Rebellion. One set changes the length of the war and every die."""

OTHER_DICE = {
    "regulars_hits": 4,
    "regulars_flees": 2,
    "loyalists_hits": 1,
    "loyalists_flees": 3,
    "continentals_hits": 2,
    "continentals_flees": 0,
    "patriots_hits": 3,
    "patriots_flees": 1,
    "french_hits": None,
    "french_flees": None,
    "hessians_hits": 2,
    "hessians_flees": 1,
    "natives_hits": 1,
    "natives_flees": 1,
}
OPTION_SETS = [{"first_treaty_round": 2, "last_round": 4, **OTHER_DICE}]
