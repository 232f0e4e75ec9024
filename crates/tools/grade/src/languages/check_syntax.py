# Reports a syntax error in a script, and runs none of it.

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as script:
    compile(script.read(), sys.argv[1], "exec", dont_inherit=True)
