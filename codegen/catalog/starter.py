"""A spec entry to start from, for any catalogued name."""

from __future__ import annotations

from codegen.catalog.catalog import Catalog, CatalogError
from codegen.catalog.signature import Kind, Signature

# What to compute is left empty, so that an unfinished entry is an error and never a wrong result.
_COMPUTATIONS = {
    "pointwise": ("dtypes: floating", "expr:  # of each element, such as `self * 2`"),
    "reduction": ("dtypes: floating", "reduce:", "  combine:  # such as `sum`"),
    "layout": ("index:", "  source:  # the input's coordinate for the output's `i`"),
    "view": ("view:", "  shape:  # and `strides` and `offset`, where they change"),
    "creation": ("create:", "  shape:  # or `like`, a tensor"),
}
_COMPOSITION = ("compose:  # calls of other operators",)


def starting_entry(catalog: Catalog, name: str) -> str:
    """An item for a spec's `operators`. A derived name gives the entry that it derives from."""
    signature = _bound_signature(catalog, name)
    family = catalog.family(signature.name)
    lines = [f"# {signature.text}", f"# Family: {family}."]
    if signature.name != name:
        lines[-1] += f" {name} is derived from this signature."
    lines += [
        f"- op: {signature.base}",
        *(f"  {line}" for line in _COMPUTATIONS.get(family or "", _COMPOSITION)),
        f"  {signature.namespace}: [{signature.name.partition('.')[2]}]",
    ]
    unguessable = (Kind.STRING, Kind.INTEGER)
    required = [argument for argument in signature.arguments if not argument.has_default]
    if any(argument.type.kind in unguessable for argument in required):
        lines += ["  samples:  # arguments to test with; a tensor is written as its shape"]
        for position, argument in enumerate(required):
            lines.append(f"    {' ' if position else '-'} {argument.name}:  # {argument.type}")
    return "\n".join(lines)


def _bound_signature(catalog: Catalog, name: str) -> Signature:
    mapping = catalog.legacy(name)
    signature = catalog.find(mapping.phi_name if mapping else catalog.current_name(name))
    if signature is None and mapping:
        raise CatalogError(
            f"{name} stands for {mapping.phi_name}, which op_info has no signature for"
        )
    if signature is None:
        similar = ", ".join(catalog.similar_names(name))
        hint = f"try {similar}" if similar else "names look like aten.add.Tensor or phi.add"
        raise CatalogError(f"{name} is not in the catalogue; {hint}")
    if signature.namespace != "aten":
        return signature
    for plain in catalog.overloads(signature.base) + catalog.overloads(signature.base[:-1]):
        if signature in (catalog.out_sibling(plain), catalog.in_place_sibling(plain)):
            return plain
    return signature
