"""scripts/catalog."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from codegen.catalog.catalog import CATALOG_DIRECTORY, Catalog, CatalogError, load_catalog
from codegen.catalog.extend import pytorch_schemas, rows_to_add, save_rows
from codegen.catalog.pinned import FrameworkError
from codegen.catalog.starter import starting_entry
from codegen.diagnostics import Diagnostics, InvalidSpecsError
from codegen.load import load_library


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    catalog = load_catalog()
    try:
        if options.command == "entry":
            print("\n\n".join(starting_entry(catalog, name) for name in options.names))
        elif options.command == "check":
            _check(catalog, options.specs)
        else:
            _add(catalog, options.names, options.family)
    except InvalidSpecsError as errors:
        print(errors, file=sys.stderr)
        return 1
    except (CatalogError, FrameworkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/catalog", description="Work with the signatures in specs/catalog/."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    entry = commands.add_parser("entry", help="print a spec entry to start from")
    entry.add_argument(
        "names", nargs="+", metavar="NAME", help="aten.mean.dim, phi.add, legacy.elementwise_add"
    )
    check = commands.add_parser("check", help="check the specs' bindings against the catalogue")
    check.add_argument("--specs", type=Path, default=CATALOG_DIRECTORY.parent, metavar="DIR")
    add = commands.add_parser(
        "add", help="add aten schemas from PyTorch, with their in-place and out= forms"
    )
    add.add_argument("names", nargs="+", metavar="NAME", help="such as aten.triu.default")
    add.add_argument("--family", help="needed for an operator that has no overload here yet")
    return parser


def _check(catalog: Catalog, specs: Path) -> None:
    if not specs.is_dir():
        raise CatalogError(f"{specs} is not a folder")
    diagnostics = Diagnostics()
    library = load_library(specs.resolve(), diagnostics)
    diagnostics.raise_if_any()
    implemented = {operator.name for topic in library.topics for operator in topic.operators}
    total = Counter(name.partition(".")[0] for name in catalog.names())
    bound = Counter(name.partition(".")[0] for name in implemented.intersection(catalog.names()))
    counts = ", ".join(
        f"{bound[namespace]} of {total[namespace]} {namespace}" for namespace in total
    )
    print(f"The bindings agree with the catalogue. Names implemented: {counts}.")


def _add(catalog: Catalog, names: Sequence[str], family: str | None) -> None:
    rows = rows_to_add(catalog, names, family, pytorch_schemas())
    save_rows(catalog, rows)
    print("\n".join(f"added {row.overload}" for row in rows) or "already catalogued")


if __name__ == "__main__":
    sys.exit(main())
