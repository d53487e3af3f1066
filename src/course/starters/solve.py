def solve(times: dict[str, float], capacity: int, limit: float | None) -> list[list[str]] | None:
    """The groups that cross, over and back in turn, or None if no schedule is in time."""
    toys = sorted(times, key=lambda toy: times[toy])
    print("From quickest to slowest:", toys)

    # This sends two toys over and one back, and then stops. Finish the job.
    return [toys[:2], toys[:1]]
