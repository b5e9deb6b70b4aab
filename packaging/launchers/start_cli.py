"""What the frozen `baccarat-cli` runs."""

import sys

from baccarat_gui.cli.main import main

sys.exit(main())
