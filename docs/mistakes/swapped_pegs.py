def print_plan(source: str, target: str, spare: str) -> None:
    print(f"From {source} to {target}, with {spare} as the spare")


print_plan("A", "B", "C")  # Should be "A", "C", "B".
