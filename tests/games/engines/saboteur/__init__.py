OPTION_SETS = [{"rounds": 1}, {"rounds": 5}]
