OPTION_SETS = [
    {
        "rounds": 2,
        "printed": [
            {"what": "credits", "at": 3, "value": 80},
            {"what": "price-change", "at": 7, "value": -2, "resource": "ore"},
        ],
    }
]
