"""The rows that a binding adds to the table of operators by name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from codegen import cpp, nodes
from codegen.catalog import Argument, Catalog, Signature
from codegen.dtypes import DTypes
from codegen.entry_specs import BindingSpec, CaseSpec, EntrySpec
from codegen.expression import ir, types
from codegen.expression.ir import Expr
from codegen.expression.scope import pack
from codegen.forms import OPTIONS, FormSpec, schema_text
from codegen.model import Declaration, Form, Let, NamedParameter, Operator

_CALL = ir.Name(ir.VOID, "call")
_RESTRIDED = ir.Name(ir.TENSOR, "restrided")


def find_operators(
    binding: BindingSpec, forms: Sequence[FormSpec], catalog: Catalog, symbols: cpp.UniqueNames
) -> list[Operator]:
    rows = [(form.name, form.signature, form.declaration) for form in forms if form.signature]
    for name in (*catalog.former_names(binding.name), *catalog.legacy_names(binding.name)):
        legacy = catalog.legacy(name)
        if signature := legacy.renamed(binding.signature) if legacy else catalog.find(name):
            rows.append((name, signature, forms[0].declaration))
    operators: list[Operator] = []
    for name, signature, declaration in rows:
        parameters, reads = _parameters(name, signature, binding.signature, catalog)
        if signature.namespace == "legacy":
            shown = replace(signature, arguments=tuple(each.argument for each in parameters))
            signature = replace(signature, text=schema_text(shown))
        statements: tuple[Let, ...] = ()
        if declaration.form == Form.RESTRIDING:
            statements = (Let(_RESTRIDED, ir.braces(reads[0]), is_const=False),)
            reads[0] = _RESTRIDED
        words = name.replace("_.", " in place ") + (" in place" if name.endswith("_") else "")
        is_renamed = signature.namespace == "legacy" and len(parameters) == len(reads)
        symbol = symbols.take(f"k{cpp.camel_case(words)}")
        operator = Operator(
            name=name,
            symbol=symbol,
            signature=signature,
            form=declaration.form,
            parameters=tuple(parameters),
            results=_results(signature, declaration),
            statements=statements,
            function=operators[0].function if is_renamed else f"call{symbol[1:]}",
            call=None if is_renamed else _call(declaration, signature, binding.signature, reads),
            fields=declaration.members,
        )
        operators.append(operator)
    return operators


def describe(
    entry: EntrySpec, computations: Sequence[str], dtypes: DTypes, refusals: Sequence[str]
) -> str:
    lines = [entry.doc, *computations, f"dtypes: {', '.join(dtypes)}"]
    lines += [f"refuses: {refusal}" for refusal in refusals]
    return "\n".join([*filter(None, lines), f"spec: {entry.topic}.yaml"])


def computation_text(case: CaseSpec) -> str:
    computation = f"{case.skeleton.key}: {_on_one_line(case.skeleton.node)}"
    return f"for {case.value.text}, {computation}" if case.value else computation


def _on_one_line(node: nodes.Node) -> str:
    if isinstance(node, nodes.Text):
        return " ".join(node.text.split())
    if isinstance(node, nodes.Mapping):
        pairs = (f"{key.text}: {_on_one_line(value)}" for key, value in node.pairs)
        return f"{{{', '.join(pairs)}}}"
    return f"[{', '.join(map(_on_one_line, node.as_items()))}]"


def _parameters(
    name: str, signature: Signature, plain: Signature, catalog: Catalog
) -> tuple[list[NamedParameter], list[Expr]]:
    """The row's parameters, and how the value of each of the signature's is read from them."""
    parameters = [NamedParameter(each, _takes_tensor(each)) for each in signature.arguments]
    reads = [_read(argument, at) for at, argument in enumerate(signature.arguments)]
    legacy = catalog.legacy(name)
    for at, argument in enumerate(plain.arguments if legacy else ()):
        attribute = legacy.tensor_attributes.get(argument.name) if legacy else None
        if attribute is None:
            continue
        if attribute.takes_tensor:
            parameters[at] = replace(parameters[at], accepts_tensor=True)
        # Each input that may stand for the attribute outranks it, and those before.
        positions = [at]
        for input_name in attribute.inputs:
            of = replace(argument.type, is_optional=True, spelling="Tensor?")
            stand_in = Argument(input_name, of, has_default=True, keyword_only=True)
            reads[at] = types.value_or(_read(stand_in, len(parameters)), reads[at])
            positions.insert(0, len(parameters))
            parameters.append(NamedParameter(stand_in, accepts_tensor=True))
        if attribute.inputs and not argument.has_default:
            own = parameters[at].argument
            of = replace(own.type, is_optional=True, spelling=f"{own.type}?")
            parameters[at] = replace(
                parameters[at], argument=replace(own, type=of, has_default=True)
            )
            choices = (ir.text(own.name), ir.braces(*map(types.literal, positions)))
            method = f"get_first<{cpp.owning_type(reads[at].type)}>"
            reads[at] = ir.Member(reads[at].type, _CALL, method, choices)
    return parameters, reads


def _takes_tensor(argument: Argument) -> bool:
    """Paddle's own types for a number or a list that a tensor may hold."""
    return argument.type.spelling.startswith(("IntArray", "Scalar("))


def _read(argument: Argument, position: int) -> Expr:
    of = types.type_of(argument.type) or ir.VOID
    inputs: list[Expr] = [types.literal(position)]
    if argument.has_default and argument.default is not None:
        inputs.append(ir.implicit(types.constant(argument.default, of)))
    return ir.Member(of, _CALL, f"get<{cpp.owning_type(of)}>", tuple(inputs))


def _call(
    declaration: Declaration, signature: Signature, plain: Signature, reads: Sequence[Expr]
) -> Expr:
    """A derived signature has the plain one's inputs in order, perhaps under other names."""
    pairs = list(zip(signature.arguments, reads, strict=True))
    names = [argument.name for argument in plain.arguments]
    if len(signature.inputs) < len(names):
        names = [name for name in names if name not in OPTIONS]
    inputs = dict(zip(names, (read for each, read in pairs if not each.is_out), strict=True))
    outs = (read for each, read in pairs if each.is_out)
    values = (
        pack(each, [inputs[a.name] for a in each.arguments]) if each.arguments else next(outs)
        for each in declaration.parameters
    )
    call = ir.Call(declaration.result, declaration.qualified_name, tuple(values))
    if call.type.fields:
        return call
    if call.type == ir.SPARSE_COO:
        parts = ir.Member(call.type, call, "as_list<Value>", ())
        return ir.Member(ir.VOID, _CALL, "give_list", (parts,))
    return ir.Member(ir.VOID, _CALL, "give_list" if call.type.element else "give", (call,))


def _results(signature: Signature, declaration: Declaration) -> tuple[tuple[str, int], ...]:
    fallbacks = declaration.result.fields or ("out",)
    aliased = map(signature.aliased_argument, signature.results)
    return tuple(
        (result.name or fallback, -1 if position is None else position)
        for result, fallback, position in zip(signature.results, fallbacks, aliased, strict=True)
    )
