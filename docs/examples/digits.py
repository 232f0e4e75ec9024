# An int never overflows, but a long one may not be printed.

for disks in 14_284, 14_285:
    try:
        print(disks, "disks:", len(str(2**disks - 1)), "digits")
    except ValueError as error:
        print(disks, "disks:", error)
