import sys
from pathlib import Path

# For `tools`. It goes last, so that an installed pytranslate is the one under test.
sys.path.append(str(Path(__file__).parents[1]))
