"""The catalogues of aten and Paddle signatures that specs bind."""

from codegen.catalog.aten import parse_aten_schema
from codegen.catalog.catalog import Catalog, LegacyMapping, load_catalog
from codegen.catalog.signature import (
    Alias,
    Argument,
    Constant,
    Kind,
    Result,
    Signature,
    SignatureError,
    Type,
)

__all__ = [
    "Alias",
    "Argument",
    "Catalog",
    "Constant",
    "Kind",
    "LegacyMapping",
    "Result",
    "Signature",
    "SignatureError",
    "Type",
    "load_catalog",
    "parse_aten_schema",
]
