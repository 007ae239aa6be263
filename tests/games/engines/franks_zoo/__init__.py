OPTION_SETS = [{"match": True, "lone_sets_aside": False, "last_trick_counts": True}]
