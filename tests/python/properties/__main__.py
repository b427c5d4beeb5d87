"""Runs many cases, in processes that are replaced if they crash, hang or lose their GPU."""

import argparse
import faulthandler
import multiprocessing
import multiprocessing.connection
import sys
import time

from tests.python.properties.search import NAMES, Trial, can_use, skeleton_of

POSITION, RAN, REFUSED, FAILED = range(4)
# They place and read a case's tensors.
HELPERS = ("phi.view_dtype", "aten.as_strided", "aten._to_copy", "aten.full")


def parse_options():
    parser = argparse.ArgumentParser("python -m tests.python.properties", description=__doc__)
    parser.add_argument("--cases", type=int, default=10_000, help="how many seeds")
    parser.add_argument("--seed", type=int, default=0, help="the first of them")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--only", nargs="+", choices=NAMES, help="skip other skeletons' seeds")
    parser.add_argument("--scale", type=int, default=1, help="multiplies the sizes of tensors")
    parser.add_argument("--jobs", type=int, default=1, help="processes that share the seeds")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="then stop")
    parser.add_argument("--patience", type=float, default=300, help="seconds until a case has hung")
    parser.add_argument("--reports", type=int, default=5, help="the most that each process prints")
    parser.add_argument("--operators", action="store_true", help="only list them, for OPS_SELECT")
    return parser.parse_args()


def run_shard(options, seeds, counts, deadline):
    faulthandler.enable()
    if not can_use(options.device):
        print(f"{options.device} is not available", flush=True)
        counts[FAILED] += 1
        counts[POSITION] = len(seeds)
    while counts[POSITION] < len(seeds) and time.monotonic() < deadline:
        faulthandler.dump_traceback_later(options.patience, exit=True)
        trial = Trial(seeds[counts[POSITION]], options.scale)
        if trial.fails(options.device):
            if not can_use(options.device):
                sys.exit(str(trial.fault))
            counts[FAILED] += 1
            brief = f"FAILED: seed {trial.seed}, {trial.case.name}: {trial.fault}"
            is_wanted = counts[FAILED] <= options.reports
            print(trial.report(options.device) if is_wanted else brief, flush=True)
        counts[REFUSED] += trial.was_refused
        counts[RAN] += 1
        counts[POSITION] += 1


def main():
    options = parse_options()
    seeds = range(options.seed, options.seed + options.cases)
    seeds = [seed for seed in seeds if skeleton_of(seed) in (options.only or NAMES)]
    if options.operators:
        print(",".join(sorted({*HELPERS, *(Trial(seed).case.name for seed in seeds)})))
        return 0
    deadline = time.monotonic() + options.seconds
    # This process never uses the library, so its children may use CUDA.
    context = multiprocessing.get_context("fork")
    running = {}

    def start(shard, counts):
        process = context.Process(target=run_shard, args=(options, shard, counts, deadline))
        process.start()
        running[process.sentinel] = (process, shard, counts)

    totals = [context.RawArray("q", 4) for _ in range(options.jobs)]
    for job, counts in enumerate(totals):
        start(
            seeds[len(seeds) * job // options.jobs : len(seeds) * (job + 1) // options.jobs], counts
        )
    while running:
        process, shard, counts = running.pop(multiprocessing.connection.wait(list(running))[0])
        process.join()
        if process.exitcode == 0:
            continue
        counts[FAILED] += 1
        if counts[POSITION] < len(shard):
            seed = shard[counts[POSITION]]
            print(f"FAILED: seed {seed} ended its process with {process.exitcode}", flush=True)
            print(f"  {Trial(seed, options.scale).case}", flush=True)
            counts[RAN] += 1
            counts[POSITION] += 1
            start(shard, counts)

    ran, refused, failed = (sum(counts[at] for counts in totals) for at in (RAN, REFUSED, FAILED))
    print(
        f"{ran} of {len(seeds)} cases ran on {options.device}: {failed} failed, "
        f"and {refused} were refused for an overlap"
    )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
