#!/usr/bin/env bash
# The screenshot that the installed games must match.
source packaging/proof/common.sh
.venv/bin/python -m baccarat_gui --self-test "$shots/source.png"
