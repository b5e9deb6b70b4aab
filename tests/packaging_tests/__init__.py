"""packaging/ cannot be a package, because PyPI's `packaging` has that name."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
