jobs = [int(input())]
while jobs:
    jobs += [jobs[-1] - 1] * 1_000_000
