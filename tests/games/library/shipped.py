from games.library.sheet_files import read_sheet_file, sheet_paths


def sheet_files():
    return [read_sheet_file(path) for path in sheet_paths()]
