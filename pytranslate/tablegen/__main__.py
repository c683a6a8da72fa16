from pathlib import Path

from pytranslate.loading import PACKAGE, TABLES
from pytranslate.tablegen.build import build_tables

build_tables(Path(PACKAGE).parent, Path(TABLES))
