"""The engine that runs every score sheet. The sheet itself is data, in the play's options."""

from games.engines.sheet.engine import SheetEngine

ENGINE = SheetEngine()
