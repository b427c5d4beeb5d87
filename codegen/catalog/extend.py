"""Adding schemas from the pinned PyTorch to aten.csv."""

from __future__ import annotations

import contextlib
import csv
import difflib
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, fields

from codegen.catalog.aten import find_in_place, find_out, parse_aten_schema
from codegen.catalog.catalog import AtenRow, Catalog, CatalogError
from codegen.catalog.pinned import import_pinned
from codegen.catalog.signature import Signature, SignatureError


def pytorch_schemas() -> dict[str, str]:
    """Every aten schema of the installed PyTorch, by qualified name."""
    return {
        f"{schema.name.replace('::', '.')}.{schema.overload_name or 'default'}": str(schema)
        for schema in import_pinned("torch")._C._jit_get_all_schemas()
        if schema.name.startswith("aten::")
    }


def rows_to_add(
    catalog: Catalog, names: Sequence[str], family: str | None, schemas: Mapping[str, str]
) -> list[AtenRow]:
    """Rows for `names` and for their in-place and `out=` forms, less those already catalogued."""
    rows: dict[str, AtenRow] = {}
    for name in names:
        if name not in schemas:
            overloads = [known for known in schemas if known.startswith(f"{name}.")]
            similar = ", ".join(overloads or difflib.get_close_matches(name, list(schemas)))
            hint = f"; try {similar}" if similar else ""
            raise CatalogError(f"PyTorch has no overload '{name}'{hint}")
        try:
            plain = parse_aten_schema(schemas[name])
        except SignatureError as error:
            raise CatalogError(f"{name}: {error}") from error
        label = family or catalog.family(name) or _family_of_relative(catalog, plain)
        if label is None:
            raise CatalogError(f"{name} is a new operator: give its --family")
        relatives = _relatives(plain, schemas)
        for form in (plain, find_in_place(plain, relatives), find_out(plain, relatives)):
            if form and form.name not in catalog.aten_rows:
                rows[form.name] = AtenRow(form.name, "added", label, "", form.text)
    return list(rows.values())


def save_rows(catalog: Catalog, added: Iterable[AtenRow]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(column.name for column in fields(AtenRow))
    writer.writerows(sorted(astuple(row) for row in (*catalog.aten_rows.values(), *added)))
    draft = catalog.directory / "aten.csv.tmp"
    draft.write_text(text.getvalue(), encoding="utf-8")
    draft.replace(catalog.directory / "aten.csv")


def _family_of_relative(catalog: Catalog, signature: Signature) -> str | None:
    families = (catalog.family(other.name) for other in catalog.overloads(signature.base))
    return next((family for family in families if family != "number"), None)


def _relatives(plain: Signature, schemas: Mapping[str, str]) -> list[Signature]:
    prefixes = (f"aten.{plain.base}.", f"aten.{plain.base}_.")
    relatives = []
    for name in sorted(name for name in schemas if name.startswith(prefixes)):
        # TorchScript's overloads for lists and complex numbers have types that we do not model.
        with contextlib.suppress(SignatureError):
            relatives.append(parse_aten_schema(schemas[name]))
    return relatives
