"""Reading a whole play from one typed or dictated line, such as "Azul with Bo, Ann won".

`line.py` leads the way. All but `api`, `lookup` and `wording` is plain Python.
"""
