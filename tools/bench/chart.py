"""A report's summary, or its models, as a bar chart."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from tools.bench import BenchError
from tools.bench.report import COMPILE, EAGER, LIBOPS, Report, geometric_mean, speed_up_by_calls

_STYLES = {
    LIBOPS: ("libops", "#1f6feb"),
    COMPILE: ("torch.compile", "#e3a34d"),
    EAGER: ("PyTorch eager", "#9aa4af"),
}
# With more operators than this, the bars stand for families.
_MOST_GROUPS = 12
_MODELS_PER_COLUMN = 45


def draw(report: Report, path: Path) -> None:
    if not report.rows:
        raise BenchError("no row was timed, so there is no chart")
    groups = report.grouped(lambda row: row.op.removeprefix("aten.").removesuffix(".default"))
    if len(groups) > _MOST_GROUPS:
        groups = report.grouped(lambda row: row.group or row.family)
    count = len(report.contenders)
    thickness = 0.8 / count

    figure = Figure(figsize=(7.5, 1.4 + 0.3 * count * len(groups)), layout="constrained")
    axes = figure.subplots()
    for place, name in enumerate(report.contenders):
        label, colour = _STYLES.get(name, (name, f"C{place + 1}"))
        means = [geometric_mean(rows, name) for rows in groups.values()]
        centres = [group + (place - (count - 1) / 2) * thickness for group in range(len(groups))]
        lengths = [mean or 0 for mean in means]
        bars = axes.barh(centres, lengths, 0.9 * thickness, label=label, color=colour)
        axes.bar_label(bars, [f"{mean:.2f}" if mean else "" for mean in means], padding=4)
    axes.axvline(1, color="#444444", linestyle=":", linewidth=1)
    axes.set_yticks(range(len(groups)), [f"{name}\n{len(groups[name])} rows" for name in groups])
    axes.invert_yaxis()
    axes.margins(x=0.08)
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel("Time over a plain copy of the same bytes (geometric mean; lower is better)")
    axes.set_title(f"{report.machine}, {report.contenders[EAGER]}", loc="left", fontsize=10)
    figure.legend(loc="outside lower center", ncols=count, frameon=False)
    _save(figure, path)


def draw_models(report: Report, path: Path) -> None:
    names = {model for row in report.rows for model in row.calls_by_model}
    timed = [(speed_up_by_calls(report.rows, name), name) for name in names]
    ranked = sorted(((speed_up, name) for speed_up, name in timed if speed_up), reverse=True)
    if not ranked:
        raise BenchError("no row was timed, so there is no chart")
    height = min(len(ranked), _MODELS_PER_COLUMN)
    columns = [ranked[start : start + height] for start in range(0, len(ranked), height)]

    figure = Figure(figsize=(2 + 3.6 * len(columns), 1.2 + 0.19 * height), layout="constrained")
    panels = figure.subplots(1, len(columns), sharex=True, squeeze=False)[0]
    for axes, column in zip(panels, columns, strict=True):
        speed_ups = [speed_up for speed_up, _ in column]
        labels = [name.removesuffix("_training") for _, name in column]
        bars = axes.barh(range(len(column)), speed_ups, color=_STYLES[LIBOPS][1])
        axes.bar_label(bars, fmt="%.2f", padding=2, fontsize=8)
        axes.axvline(1, color="#444444", linestyle=":", linewidth=1)
        axes.set_yticks(range(len(column)), labels, fontsize=8)
        axes.set(ylim=(height - 0.5, -0.5), xlim=(0, 1.15 * ranked[0][0]))
        axes.tick_params(axis="y", length=0)
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("Speed-up of the model's calls over PyTorch eager", fontsize=10)
    figure.suptitle(f"{report.machine}, {report.contenders[EAGER]}", fontsize=10)
    _save(figure, path)


def _save(figure: Figure, path: Path) -> None:
    # The same figures give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "libops", "svg.fonttype": "none"}):
        figure.savefig(path, dpi=160, metadata={"Date": None})
