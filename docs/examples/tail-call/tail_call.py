# The second inner call, turned into a loop.
#
#     python3 tail_call.py


# ANCHOR: example
def move_tower(
    disks: int, source: str, target: str, spare: str
) -> None:
    while disks > 0:
        move_tower(disks - 1, source, spare, target)
        print(f"Move disk {disks} from {source} to {target}")
        disks -= 1
        source, spare = spare, source
    # ANCHOR_END: example


move_tower(2, "A", "C", "B")
