import sys

try:
    print("Open")
    sys.exit()
finally:
    print("Closed")
